"""What a table does by itself as time passes: deals, bots' moves, time-outs and changes of host."""

from boomtable import protocol
from boomtable.bots import Advice
from boomtable.bots.levels import decide, searches
from boomtable.games.errors import BoomtableError, said
from boomtable.games.move import Move
from boomtable.games.view import View
from boomtable.tables.decisions.schedule import Due, Turn, priority
from boomtable.tables.environment import AT_A_GLANCE, Environment
from boomtable.tables.log import entries
from boomtable.tables.log.chair import STAND_IN
from boomtable.tables.log.match import Match
from boomtable.tables.log.table import Table
from boomtable.tables.output.publisher import Publisher
from boomtable.tables.running.writer import Writer
from boomtable.tables.timers import spawn


class Autoplay:
    def __init__(
        self, writer: Writer, publisher: Publisher, environment: Environment, seed: int
    ) -> None:
        self._writer = writer
        self._publisher = publisher
        self._presence = publisher.presence
        self._schedule = publisher.schedule
        self._clock = environment.clock
        self._adviser = environment.adviser
        self._seed = seed

    async def wake(self, alarm_time: float) -> None:
        presence, publisher = self._presence, self._publisher
        try:
            async with self._writer as table:
                now = max(alarm_time, self._clock.time())
                changed = presence.let_time_pass(table, now) or publisher.stale_since is not None
                if (entry := presence.hosting.unlogged) is not None:
                    await self._writer.log.write(table, entry, parting=True)
                    changed = True
                due = publisher.next_due(table, now)
                if due and table.playing and due.at <= now:
                    changed |= await self._carry_out(due, table, table.playing)
                if changed:
                    publisher.publish(table)
                else:
                    publisher.set_alarm(table, self._clock.time())
        except BoomtableError as error:
            presence.tell(protocol.Notice(error.code, said(error)))

    async def _carry_out(self, due: Due, table: Table, match: Match) -> bool:
        """Returns whether there is anything new for all to see."""
        schedule = self._schedule
        match due.action:
            case "deal":
                await self._writer.log.write(table, match.deal())
                schedule.follow(match, self._clock.time())
            case "open":
                schedule.open(match, self._clock.time())
            case "think":
                turn = schedule.turns[due.seat]
                turn.thinking = True
                view, legal = match.state.view(due.seat), match.state.legal(due.seat)
                level = self._presence.bots[due.seat]
                spawn(self._think(turn, view, legal, self._seed_for(match), level))
                return False
            case "nudge":
                schedule.nudged = True
                self._publisher.show(table, only_nudged=True)
                return False
            case "settle":
                await self._play(table, self._best_choice(match))
            case "timeout":
                release = match.state.release()
                move = release[1] if release else self._advice(match, due.seat, STAND_IN).move
                await self._play(table, entries.Played(due.seat, move.text, timed_out=True))
            case "bot":
                level = self._presence.bots[due.seat]
                advice = self._advice(match, due.seat, level)
                if advice.hold and schedule.hold_back(table, due.seat, level):
                    return False  # even an unchanged state would tell that this seat has a play
                await self._play(table, entries.Played(due.seat, advice.move.text))
        return True

    async def _play(self, table: Table, played: entries.Played) -> None:
        await self._writer.log.write(table, played)
        self._publisher.follow(table, played)

    def _best_choice(self, match: Match) -> entries.Played:
        """The first in order of priority. A bot that would rather hold back comes last."""
        chosen = {it.played.seat: (False, it.played) for it in self._publisher.choices.waiting}
        for seat in self._schedule.turns.keys() & self._presence.bots.keys():
            advice = self._advice(match, seat, self._presence.bots[seat])
            chosen.setdefault(seat, (advice.hold, entries.Played(seat, advice.move.text)))
        ranked = [chosen[seat] for seat in priority(match) if seat in chosen]
        return min(ranked, key=lambda choice: choice[0])[1]

    def _advice(self, match: Match, seat: int, level: str) -> Advice:
        if searches(level, match.box.name):
            if thought := self._schedule.turns[seat].advice:
                return thought
            level = AT_A_GLANCE  # a paced beat has ended before the search
        return decide(level, match.box.name, match.state, seat, self._seed_for(match))

    def _seed_for(self, match: Match) -> int:
        return self._seed if match.bot_seed is None else match.bot_seed

    async def _think(
        self, turn: Turn, view: View, legal: list[Move], seed: int, level: str
    ) -> None:
        """The table goes on meanwhile. If the turn is lost by then, nobody reads the advice."""
        turn.advice = await self._adviser.advise(view, legal, seed, level)
        if self._presence.attended:
            self._publisher.alarm.set(self._clock.time())
