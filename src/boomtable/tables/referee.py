"""Making moves at a table: the ones that people send, and the ones that fall due."""

from dataclasses import dataclass

from boomtable import protocol
from boomtable.bots import Advice, advise
from boomtable.games.move import Move
from boomtable.games.view import View
from boomtable.tables import entries
from boomtable.server.ops import metrics
from boomtable.tables.timers import Alarm, Clock, spawn
from boomtable.tables.chair import STAND_IN
from boomtable.tables.commands import own_seat
from boomtable.tables.presence import Presence
from boomtable.tables.guest import Guest
from boomtable.tables.log import TableLog
from boomtable.tables.match import Match
from boomtable.tables.schedule import Pace, Step, Turn, milliseconds, priority
from boomtable.tables.refusal import RefusalError, TooLateError, no_game
from boomtable.tables.table import Table
from boomtable.server.workers import AT_A_GLANCE, SEARCHING, WorkerPool


@dataclass(slots=True)
class Choice:
    """A move that waits for the end of a paced beat."""

    guest: Guest
    asked: protocol.MoveRequest
    played: entries.Played
    seq: int


class Referee:
    """It works only inside ``async with room``, and sends nothing itself."""

    def __init__(
        self,
        ledger: TableLog,
        company: Presence,
        pace: Pace,
        clock: Clock,
        thinkers: WorkerPool,
        seed: int,
        alarm: Alarm,
    ) -> None:
        self._pace = pace
        self._thinkers = thinkers
        self._alarm = alarm
        self._choices: list[Choice] = []
        self._ledger = ledger
        self._company = company
        self._clock = clock
        self._seed = seed

    async def accept(
        self, table: Table, guest: Guest, asked: protocol.MoveRequest, chosen_at: float
    ) -> bool:
        """Make and save a person's move, or refuse it. False means that it waits for the beat."""
        seat, match = own_seat(table, guest.key), table.match
        if match is None or table.seat_in_game(guest.key) != seat:
            raise TooLateError("Too late: the game has ended.") if asked.seen else no_game()
        move = match.box.parse(asked.move)
        try:
            match.judge(seat, move, asked.seen)
        except TooLateError as late:
            if late.winner and seat not in match.outraced(late.winner):
                await self._ledger.write(table, entries.Outraced(seat, late.winner))
            raise
        if table.break_by:
            raise TooLateError(f"Too late: {table.break_by} has called a break.")
        if self._pace.wait and asked.seen < table.seq:
            raise TooLateError("Too late: wait for the race to go on.")
        if self._pace.wait:
            raise RefusalError("not-yet", "Not yet: wait for the signal.")
        fresh = asked.seen == table.seq or not match.box.race
        ms = milliseconds(chosen_at - self._pace.asked[seat].since) if fresh else None
        played = entries.Played(seat, move.text, asked.id, ms)
        if not self._pace.is_paced(table, match):
            await self._play(table, match, played)
            return True
        # The same move may be sent again from a new socket, and still gets only one answer.
        same = (guest.key, asked.id)
        self._choices = [each for each in self._choices if (each.guest.key, each.asked.id) != same]
        self._choices.append(Choice(guest, asked, played, table.seq))
        self._pace.mark_done(seat, self._company, self._clock.time())
        return False

    def decided(self, table: Table) -> list[Choice]:
        """Take the choices that no longer wait: made, outranked, replaced or overtaken."""
        if not self._choices:
            return []
        match = None if table.break_by else table.playing
        live = match and self._pace.is_paced(table, match)
        waiting = {
            each.played.seat: each
            for each in self._choices
            if live and each.seq == table.seq and table.seat_of(each.guest.key) == each.played.seat
        }
        decided = [each for each in self._choices if each is not waiting.get(each.played.seat)]
        self._choices = list(waiting.values())
        return decided

    def next_step(self, table: Table, now: float) -> Step | None:
        if not (table.playing and self._company.attended) or table.break_by:
            return None
        steps = self._pace.steps(table, table.playing, self._company, now, bool(self._choices))
        return min(steps, default=None)

    async def take(self, step: Step, table: Table, match: Match) -> bool:
        """Carry out a step, and say whether there is anything new for all to see."""
        if step.action == "deal":
            await self._ledger.write(table, match.deal())
            self._pace.follow(match, self._clock.time())
        elif step.action == "open":
            self._pace.open(match, self._clock.time())
        elif step.action == "think":
            turn, state = self._pace.asked[step.seat], match.state
            turn.thinking = True
            spawn(self._think(turn, state.view(step.seat), state.legal(step.seat)))
            return False
        elif step.action == "settle":
            await self._play(table, match, self._best_choice(match))
        elif step.action == "nudge":
            self._pace.nudged = True
            return False
        elif step.action == "timeout":
            release = match.state.release()
            move = release[1] if release else self._advice(match, step.seat, STAND_IN).move
            await self._play(table, match, entries.Played(step.seat, move.text, timed_out=True))
        else:
            level = self._company.bots[step.seat]
            advice = self._advice(match, step.seat, level)
            if advice.hold and self._pace.hold_back(table, step.seat, level):
                return False  # even an unchanged state would tell that this seat has a play
            await self._play(table, match, entries.Played(step.seat, advice.move.text))
        return True

    def _best_choice(self, match: Match) -> entries.Played:
        """The first in order of priority. A bot that would rather hold back comes last."""
        chosen = {each.played.seat: (False, each.played) for each in self._choices}
        for seat in self._pace.asked.keys() & self._company.bots.keys():
            advice = self._advice(match, seat, self._company.bots[seat])
            chosen.setdefault(seat, (advice.hold, entries.Played(seat, advice.move.text)))
        ranked = [chosen[seat] for seat in priority(match) if seat in chosen]
        return min(ranked, key=lambda choice: choice[0])[1]

    def _advice(self, match: Match, seat: int, level: str) -> Advice:
        if level == SEARCHING:
            if thought := self._pace.asked[seat].advice:
                return thought
            level = AT_A_GLANCE  # a paced beat has ended before the search
        return advise(level, match.state.view(seat), match.state.legal(seat), self._seed)

    async def _think(self, turn: Turn, view: View, legal: list[Move]) -> None:
        """The table goes on meanwhile. If the turn is lost by then, nobody reads the advice."""
        turn.advice = await self._thinkers.advise(view, legal, self._seed)
        if self._company.guests:
            self._alarm.set(self._clock.time())

    async def _play(self, table: Table, match: Match, played: entries.Played) -> None:
        await self._ledger.write(table, played)
        metrics.MOVES.inc()
        self._pace.follow(match, self._clock.time(), played.seat, played.timed_out)
        for seat in self._pace.asked:
            if table.chairs[seat].shares_device(table.chairs[played.seat]):
                self._pace.restart_clock(seat, self._clock.time())
