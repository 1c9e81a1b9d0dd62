"""When things happen at a table. The rules know no time, so all of it is here.

This only plans. It is told the time, and the room carries out its steps.
"""

from typing import Literal, NamedTuple

from boomtable.bots.reaction import reaction_time
from boomtable.games.dice import Dice
from boomtable.server.match import Match
from boomtable.server.table import Table

WaitKind = Literal["ready", "beat", "results"]

# Seconds, by the kind of news that calls for them.
RESULTS = {"dead": 5.0, "out": 4.0, "reveal": 9.0}
RACE_WAITS: dict[str, tuple[WaitKind, float]] = {"deal": ("ready", 3.0), "boom": ("beat", 1.8)}
TIME_TO_WATCH = {"deal": 1.0, "clear": 0.9, "flip": 1.0, "pickup": 0.5}

BOT_TURN = 1.0
SPEEDS = {"slow": 1.6, "normal": 1.0, "fast": 0.55}


class Step(NamedTuple):
    at: float
    action: Literal["deal", "open", "bot"]
    seat: int = 0


class Pace:
    def __init__(self, tempo: float, dice: Dice) -> None:
        self.wait: WaitKind | None = None
        self.wait_ends = 0.0
        self.asked: dict[int, float] = {}
        """The seats that can move, and since when."""
        self._tempo = tempo
        self._dice = dice
        self._delays: dict[int, float] = {}
        self._holding: set[int] = set()
        self._done: set[int] = set()

    def follow(self, match: Match, now: float, mover: int | None = None) -> None:
        """Plan from the event that has just happened."""
        self.wait = None
        self._done.clear()
        kinds = [happening.kind for happening in match.latest]
        if match.state.due:
            self._begin("results", max((RESULTS.get(kind, 0) for kind in kinds), default=0), now)
        elif match.box.race and not match.state.over:
            for kind in RACE_WAITS.keys() & kinds:
                self._begin(*RACE_WAITS[kind], now)
        # In a race everyone reacts afresh to each card. Otherwise the others go on thinking.
        for seat in list(self.asked):
            if match.box.race or seat == mover:
                self._forget(seat)
        self._ask(match, now)

    def resume(self, match: Match, now: float) -> None:
        """Start all clocks afresh, after a time in which nobody could play."""
        self.asked.clear()
        self._delays.clear()
        self.follow(match, now)

    def open(self, match: Match, now: float) -> None:
        self.wait = None
        self._ask(match, now)

    def skip_results(self, seat: int, people: set[int], now: float) -> None:
        self._done.add(seat)
        if self.wait == "results" and people <= self._done:
            self.wait_ends = min(self.wait_ends, now)

    def hold_back(self, table: Table, seat: int, level: str) -> bool:
        """Give a bot that would rather wait more time, once."""
        if seat in self._holding:
            return False
        self._holding.add(seat)
        self._delays[seat] = self._scaled(table, reaction_time(level, True, self._dice))
        return True

    def next_step(
        self, table: Table, match: Match, bots: dict[int, str], now: float
    ) -> Step | None:
        if match.state.due:
            return Step(self.wait_ends if self.wait else now, "deal")
        if self.wait:
            return Step(self.wait_ends, "open")
        steps = [
            Step(since + self._delay(table, match, seat, bots[seat]), "bot", seat)
            for seat, since in self.asked.items()
            if seat in bots
        ]
        return min(steps, default=None)

    def _begin(self, kind: WaitKind, seconds: float, now: float) -> None:
        if seconds:
            self.wait, self.wait_ends = kind, now + seconds / self._tempo

    def _ask(self, match: Match, now: float) -> None:
        movers = [] if self.wait else match.state.movers()
        for seat in self.asked.keys() - movers:
            self._forget(seat)
        for seat in movers:
            self.asked.setdefault(seat, now)

    def _forget(self, seat: int) -> None:
        del self.asked[seat]
        self._delays.pop(seat, None)
        self._holding.discard(seat)

    def _delay(self, table: Table, match: Match, seat: int, level: str) -> float:
        if seat not in self._delays:
            if match.box.race:
                seconds = reaction_time(level, False, self._dice)
            else:
                watching = sum(TIME_TO_WATCH.get(each.kind, 0) for each in match.latest)
                seconds = BOT_TURN * (0.8 + 0.4 * self._dice.fraction()) + watching
            self._delays[seat] = self._scaled(table, seconds)
        return self._delays[seat]

    def _scaled(self, table: Table, seconds: float) -> float:
        return seconds * SPEEDS[table.options.speed] / self._tempo
