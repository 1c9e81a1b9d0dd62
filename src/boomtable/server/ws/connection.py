"""One WebSocket: reading its messages, and answering each."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from boomtable import protocol
from boomtable.games.errors import BoomtableError
from boomtable.protocol import Goodbye
from boomtable.tables.timers import spawn
from boomtable.server.http.guard import Bucket
from boomtable.tables.registry import Registry
from boomtable.tables.tokens import key_of
from boomtable.server.ws.outbox import Outbox
from boomtable.server.ws.heartbeat import Heartbeat
from boomtable.tables.refusal import UNREADABLE, unreadable
from boomtable.tables.live import LiveTable

encode = msgspec.json.Encoder().encode
decode = msgspec.json.Decoder(protocol.FromClient).decode

TEXT, PONG = WSMsgType.TEXT, WSMsgType.PONG
ENDINGS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)

HELLO_SECONDS = 10
BURST_SECONDS = 5
COMMAND_COST = 20  # in moves: no person needs many, and most add to the log


class Envelope(msgspec.Struct):
    """Enough of a message to address a refusal."""

    id: str | int | float | None = None


class Connection:
    def __init__(self, request: web.Request, hall: Registry) -> None:
        settings, now = hall.settings, hall.clock.time()
        self.key: str | None = None
        self.told = 0
        self._request = request
        self._outbox = Outbox(request.transport, hall.post, settings.max_backlog)
        self._hall = hall
        self._pulse = Heartbeat(hall.clock, self._outbox.ping, self._outbox.cut)
        self._allowed = Bucket(settings.max_moves * BURST_SECONDS, BURST_SECONDS, now)
        self._warnings = Bucket(settings.max_moves * BURST_SECONDS, BURST_SECONDS, now)
        self._socket = web.WebSocketResponse(
            autoping=False,
            compress=False,
            max_msg_size=settings.max_message + 1,  # aiohttp refuses a message of this very size
            timeout=2,
        )

    @property
    def round_trip(self) -> float | None:
        return self._pulse.round_trip

    def measure_trips(self, wanted: bool) -> None:
        self._pulse.measure(wanted)

    async def serve(self, code: str, tokens_only: bool) -> web.WebSocketResponse:
        """With ``tokens_only``, tell nobody without a seat whether the table even exists."""
        await self._socket.prepare(self._request)
        hello = await self._hear_hello()
        if hello and (room := await self._find_room(code, tokens_only)):
            try:
                await room.enter(self, hello)
                self._pulse.start()
                # In a task of its own, or each message would wake a dozen of aiohttp's frames.
                await asyncio.create_task(self._listen(room))
            except BoomtableError as error:
                await self._close(WSCloseCode.TRY_AGAIN_LATER, error.sentence)
            finally:
                self._pulse.stop()
                self._outbox.close()
                await asyncio.shield(room.exit(self))
        return self._socket

    def send(self, message: protocol.FromServer) -> None:
        self._outbox.put(encode(message))

    def show(self, state: bytes) -> None:
        self._outbox.put(state)

    def dismiss(self, why: int, sentence: str) -> None:
        spawn(self._close(why, sentence))

    async def _close(self, why: int, sentence: str) -> None:
        self._outbox.close()
        await self._socket.close(code=why, message=sentence.encode()[:123], drain=False)

    async def _hear_hello(self) -> protocol.Hello | None:
        hello = None
        with suppress(TimeoutError, *UNREADABLE):
            async with asyncio.timeout(HELLO_SECONDS):
                while (frame := await self._socket.receive()).type is WSMsgType.PING:
                    self._outbox.put(frame.data, WSMsgType.PONG)
            hello = decode(frame.data) if frame.type is WSMsgType.TEXT else None
        if not isinstance(hello, protocol.Hello):
            await self._close(Goodbye.BAD_MESSAGE, 'The first message must be {"type": "hello"}.')
            return None
        self.key = None if hello.token is None else key_of(hello.token)
        return hello

    async def _find_room(self, code: str, tokens_only: bool) -> LiveTable | None:
        try:
            room = await self._hall.room(code)
            async with room as table:
                if not tokens_only or table.knows(self.key):
                    return room
        except BoomtableError as error:
            if not tokens_only:
                gone = error.code == "no-such-table"
                why = Goodbye.NO_TABLE if gone else WSCloseCode.TRY_AGAIN_LATER
                await self._close(why, error.sentence)
                return None
        await self._close(Goodbye.TOO_MANY, "Too many wrong codes. Wait a minute, and try again.")
        return None

    async def _listen(self, room: LiveTable) -> None:
        while (kind := (frame := await self._socket.receive()).type) not in ENDINGS:
            now = self._hall.clock.time()
            if kind is PONG and self._pulse.hear(frame.data, room.racing):
                self.send(room.picture.pings())
            elif not self._allowed.take(now):
                if not self._warnings.take(now):
                    await self._close(Goodbye.TOO_MANY, "Far too many messages.")
                elif kind is TEXT:
                    self._refuse(frame.data, "too-fast", "Too many moves at once. Slow down.")
            elif kind is TEXT and self in room.presence.guests:
                self._pulse.spoke_at = now
                await self._answer(room, frame.data)
            elif kind is WSMsgType.PING:
                self._outbox.put(frame.data, PONG)
            elif kind is WSMsgType.BINARY:
                self._refuse("", "bad-message", "Messages must be text, not binary.")

    async def _answer(self, room: LiveTable, text: str) -> None:
        try:
            message = decode(text)
        except UNREADABLE as error:
            self._refuse(text, "bad-message", unreadable("message", error))
            return
        if isinstance(message, protocol.Hello):
            self._refuse(text, "bad-message", "Say hello only once.")
        elif isinstance(message, protocol.MoveRequest):
            await room.move(self, message)
        elif not self._allowed.take(self._hall.clock.time(), COMMAND_COST - 1):
            self._refuse(text, "too-fast", "Too many changes at once. Slow down.")
        elif isinstance(message, protocol.Hint):
            spawn(self._obey(room, message))  # moves and pongs must not wait for the search
        else:
            await self._obey(room, message)

    async def _obey(self, room: LiveTable, command: protocol.Command) -> None:
        try:
            if isinstance(command, protocol.Hint):
                self.send(await room.hint(self.key, command))
                return
            if isinstance(command, protocol.Hold):
                await room.hold(self, command.on)
            else:
                await room.command(self.key, command)
            self.send(protocol.Done(command.id))
        except BoomtableError as error:
            self.send(protocol.Refused(command.id, error.code, error.sentence))

    def _refuse(self, text: str, code: str, sentence: str) -> None:
        envelope = Envelope()
        with suppress(*UNREADABLE):
            envelope = msgspec.json.decode(text, type=Envelope)
        self.send(protocol.Refused(envelope.id, code, sentence))
