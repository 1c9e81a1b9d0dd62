"""A person's move, from its arrival to its one answer: check, apply, save, and only then send."""

from collections.abc import Awaitable

from boomtable import protocol
from boomtable.games.errors import BoomtableError
from boomtable.tables.decisions import referee, words
from boomtable.tables.log import entries
from boomtable.tables.log.table import Table
from boomtable.tables.output.publisher import Publisher
from boomtable.tables.people import lag
from boomtable.tables.people.guest import Guest
from boomtable.tables.refusal import TooLateError
from boomtable.tables.running.writer import Writer
from boomtable.tables.timers import Clock, spawn


class Moves:
    def __init__(self, writer: Writer, publisher: Publisher, clock: Clock) -> None:
        self._writer = writer
        self._publisher = publisher
        self._clock = clock

    def receive(self, guest: Guest, asked: protocol.MoveRequest) -> Awaitable[None] | None:
        """Make the move now or, in a race, once the farthest player has had the same chance.

        The first is to be awaited.
        """
        chosen_at = self._clock.time() - lag.allowance(guest)
        if not (self._publisher.racing and (delay := self._delay(guest))):
            return self._make(guest, asked, chosen_at)
        # Timers fire in order and the lock is fair, so plays are made as they fall due.
        self._clock.call_at(chosen_at + delay, lambda: spawn(self._make(guest, asked, chosen_at)))
        return None

    def _delay(self, guest: Guest) -> float:
        racers = self._publisher.presence.people.values()
        return lag.longest(racers) + self._publisher.handicaps.get(guest.key, 0.0)

    async def _make(self, guest: Guest, asked: protocol.MoveRequest, chosen_at: float) -> None:
        writer, publisher = self._writer, self._publisher
        try:
            async with writer as table:
                # A guest whose table has moved to another node will send the move again there.
                if not writer.log.is_ours(table) or publisher.confirm(table, guest, asked):
                    return
                try:
                    played = referee.check(
                        table, publisher.schedule, publisher.presence, guest.key, asked, chosen_at
                    )
                except TooLateError as late:
                    await self._note_lost_race(table, guest, late)
                    raise
                note = words.note_with(table, played.seat, asked.note) if asked.note else ()
                if table.match and publisher.schedule.is_paced(table, table.match):
                    self._wait_for_the_beat(table, referee.Choice(guest, asked, played, table.seq))
                    return
                await writer.log.write(table, *note, played)
                publisher.accept(table, guest, asked, played, bool(note))
        except BoomtableError as error:
            if publisher.stale_since is None or not await self._look_again(guest, asked):
                publisher.refuse(guest, asked, error)

    async def _note_lost_race(self, table: Table, guest: Guest, late: TooLateError) -> None:
        """A finished game's record must not change, since its id is made from it."""
        seat, match = table.seat_of(guest.key), table.playing
        if late.winner and match and seat is not None and seat not in match.outraced(late.winner):
            await self._writer.log.write(table, entries.Outraced(seat, late.winner))

    def _wait_for_the_beat(self, table: Table, choice: referee.Choice) -> None:
        publisher, now = self._publisher, self._clock.time()
        publisher.choices.add(choice)
        publisher.schedule.mark_done(choice.played.seat, publisher.presence, now)
        publisher.answer_choices(table)
        publisher.set_alarm(table, now)

    async def _look_again(self, guest: Guest, asked: protocol.MoveRequest) -> bool:
        """A save that failed may have gone through all the same. True if that answers the move."""
        try:
            async with self._writer as table:
                if not self._writer.log.is_ours(table):
                    return True
                if confirmed := self._publisher.confirm(table, guest, asked):
                    self._publisher.publish(table)
                return confirmed
        except BoomtableError:
            return self._repeat_answer(guest, asked)

    def _repeat_answer(self, guest: Guest, asked: protocol.MoveRequest) -> bool:
        """While the log cannot be read, a move that is sent again still gets its first answer."""
        failed = self._writer.log.failed
        if failed is None or (seq := referee.number_of(failed.table, guest.key, asked)) is None:
            return False
        if seq <= failed.seq:
            guest.send(protocol.Accepted(asked.id, seq))
        else:
            self._publisher.refuse(guest, asked, failed.refusal)
        return True
