"""What anyone watching could remember of a game that is not getting anywhere.

A trail lasts until a card is drawn, is cleared or leaves the table, after which no position can
come again. Until then, hands change only by cards that everyone sees. Marks are linear in the
hands, so whether two of them are equal never depends on a hidden card.
"""

from typing import Final

from boomtable.games.pickles import Pickled

LONGEST: Final = 400  # moves
PRIME: Final = 2**30 - 35
LOW_HALF: Final = 2**30 - 1
STEP: Final = 48_271_003
WEIGHTS: Final = [pow(STEP, 3 * seat, PRIME) for seat in range(8)]


Step = tuple[int, str, int, int, int]
"""A seat, its move, its hand's ``counts`` before and after, and the rest of where it led."""


class Trail(Pickled):
    """Steps are marked only when someone asks, since random play seldom does."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.marks: list[int] = []  # of where each step led, as far as they have been made
        self.drift = 0  # a mark of how all the hands have changed
        self.most = 0

    def add(self, step: Step) -> None:
        self.steps.append(step)
        if len(self.steps) > 2 * LONGEST:
            self.repeats()

    def repeats(self) -> int:
        """How often play has come back to one position."""
        while len(self.marks) < len(self.steps):
            seat, _, held, holds, facts = self.steps[len(self.marks)]
            change = ((holds >> 30) - (held >> 30)) * STEP + (holds & LOW_HALF) - (held & LOW_HALF)
            self.drift = (self.drift + change % PRIME * WEIGHTS[seat]) % PRIME
            mark = (self.drift * STEP + facts) % PRIME
            self.most = max(self.most, self.marks.count(mark))
            self.marks.append(mark)
            if len(self.marks) > LONGEST:
                del self.steps[0], self.marks[0]
        return self.most

    def tried(self, seat: int, held: int) -> list[str]:
        """Once play has come back: the moves that a seat has made while it held the same cards."""
        steps = self.steps if self.repeats() else []
        return [step[1] for step in steps if step[0] == seat and step[2] == held]

    def recall(self, seat: int, held: int, tried: list[str], repeats: int) -> None:
        """Take on as much of a trail as a view tells."""
        self.steps = [(seat, move, held, held, 0) for move in tried]
        self.marks = [-1] * len(tried)
        self.most = repeats

    def copy_to(self, twin: "Trail") -> None:
        if self.steps:
            twin.steps = self.steps.copy()
            twin.marks = self.marks.copy()
        twin.drift = self.drift
        twin.most = self.most

    def __getstate__(self) -> dict[str, object]:
        self.repeats()  # so that equal trails pickle alike, whether or not they were asked
        return super().__getstate__()
