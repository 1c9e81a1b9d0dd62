"""A guest's line to a table, over any carrier: its hello, round trips, limits and dismissal."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from boomtable import protocol
from boomtable.games.errors import BoomtableError, said
from boomtable.protocol import Goodbye
from boomtable.sentences import say
from boomtable.service.heartbeat import Heartbeat
from boomtable.service.limits import Caller, too_many_guesses
from boomtable.service.rates import Bucket
from boomtable.service.service import Service, TableService
from boomtable.service.session import Session, decode
from boomtable.tables.encoding import encode
from boomtable.tables.log.versions import LaterLogError
from boomtable.tables.refusal import UNREADABLE
from boomtable.tables.timers import Alarm

HELLO_SECONDS = 10
BURST_SECONDS = 5
COMMAND_COST = 20  # in moves: no person needs many, and most add to the log
TRY_LATER = 1013  # a WebSocket's close code


@dataclass(frozen=True, slots=True)
class Wire:
    """What a carrier does for a line. None of it may wait."""

    put: Callable[[bytes], None]
    hang_up: Callable[[int, str], object]
    """With a close code and a sentence, after whatever has been put."""
    ping: Callable[[bytes], None] | None = None
    """The answer goes to ``hear_pong``. A carrier that cannot fail unnoticed needs none."""
    cut: Callable[[], None] = lambda: None
    """Drop a line that has stopped answering."""


@asynccontextmanager
async def dial(service: Service, code: str, caller: Caller, wire: Wire) -> AsyncIterator["Line"]:
    """It refuses at once what it can. After that, a refusal comes on the line."""
    with service.limits.line(caller):
        # One guesser in a classroom must not keep the others from getting back to their seats.
        tokens_only = not service.limits.may_guess(caller)
        if not tokens_only:
            with suppress(LaterLogError):  # a page can read only a reason given on the line
                await service.table(code, caller)
        line = Line(service, code, wire, tokens_only)
        try:
            yield line
        finally:
            await line.close()


class Line:
    def __init__(self, service: Service, code: str, wire: Wire, tokens_only: bool) -> None:
        """With ``tokens_only``, tell nobody without a seat whether the table even exists."""
        self.key: str | None = None
        self.told = 0
        self._service, self._code, self._tokens_only = service, code, tokens_only
        self._wire = wire
        self._clock = clock = service.clock
        self._session: Session | None = None
        self._dismissed = False
        self._heartbeat = Heartbeat(clock, wire.ping, wire.cut)
        burst = service.settings.max_moves * BURST_SECONDS
        self._allowed = Bucket(burst, BURST_SECONDS, clock.time())
        self._warnings = Bucket(burst, BURST_SECONDS, clock.time())
        self._patience = Alarm(clock, lambda _: self._refuse_hello())
        if wire.ping:
            self._patience.set(clock.time() + HELLO_SECONDS)

    # For the carrier.

    async def hear(self, text: str | None) -> None:
        """One message at a time. It is None for one that was not text."""
        if (session := self._session) is None:
            if not self._dismissed:
                await self._greet(text or "")
        elif not self.allow():
            session.refuse(text or "", "too-fast", say("refusal-too-many-moves"))
        elif text is None:
            session.refuse("", "bad-message", "Messages must be text, not binary.")
        else:
            self._heartbeat.spoke_at = self._clock.time()
            await session.receive(text, self._may_command)

    def hear_pong(self, payload: bytes) -> None:
        if self._session and self._heartbeat.hear(payload, self._session.racing):
            self._session.send_round_trips()
        else:
            self.allow()

    def allow(self) -> bool:
        """Count one message. Whoever goes on after being refused is sent away."""
        now = self._clock.time()
        if self._allowed.take(now):
            return True
        if not self._warnings.take(now):
            self.dismiss(Goodbye.TOO_MANY, say("refusal-too-many-messages"))
        return False

    async def close(self) -> None:
        self._patience.scrap()
        self._heartbeat.stop()
        session, self._session, self._dismissed = self._session, None, True
        if session:
            await session.close()

    # For the table, whose guest this is.

    @property
    def round_trip(self) -> float | None:
        return self._heartbeat.round_trip

    @property
    def silent_for(self) -> float:
        return self._heartbeat.silent_for

    def measure_trips(self, wanted: bool) -> None:
        self._heartbeat.measure(wanted)

    def send(self, message: protocol.FromServer) -> None:
        self._wire.put(encode(message))

    def dismiss(self, why: int, sentence: str) -> None:
        if not self._dismissed:
            self._dismissed = True
            self._wire.hang_up(why, sentence)

    async def _greet(self, text: str) -> None:
        self._patience.scrap()
        hello = None
        with suppress(*UNREADABLE):
            hello = decode(text)
        if not isinstance(hello, protocol.Hello):
            self._refuse_hello()
            return
        try:
            self._session = await (await self._find_table(hello)).join(self, hello)
            self._heartbeat.start()
        except BoomtableError as error:
            codes = {"no-such-table": Goodbye.NO_TABLE, "too-many-guesses": Goodbye.TOO_MANY}
            self.dismiss(codes.get(error.code, TRY_LATER), said(error))

    def _refuse_hello(self) -> None:
        self.dismiss(Goodbye.BAD_MESSAGE, 'The first message must be {"type": "hello"}.')

    async def _find_table(self, hello: protocol.Hello) -> TableService:
        if not self._tokens_only:
            return await self._service.table(self._code)
        with suppress(BoomtableError):
            table = await self._service.table(self._code)
            if await table.knows(hello.token):
                return table
        raise too_many_guesses()

    def _may_command(self) -> bool:
        return self._allowed.take(self._clock.time(), COMMAND_COST - 1)
