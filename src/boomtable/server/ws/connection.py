"""One WebSocket: a guest at a table, whose messages go to its session."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from boomtable import protocol
from boomtable.games.errors import BoomtableError, said
from boomtable.protocol import Goodbye
from boomtable.sentences import say
from boomtable.server.node import Node
from boomtable.server.rates import TOO_MANY_GUESSES, Bucket
from boomtable.server.ws.heartbeat import Heartbeat
from boomtable.server.ws.outbox import Flusher, Outbox
from boomtable.service import Session, TableService
from boomtable.service.session import decode
from boomtable.tables.encoding import encode
from boomtable.tables.refusal import UNREADABLE
from boomtable.tables.timers import spawn

TEXT, PONG = WSMsgType.TEXT, WSMsgType.PONG
ENDINGS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)

HELLO_SECONDS = 10
BURST_SECONDS = 5
COMMAND_COST = 20  # in moves: no person needs many, and most add to the log


class Connection:
    def __init__(self, request: web.Request, node: Node, flusher: Flusher) -> None:
        settings, now = node.settings, node.clock.time()
        self.key: str | None = None
        self.told = 0
        self._request = request
        self._farewell = False
        self._outbox = Outbox(request.transport, flusher, settings.max_backlog)
        self._service = node.service
        self._clock = node.clock
        self._heartbeat = Heartbeat(node.clock, self._outbox.ping, self._outbox.cut)
        self._allowed = Bucket(settings.max_moves * BURST_SECONDS, BURST_SECONDS, now)
        self._warnings = Bucket(settings.max_moves * BURST_SECONDS, BURST_SECONDS, now)
        self._socket = web.WebSocketResponse(
            autoping=False,
            compress=False,
            max_msg_size=settings.max_message + 1,  # aiohttp refuses a message of this very size
            timeout=2,
        )

    async def serve(self, code: str, tokens_only: bool) -> web.WebSocketResponse:
        """With ``tokens_only``, tell nobody without a seat whether the table even exists."""
        session = None
        try:
            await self._socket.prepare(self._request)
            hello = await self._hear_hello()
            if hello and (table := await self._find_table(code, hello, tokens_only)):
                session = await table.join(self, hello)
                self._heartbeat.start()
                # In a task of its own, or each message would wake a dozen of aiohttp's frames.
                await asyncio.create_task(self._listen(session))
        except BoomtableError as error:
            gone = error.code == "no-such-table"
            why = Goodbye.NO_TABLE if gone else WSCloseCode.TRY_AGAIN_LATER
            await self._close(why, said(error))
        finally:
            self._heartbeat.stop()
            self._outbox.close()
            if session:
                await asyncio.shield(session.close())
        return self._socket

    # As a guest.

    @property
    def round_trip(self) -> float | None:
        return self._heartbeat.round_trip

    @property
    def silent_for(self) -> float:
        return self._heartbeat.silent_for

    def measure_trips(self, wanted: bool) -> None:
        self._heartbeat.measure(wanted)

    def send(self, message: protocol.FromServer) -> None:
        self._outbox.put(encode(message))

    def dismiss(self, why: int, sentence: str) -> None:
        spawn(self._close(why, sentence))

    # As a socket.

    async def _close(self, why: int, sentence: str) -> None:
        if self._farewell:
            self.send(protocol.Farewell(sentence))
        self._outbox.close()
        await self._socket.close(code=why, message=sentence.encode()[:123], drain=False)

    async def _hear_hello(self) -> protocol.Hello | None:
        hello = None
        with suppress(TimeoutError, *UNREADABLE):
            async with asyncio.timeout(HELLO_SECONDS):
                while (frame := await self._socket.receive()).type is WSMsgType.PING:
                    self._outbox.put(frame.data, PONG)
            hello = decode(frame.data) if frame.type is TEXT else None
        if isinstance(hello, protocol.Hello):
            self._farewell = hello.farewell
            return hello
        await self._close(Goodbye.BAD_MESSAGE, 'The first message must be {"type": "hello"}.')
        return None

    async def _find_table(
        self, code: str, hello: protocol.Hello, tokens_only: bool
    ) -> TableService | None:
        if not tokens_only:
            return await self._service.table(code)
        with suppress(BoomtableError):
            table = await self._service.table(code)
            if await table.knows(hello.token):
                return table
        await self._close(Goodbye.TOO_MANY, TOO_MANY_GUESSES)
        return None

    async def _listen(self, session: Session) -> None:
        while (kind := (frame := await self._socket.receive()).type) not in ENDINGS:
            now = self._clock.time()
            if kind is PONG and self._heartbeat.hear(frame.data, session.racing):
                session.send_round_trips()
            elif not self._allowed.take(now):
                if not self._warnings.take(now):
                    await self._close(Goodbye.TOO_MANY, say("refusal-too-many-messages"))
                elif kind is TEXT:
                    session.refuse(frame.data, "too-fast", say("refusal-too-many-moves"))
            elif kind is TEXT:
                self._heartbeat.spoke_at = now
                await session.receive(frame.data, self._may_command)
            elif kind is WSMsgType.PING:
                self._outbox.put(frame.data, PONG)
            elif kind is WSMsgType.BINARY:
                session.refuse("", "bad-message", "Messages must be text, not binary.")

    def _may_command(self) -> bool:
        return self._allowed.take(self._clock.time(), COMMAND_COST - 1)
