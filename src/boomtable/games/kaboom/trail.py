"""What anyone watching could remember of a game that is not getting anywhere.

A trail lasts until a card is drawn, is cleared or leaves the table, after which no position can
come again. Until then, hands change only by cards that everyone sees.

A *mark* is a hash of a position. It is a weighted sum of how the hands have changed since the trail
began, so whether two marks are equal never depends on a hidden card.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from boomtable.games.compiler_hints import mypyc_attr
from boomtable.games.pickles import Pickled
from boomtable.games.state import NO_TEXTS

if TYPE_CHECKING:
    from mypy_extensions import i64

LONGEST: Final = 400  # how many moves back a position is looked for
PRIME: Final = 2**30 - 35
LOW_HALF: Final = 2**30 - 1
BASE: Final = 48_271_003
WEIGHTS: Final = [pow(BASE, 3 * seat, PRIME) for seat in range(8)]


@mypyc_attr(acyclic=True)
class Step:
    """A seat's move, its hand's ``counts`` before that, and a mark of where it led."""

    def __init__(self, seat: i64, move: str, held: i64, mark: i64) -> None:
        self.seat = seat
        self.move = move
        self.held = held
        self.mark = mark

    def __reduce__(self) -> tuple[object, ...]:
        return Step, (self.seat, self.move, self.held, self.mark)


class Trail(Pickled):
    """Steps are compared only when someone asks, since random play seldom does."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.compared = 0  # how many steps have been compared with those before them
        self.drift: i64 = 0  # the hands' part of the next mark
        self.most = 0  # the most returns to one position, among the steps compared

    def add(self, seat: int, move: str, held: i64, holds: i64, facts: i64) -> None:
        """``held`` and ``holds`` are the hand's ``counts`` before and after the move.

        ``facts`` is the rest of the new position as one number: the turn, direction and pile.
        """
        weight: i64 = WEIGHTS[seat]
        change = ((holds >> 30) - (held >> 30)) * BASE + (holds & LOW_HALF) - (held & LOW_HALF)
        self.drift = (self.drift + change % PRIME * weight) % PRIME
        self.steps.append(Step(seat, move, held, (self.drift * BASE + facts) % PRIME))
        if len(self.steps) > 2 * LONGEST:
            self.repeats()

    def forget(self) -> None:
        self.steps.clear()
        self.compared = self.most = 0
        self.drift = 0

    def repeats(self) -> int:
        """How often play has come back to one position."""
        steps = self.steps
        while self.compared < len(steps):
            latest, returns = steps[self.compared], 0
            for step in steps:
                if step is latest:
                    break
                if step.mark == latest.mark:
                    returns += 1
            self.most = max(self.most, returns)
            if self.compared < LONGEST:
                self.compared += 1
            else:
                del steps[0]
        return self.most

    def tried(self, seat: i64, held: i64) -> list[str]:
        """Once play has come back: the moves that a seat has made while it held the same cards."""
        for step in self.steps:
            if step.held == held and step.seat == seat:
                if not self.repeats():
                    break
                return [it.move for it in self.steps if it.held == held and it.seat == seat]
        return NO_TEXTS

    def recall(self, seat: int, held: i64, tried: list[str], repeats: int) -> None:
        """Take on as much of a trail as a view tells."""
        self.steps = [Step(seat, move, held, -1) for move in tried]
        self.compared = len(tried)
        self.most = repeats

    def copy_to(self, twin: Trail) -> None:
        if self.steps:
            twin.steps = self.steps.copy()
        twin.compared = self.compared
        twin.drift = self.drift
        twin.most = self.most

    def __getstate__(self) -> dict[str, object]:
        self.repeats()  # so that equal trails pickle alike, whether or not they were asked
        return super().__getstate__()
