"""A table that is in use: its one writer. Check, apply, save, and only then send."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import msgspec

from boomtable import protocol
from boomtable.bots import advise
from boomtable.games.dice import seeded
from boomtable.games.errors import BoomtableError
from boomtable.protocol import Goodbye
from boomtable.server import commands, entries, picture
from boomtable.server.alarm import Alarm, Clock
from boomtable.server.guest import Guest
from boomtable.server.ledger import Ledger
from boomtable.server.match import Match
from boomtable.server.pace import Pace, Step
from boomtable.server.refusal import RefusalError, TooLateError
from boomtable.server.settings import Settings
from boomtable.server.store import Store, StoreError
from boomtable.server.table import Table

log = logging.getLogger(__name__)
encode = msgspec.json.Encoder().encode

RETRY_SECONDS = 1.0


class Room:
    def __init__(
        self, code: str, store: Store, settings: Settings, clock: Clock, seed: int
    ) -> None:
        self.guests: list[Guest] = []
        self.used_at = clock.time()
        self._ledger = Ledger(code, store)
        self._settings = settings
        self._clock = clock
        self._seed = seed
        self._pace = Pace(settings.tempo, seeded(seed, "pace"))
        self._alarm = Alarm(clock, self._wake)
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def table(self) -> AsyncIterator[Table]:
        """The table, to one caller at a time, so that nobody sees what is not saved yet."""
        async with self._lock:
            self.used_at = self._clock.time()
            try:
                yield self._ledger.table or await self._load()
            except BoomtableError:
                raise
            except StoreError as error:
                log.warning("Table %s could not be saved or loaded: %s", self._ledger.code, error)
                self._alarm.set(self._clock.time() + RETRY_SECONDS if self.guests else None)
                raise error.refusal() from None
            except Exception:
                log.exception("Table %s has stopped; its log is kept.", self._ledger.code)
                self._ledger.table = None
                self._alarm.set(None)
                raise RefusalError(
                    "table-stopped", "This table met a fault. Its moves are kept.", 500
                ) from None

    async def describe(self) -> protocol.Table:
        async with self.table() as table:
            return picture.describe(table, {guest.key for guest in self.guests})

    async def sit(self, asked: protocol.NewSeat, key: str, bearer: str | None) -> int:
        async with self.table() as table:
            host = bearer == table.host_key
            seat, changes = commands.sit(table, asked, key, host, self._settings.max_name)
            await self._ledger.write(table, *changes)
            await self._publish(table)
            return seat

    async def enter(self, guest: Guest) -> None:
        async with self.table() as table:
            if guest.key and table.seat_of(guest.key) is None and not table.is_host(guest.key):
                guest.dismiss(Goodbye.WRONG_TOKEN, "That token has no seat at this table.")
                return
            for old in [each for each in self.guests if guest.key and each.key == guest.key]:
                self._dismiss(old, Goodbye.REPLACED, "This seat is now open somewhere else.")
            waiting = not self._attended(table)
            self.guests.append(guest)
            if waiting and table.playing:
                self._pace.resume(table.playing, self._clock.time())
            await self._publish(table)

    async def exit(self, guest: Guest) -> None:
        if guest in self.guests:
            self.guests.remove(guest)
            with suppress(BoomtableError):
                async with self.table() as table:
                    await self._publish(table)

    async def command(self, key: str | None, command: protocol.Command) -> None:
        async with self.table() as table:
            if isinstance(command, protocol.Next):
                if command.seen == table.seq:
                    seat = commands.own_seat(table, key)
                    self._pace.skip_results(seat, self._people(table), self._clock.time())
            else:
                changes = commands.decide(table, key, command, self._settings.max_name)
                await self._ledger.write(table, *changes)
                if isinstance(command, protocol.Start) and table.match:
                    self._pace.resume(table.match, self._clock.time())
            await self._publish(table)

    async def move(self, guest: Guest, asked: protocol.Move) -> None:
        try:
            await self._move(guest, asked)
        except BoomtableError as error:
            by = error.by if isinstance(error, TooLateError) else None
            await guest.send(encode(protocol.Refused(asked.id, error.code, error.sentence, by)))

    async def _move(self, guest: Guest, asked: protocol.Move) -> None:
        async with self.table() as table:
            seat = commands.own_seat(table, guest.key)
            match = table.match
            if match is None:
                raise RefusalError("no-game", "No game is being played.")
            if seq := match.accepted.get((seat, asked.id)):
                await guest.send(encode(protocol.Accepted(asked.id, seq)))
                return
            move = match.box.parse(asked.move)
            match.judge(seat, move, asked.seen)
            if self._pace.wait:
                if asked.seen < table.seq:
                    raise TooLateError("Too late: wait for the race to go on.")
                raise RefusalError("not-yet", "Not yet: wait for the signal.")
            await self._play(table, match, seat, move.text, asked.id)
            await guest.send(encode(protocol.Accepted(asked.id, table.seq)))
            await self._publish(table)

    def close(self) -> None:
        self._alarm.set(None)

    async def _load(self) -> Table:
        table = await self._ledger.load()
        if table.playing:
            self._pace.resume(table.playing, self._clock.time())
        return table

    async def _play(
        self, table: Table, match: Match, seat: int, move: str, id: protocol.MessageId | None
    ) -> None:
        now = self._clock.time()
        ms = round(1000 * (now - self._pace.asked.get(seat, now)))
        await self._ledger.write(table, entries.Played(seat, move, id, ms))
        self._pace.follow(match, self._clock.time(), seat)

    async def _wake(self, now: float) -> None:
        with suppress(BoomtableError):
            async with self.table() as table:
                step = self._next_step(table)
                if step and table.playing and step.at <= max(now, self._clock.time()):
                    await self._take(step, table, table.playing)
                await self._publish(table)

    async def _take(self, step: Step, table: Table, match: Match) -> None:
        if step.action == "deal":
            await self._ledger.write(table, match.deal())
            self._pace.follow(match, self._clock.time())
        elif step.action == "open":
            self._pace.open(match, self._clock.time())
        else:
            state, level = match.state, self._bots(table)[step.seat]
            advice = advise(level, state.view(step.seat), state.legal(step.seat), self._seed)
            if not (advice.hold and self._pace.hold_back(table, step.seat, level)):
                await self._play(table, match, step.seat, advice.move.text, None)

    def _people(self, table: Table) -> set[int]:
        seats = (table.seat_of(guest.key) for guest in self.guests)
        return {seat for seat in seats if seat is not None}

    def _attended(self, table: Table) -> bool:
        has_people = any(chair.key for chair in table.chairs)
        return bool(self._people(table) if has_people else self.guests)

    def _bots(self, table: Table) -> dict[int, str]:
        return {
            seat: chair.bot or commands.STAND_IN
            for seat, chair in enumerate(table.chairs)
            if chair.key is None
        }

    def _next_step(self, table: Table) -> Step | None:
        if not (table.playing and self._attended(table)):
            return None
        return self._pace.next_step(table, table.playing, self._bots(table), self._clock.time())

    def _dismiss(self, guest: Guest, why: Goodbye, sentence: str) -> None:
        self.guests.remove(guest)
        guest.dismiss(why, sentence)

    async def _publish(self, table: Table) -> None:
        """Show everyone the table as it is now, and set the alarm for whatever comes next."""
        for guest in self.guests.copy():
            if guest.key and table.seat_of(guest.key) is None and not table.is_host(guest.key):
                guest.key = None  # they have left their seat, and go on watching
        public = picture.describe(table, {guest.key for guest in self.guests})
        wait = None
        if table.playing and self._pace.wait:
            left = max(0.0, self._pace.wait_ends - self._clock.time())
            wait = protocol.Wait(self._pace.wait, round(1000 * left))
        for guest in self.guests.copy():
            await guest.send(encode(picture.state_for(guest, table, public, wait)))
        step = self._next_step(table)
        self._alarm.set(step.at if step else None)
