"""One WebSocket: reading its messages, and answering each."""

import asyncio
import sys
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from boomtable import protocol
from boomtable.games.errors import BoomtableError
from boomtable.protocol import Goodbye
from boomtable.server.alarm import spawn
from boomtable.server.keys import key_of
from boomtable.server.refusal import TooLateError
from boomtable.server.room import Room, encode

decode = msgspec.json.Decoder(protocol.FromClient).decode


class Envelope(msgspec.Struct):
    """Enough of a broken message to address the refusal."""

    id: protocol.MessageId | None = None


class Connection:
    def __init__(self, request: web.Request, room: Room) -> None:
        self.key: str | None = None
        self.told = 0
        self._request = request
        self._room = room
        # With no writer limit a send never waits, so a slow reader cannot hold up its table.
        self._socket = web.WebSocketResponse(compress=False, writer_limit=sys.maxsize, heartbeat=20)

    async def serve(self) -> web.WebSocketResponse:
        await self._socket.prepare(self._request)
        try:
            greeted = False
            async for frame in self._socket:
                if frame.type is not WSMsgType.TEXT:
                    continue
                if greeted:
                    await self._answer(frame.data)
                else:
                    greeted = await self._greet(frame.data)
        finally:
            await asyncio.shield(self._room.exit(self))
        return self._socket

    async def send(self, message: bytes) -> None:
        with suppress(ConnectionError):
            await self._socket.send_frame(message, WSMsgType.TEXT)

    def dismiss(self, why: int, sentence: str) -> None:
        spawn(self._socket.close(code=why, message=sentence.encode()))

    async def _greet(self, text: str) -> bool:
        try:
            hello = decode(text)
        except msgspec.MsgspecError:
            hello = None
        if not isinstance(hello, protocol.Hello):
            self.dismiss(Goodbye.BAD_MESSAGE, 'The first message must be {"type": "hello"}.')
            return False
        self.key = None if hello.token is None else key_of(hello.token)
        await self._room.enter(self)
        return True

    async def _answer(self, text: str) -> None:
        try:
            message = decode(text)
        except msgspec.MsgspecError as error:
            sentence = f"That message cannot be read: {error}."
            await self.send(encode(protocol.Refused(_id_in(text), "bad-message", sentence)))
            return
        if isinstance(message, protocol.Hello):
            await self.send(encode(protocol.Refused(None, "bad-message", "Say hello only once.")))
            return
        try:
            if isinstance(message, protocol.Move):
                await self._room.move(self, message)
            else:
                await self._room.command(self.key, message)
                await self.send(encode(protocol.Done(message.id)))
        except BoomtableError as error:
            by = error.by if isinstance(error, TooLateError) else None
            await self.send(encode(protocol.Refused(message.id, error.code, error.sentence, by)))


def _id_in(text: str) -> protocol.MessageId | None:
    try:
        return msgspec.json.decode(text, type=Envelope).id
    except msgspec.MsgspecError:
        return None
