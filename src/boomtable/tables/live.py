"""A table that is in use: its one writer. Check, apply, save, and only then send."""

import asyncio
import logging
from contextlib import suppress

from boomtable import protocol
from boomtable.games import BOXES
from boomtable.games.dice import seeded
from boomtable.games.errors import BoomtableError
from boomtable.record import Record
from boomtable.tables import answers
from boomtable.tables import commands
from boomtable.tables import entries
from boomtable.server.ops import metrics
from boomtable.tables.timers import Alarm, Clock, spawn_at
from boomtable.tables.presence import Presence, allowance
from boomtable.tables.guest import Guest
from boomtable.tables.tokens import key_of
from boomtable.tables.log import TableLog
from boomtable.tables.schedule import Pace
from boomtable.tables.snapshots import Picture, describe
from boomtable.tables.referee import Referee
from boomtable.tables.refusal import RefusalError
from boomtable.server.settings import Settings
from boomtable.server.store import StoreError
from boomtable.tables.table import Table
from boomtable.server.workers import WorkerPool

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
LONGEST_OUTAGE = 20.0
PARTING = protocol.Stop | protocol.Leave | protocol.Remove


class LiveTable:
    """``async with room as table`` lends it to one caller at a time: nobody sees it unsaved."""

    def __init__(
        self, ledger: TableLog, thinkers: WorkerPool, settings: Settings, clock: Clock, seed: int
    ) -> None:
        self.used_at = clock.time()
        self.presence = Presence(settings, self.used_at)
        self.racing = False
        self._ledger = ledger
        self._pace = Pace(settings.tempo, seeded(seed, "pace"))
        self.picture = Picture(self.presence, self._pace)
        self._alarm = Alarm(clock, self._wake)
        self._referee = Referee(
            ledger, self.presence, self._pace, clock, thinkers, seed, self._alarm
        )
        self._thinkers = thinkers
        self._seed = seed
        self._settings = settings
        self._clock = clock
        self._lock = asyncio.Lock()
        self._unsure_since: float | None = None
        """When the store failed, if nobody has been shown the table since."""

    async def __aenter__(self) -> Table:
        await self._lock.acquire()
        self.used_at = self._clock.time()
        try:
            return self._ledger.table or await self._load()
        except BaseException as error:
            await self.__aexit__(None, error, None)
            raise

    async def __aexit__(self, _: object, error: BaseException | None, __: object) -> None:
        self._lock.release()
        if isinstance(error, StoreError):
            self._await_the_store()
            raise error.refusal() from None
        if isinstance(error, Exception) and not isinstance(error, BoomtableError):
            self._log("table-stopped", "has stopped. Its log is kept", error)
            metrics.FAULTS.inc()
            self._ledger.table = None
            self._alarm.set(None)
            sentence = "This table has met a fault and stopped. Its moves are kept."
            raise RefusalError("table-stopped", sentence, 500) from None

    @property
    def in_use(self) -> bool:
        return bool(self.presence.guests) or self._lock.locked()

    async def drain(self) -> None:
        """Answer the moves that are being saved, and then send everyone away."""
        async with self._lock:
            self.presence.send_away("The server is stopping.")
            self.close()

    def close(self) -> None:
        self._alarm.scrap()

    # Coming and going.

    async def describe(self) -> protocol.TableInfo:
        async with self as table:
            return describe(table, self.presence)

    async def sit(self, asked: protocol.NewSeat, key: str, bearer: str | None) -> int:
        async with self as table:
            if (seat := table.seat_of(key)) is not None:  # they did not hear the first reply
                return seat
            sat = commands.sit(table, asked, key, bearer, self._settings.max_name)
            await self._ledger.write(table, sat)
            self._publish(table)
            return sat.seat

    async def record(self, game: int | None) -> Record:
        """Of the game with this number, or else of the last one finished."""
        async with self as table:
            found, latest = table.finished, table.result and table.result.number
        if found and game not in (None, latest):
            found = await self._ledger.record_of(game or 0)
        if found is None:
            which = "No game has" if game is None else f"Game {game} has not"
            raise RefusalError("no-record", f"{which} been finished at this table.")
        return found

    async def enter(self, guest: Guest, hello: protocol.Hello) -> None:
        async with self as table:
            if not self.presence.admit(table, guest, hello):
                return
            if not self._ledger.is_ours(table):
                table = await self._ledger.take_over(table)
                self._log("taken-over", "is now served here")
                metrics.TAKEOVERS.inc()
                self._settle_in(table)
            seat = table.seat_of(guest.key)
            if seat is not None:
                await self._note_device(table, seat, hello)
            nobody_waiting = not self.presence.attended or self.presence.people.keys() == {seat}
            count_in = hello.count_in and nobody_waiting
            if table.playing and (count_in or not self.presence.attended):
                self._pace.resume(table.playing, self._clock.time(), count_in)
            elif seat is not None and seat in self.presence.minded:
                self._pace.restart_clock(seat, self._clock.time())
            self._publish(table)

    async def _note_device(self, table: Table, seat: int, hello: protocol.Hello) -> None:
        chair = table.chairs[seat]
        # A program names no device, but a browser must still not take the seat back from it.
        device = key_of(hello.device) if hello.device else chair.device and chair.key
        if device != chair.device and not self._ledger.is_full(table):
            moved = entries.Profiled(seat, chair.name, chair.avatar, device)
            await self._ledger.write(table, moved)

    async def exit(self, guest: Guest) -> None:
        if guest in self.presence.guests:
            self.presence.guests.remove(guest)
            with suppress(BoomtableError):
                async with self as table:
                    self._publish(table)

    # Commands.

    async def hold(self, guest: Guest, on: bool) -> None:
        async with self as table:
            commands.own_seat(table, guest.key)
            held = self.presence.held
            (self.presence.readers.add if on else self.presence.readers.discard)(guest)
            self._survey(table)
            if held != self.presence.held:
                self._show(table)

    async def command(self, key: str | None, command: protocol.Command) -> None:
        async with self as table:
            hosting = self.presence.hosting
            if isinstance(command, protocol.React):
                seat = commands.own_seat(table, key)
                self.presence.take_the_floor(seat, self._clock.time())
                self.presence.tell(protocol.Reacted(seat, command.reaction))
            elif isinstance(command, protocol.Next):
                seat = commands.own_seat(table, key)
                if command.seen == table.seq:
                    self._pace.mark_done(seat, self.presence, self._clock.time())
                    self._set_alarm(table)
            elif isinstance(command, protocol.TakeOver):
                hosting.take_over(table, commands.own_seat(table, key))
                self._publish(table)
            elif changes := commands.decide(table, hosting, key, command, self._settings.max_name):
                await self._ledger.write(table, *changes, parting=isinstance(command, PARTING))
                if not isinstance(command, protocol.Salt):  # a page sends that by itself
                    hosting.note_action(table, key)
                self._after(command, table)
                self._publish(table)
                if self.racing and isinstance(command, protocol.Start):
                    self.presence.tell(self.picture.pings())

    def _after(self, command: protocol.Command, table: Table) -> None:
        new_clock = isinstance(command, protocol.Setup) and command.turn_seconds is not None
        if table.playing and (
            new_clock or isinstance(command, protocol.Start | protocol.Break | protocol.TakeBack)
        ):
            self._pace.resume(table.playing, self._clock.time(), count_in=not new_clock)
        self.presence.unseat_strangers(table, dismiss=isinstance(command, protocol.Remove))

    async def hint(self, key: str | None, asked: protocol.Hint) -> protocol.Hinted:
        async with self as table:
            seat, seq, match = commands.own_seat(table, key), table.seq, table.playing
            if not table.hints:
                raise RefusalError("no-hints", "The host has not allowed hints at this table.", 403)
            if match is None or not (legal := match.state.legal(seat)):
                raise RefusalError("no-move", "You have no move to make just now.")
            view = match.state.view(seat)
        advice = await self._thinkers.advise(view, legal, self._seed)
        then = [move.text for move in advice.then]
        return protocol.Hinted(asked.id, seq, advice.move.text, advice.why, then)

    # Moves.

    async def move(self, guest: Guest, asked: protocol.MoveRequest) -> None:
        """Answer a move exactly once: now, or in a race when its hold is over."""
        now = self._clock.time()
        chosen_at = now - allowance(guest)
        if self.racing and self.presence.hold(None):
            # Timers fire in order and the lock is fair, so plays are made as they fall due.
            due = now + self.presence.hold(guest)
            spawn_at(self._clock, due, lambda: self._answer(guest, asked, chosen_at))
        else:
            await self._answer(guest, asked, chosen_at)

    async def _answer(self, guest: Guest, asked: protocol.MoveRequest, chosen_at: float) -> None:
        try:
            async with self as table:
                # Whoever was sent after their table will send the move again there.
                if not self._ledger.is_ours(table) or answers.confirm(table, guest, asked):
                    return
                if await self._referee.accept(table, guest, asked, chosen_at):
                    guest.send(protocol.Accepted(asked.id, table.seq))
                    if self.presence.hosting.note_action(table, guest.key) or not table.playing:
                        self._survey(table)
                    self._show(table)
                else:
                    answers.settle(table, self._referee.decided(table))
                    self._set_alarm(table)
        except BoomtableError as error:
            if self._unsure_since is None or not await self._look_again(guest, asked):
                answers.refuse(guest, asked, error)

    async def _look_again(self, guest: Guest, asked: protocol.MoveRequest) -> bool:
        """A save that failed may have gone through all the same. True if that settles the move."""
        try:
            async with self as table:
                if not self._ledger.is_ours(table):
                    return True
                if confirmed := answers.confirm(table, guest, asked):
                    self._publish(table)
                return confirmed
        except BoomtableError:
            failed = self._ledger.failed
            return failed is not None and answers.recall(failed, guest, asked)

    # Time passing.

    async def _wake(self, due: float) -> None:
        try:
            async with self as table:
                now = max(due, self._clock.time())
                hosting = self.presence.hosting
                before = self.presence.minded, hosting.deputy, hosting.stalled
                self.presence.count(table, now)
                hosting.watch(table, now, len(self.presence.guests))
                changed = before != (self.presence.minded, hosting.deputy, hosting.stalled)
                changed |= self._unsure_since is not None
                if hosting.heir is not None:
                    await self._ledger.write(table, entries.HostPassed(hosting.heir), parting=True)
                    changed = True
                step = self._referee.next_step(table, now)
                if step and table.playing and step.at <= now:
                    changed |= await self._referee.take(step, table, table.playing)
                if changed:
                    self._publish(table)
                elif step and step.action == "nudge" and step.at <= now:
                    self._show(table, only_nudged=True)
                else:
                    self._set_alarm(table)
        except BoomtableError as error:
            self.presence.tell(protocol.Notice(error.code, error.sentence))

    # Keeping in step with the log.

    @property
    def length(self) -> int | None:
        """Of the log, as far as this node knows. It does not know while it is saving."""
        return self._ledger.table.length if self._ledger.table else None

    async def catch_up(self) -> None:
        """Take in whatever another node has added to the log."""
        async with self as table:
            if not await self._ledger.is_current(table):
                self._publish(await self._load())

    async def _load(self) -> Table:
        table = await self._ledger.load()
        self._settle_in(table)
        return table

    def _await_the_store(self) -> None:
        now = self._clock.time()
        if self._unsure_since is None:
            self._unsure_since = now
        elif self._ledger.shared and now - self._unsure_since >= LONGEST_OUTAGE:
            self.presence.send_away("This server has lost its database.")  # another may have it
        self._alarm.set(now + RETRY_SECONDS if self.presence.guests else None)

    def _settle_in(self, table: Table) -> None:
        """Start afresh from a table that has been out of this room's hands."""
        if self.presence.guests and not self._ledger.is_ours(table):
            self.presence.send_away("This table has moved to another server.")
            self._log("let-go", "has moved to another node")
            metrics.HANDOVERS.inc()
        self.presence.unseat_strangers(table, dismiss=True)
        self._survey(table)
        if table.playing:
            self._pace.resume(table.playing, self._clock.time())

    def _log(self, event: str, what: str, fault: Exception | None = None) -> None:
        code, level = self._ledger.code, logging.ERROR if fault else logging.INFO
        facts = {"event": event, "table": code}
        log.log(level, "Table %s %s.", code, what, extra=facts, exc_info=fault)

    # Showing the table.

    def _publish(self, table: Table) -> None:
        self._survey(table)
        self._show(table)

    def _survey(self, table: Table) -> None:
        """A person's move skips this, for speed, unless it ends the game."""
        race = BOXES[table.options.game].race
        self.racing = race and table.playing is not None
        for guest in self.presence.guests:
            guest.measure_trips(race)
        held = self.presence.held
        self.presence.count(table, self._clock.time())
        if held and not self.presence.held:
            self._pace.restart_clocks(self._clock.time())
        self.picture.redraw(table)

    def _show(self, table: Table, only_nudged: bool = False) -> None:
        """Show everyone the table as it is now, and set the alarm for whatever comes next."""
        self._unsure_since = None
        answers.settle(table, self._referee.decided(table))
        self.presence.hosting.watch(table, self._clock.time(), len(self.presence.guests))
        self.picture.show(table, self._clock.time(), only_nudged)
        self._set_alarm(table)

    def _set_alarm(self, table: Table) -> None:
        now = self._clock.time()
        hosting, step = self.presence.hosting, self._referee.next_step(table, now)
        times = (
            self.presence.changes_at,
            None if hosting.heir is None else now,
            None if hosting.stalled else hosting.stalls_at,
            step.at if step else None,
        )
        self._alarm.set(min((each for each in times if each is not None), default=None))
