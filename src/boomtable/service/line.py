"""A guest's line to a table, over any carrier: its hello, round trips, limits and dismissal."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import msgspec

from boomtable import protocol
from boomtable.games.errors import BoomtableError, said
from boomtable.protocol import Goodbye
from boomtable.sentences import say
from boomtable.service.heartbeat import Heartbeat
from boomtable.service.limits import Caller, too_many_guesses
from boomtable.service.rates import Bucket
from boomtable.service.service import Service
from boomtable.tables.people.guest import Guest
from boomtable.tables.refusal import UNREADABLE, LaterLogError, unreadable
from boomtable.tables.running.live import LiveTable
from boomtable.tables.timers import Alarm, spawn
from boomtable.tables.tokens import key_if_any

HELLO_SECONDS = 10
BURST_SECONDS = 5
COMMAND_COST = 20  # in moves: no person needs many, and most add to the log
TRY_LATER = 1013  # a WebSocket's close code

decode = msgspec.json.Decoder(protocol.FromClient).decode


class Envelope(msgspec.Struct):
    """Enough of a message to address a refusal."""

    id: str | int | float | None = None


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
async def dial(
    service: Service,
    code: str,
    caller: Caller,
    wire: Wire,
    new_line: Callable[[Service, str, Wire, bool], "Line"] | None = None,
) -> AsyncIterator["Line"]:
    """It refuses at once what it can. After that, a refusal comes on the line."""
    with service.limits.line(caller):
        # One guesser in a classroom must not keep the others from getting back to their seats.
        tokens_only = not service.limits.may_guess(caller)
        if not tokens_only:
            with suppress(LaterLogError):  # a page can read only a reason given on the line
                await service.table(code, caller)
        line = (new_line or Line)(service, code, wire, tokens_only)
        try:
            yield line
        finally:
            await line.close()


def message_allowance(service: Service) -> Bucket:
    return Bucket(service.settings.max_moves * BURST_SECONDS, BURST_SECONDS, service.clock.time())


class Line(Guest):
    """A guest who can act. Its carrier hands it what arrives, and its table what is to be sent."""

    def __init__(
        self,
        service: Service,
        code: str,
        wire: Wire,
        tokens_only: bool,
        allowed: Bucket | None = None,
    ) -> None:
        """With ``tokens_only``, tell nobody without a seat whether the table even exists."""
        super().__init__(wire.put)
        self._service, self._code, self._tokens_only = service, code, tokens_only
        self._wire = wire
        self._clock = clock = service.clock
        self._table: LiveTable | None = None
        self._dismissed = False
        self._heartbeat = Heartbeat(clock, wire.ping, wire.cut)
        self._allowed = allowed or message_allowance(service)
        self._warnings = message_allowance(service)
        self._patience = Alarm(clock, lambda _: self._refuse_hello())
        if wire.ping:
            self._patience.set(clock.time() + HELLO_SECONDS)

    # For the carrier.

    async def hear(self, text: str | None) -> None:
        """Give a message its one answer, before the next. It is None if it was not text."""
        if self._dismissed:
            return
        if (table := self._table) is None:
            await self._greet(text or "")
            return
        if not self.allow():
            self._refuse(text or "", "too-fast", say("refusal-too-many-moves"))
            return
        if text is None:
            self._refuse("", "bad-message", "Messages must be text, not binary.")
            return
        self._heartbeat.spoke_at = now = self._clock.time()
        try:
            message = decode(text)
        except UNREADABLE as error:
            self._refuse(text, "bad-message", unreadable("message", error))
            return
        if isinstance(message, protocol.MoveRequest):
            if making := table.moves.receive(self, message):
                await making
        elif isinstance(message, protocol.Hello):
            self._refuse(text, "bad-message", "Say hello only once.")
        elif isinstance(message, protocol.Ping):
            self.send(protocol.Pong())
        elif isinstance(message, protocol.Look):
            self.looking = message.on
            self.send(protocol.Done(message.id))
        elif not self._allowed.take(now, COMMAND_COST - 1):
            self._refuse(text, "too-fast", say("refusal-too-many-changes"))
        elif isinstance(message, protocol.Hint):
            spawn(self._obey(table, message))  # the next messages must not wait for the search
        else:
            await self._obey(table, message)

    def hear_pong(self, payload: bytes) -> None:
        publisher = self._table and self._table.publisher
        settled = publisher and self._heartbeat.hear(payload, publisher.racing)
        self.round_trip = self._heartbeat.round_trip
        if publisher and settled:
            self.send(publisher.snapshots.pings())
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
        table, self._table, self._dismissed = self._table, None, True
        if table:
            await table.exit(self)

    # For the table, whose guest this is.

    @property
    def silent_for(self) -> float:
        return self._heartbeat.silent_for

    @property
    def heard_at(self) -> float:
        return max(self._heartbeat.spoke_at, self._heartbeat.answered_at)

    def measure_trips(self, wanted: bool) -> None:
        self._heartbeat.measure(wanted)

    def dismiss(self, why: int, sentence: str) -> None:
        if not self._dismissed:
            self._dismissed = True
            self._wire.hang_up(why, sentence)

    async def _greet(self, text: str) -> None:
        self._patience.scrap()
        self._heartbeat.spoke_at = self._clock.time()
        hello = None
        with suppress(*UNREADABLE):
            hello = decode(text)
        if not isinstance(hello, protocol.Hello):
            self._refuse_hello()
            return
        try:
            self._table = await self._find_table(hello)
            self.token_key = key_if_any(hello.token)
            await self._table.enter(self, hello)
            self._heartbeat.start()
        except BoomtableError as error:
            codes = {"no-such-table": Goodbye.NO_TABLE, "too-many-guesses": Goodbye.TOO_MANY}
            self.dismiss(codes.get(error.code, TRY_LATER), said(error))
            await self.close()

    def _refuse_hello(self) -> None:
        self.dismiss(Goodbye.BAD_MESSAGE, 'The first message must be {"type": "hello"}.')

    async def _find_table(self, hello: protocol.Hello) -> LiveTable:
        if not self._tokens_only:
            return await self._service.table(self._code)
        with suppress(BoomtableError):
            table = await self._service.table(self._code)
            if await table.knows(hello.token):
                return table
        raise too_many_guesses()

    def _refuse(self, text: str, code: str, sentence: str) -> None:
        envelope = Envelope()
        with suppress(*UNREADABLE):
            envelope = msgspec.json.decode(text, type=Envelope)
        self.send(protocol.Refused(envelope.id, code, sentence))

    async def _obey(self, table: LiveTable, command: protocol.Command) -> None:
        try:
            if isinstance(command, protocol.Hint):
                self.send(await table.hint(self.key, command))
            else:
                await table.command(self.key, command)
                self.send(protocol.Done(command.id))
        except BoomtableError as error:
            self.send(protocol.Refused(command.id, error.code, said(error)))
