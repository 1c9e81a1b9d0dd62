"""A seat's choices through a game with turns: how good they were, and those that cost most.

One budget serves the whole game. Each decision gets a glance, and the rest goes wherever a costly
mistake is most suspected.
"""

from dataclasses import dataclass
from math import exp
from statistics import fmean

from boomtable.bots.expert.steps import finish
from boomtable.record import Record
from boomtable.review.decisions import Decision, decisions
from boomtable.review.weighing import PIECE, Weighing

BUDGET = 400_000
"""In imagined moves. A mistake that is being proved may take a little more."""
FOR_EACH_DECISION = 15_000
"""A short game has a smaller budget."""
MOST_MISTAKES = 3
COSTLY = 0.02
"""A move that gave away this much scores 1/e towards the accuracy."""


@dataclass(slots=True)
class Mistake:
    event: int
    made: str
    better: str
    why: str
    cost: float
    """The chance of winning that it gave away."""


class Analysis:
    """Until ``next`` gives nothing, advance what it gives and hand that to ``take``."""

    def __init__(self, found: list[Decision], budget: int = BUDGET) -> None:
        self.decisions = found
        self.budget = min(budget, FOR_EACH_DECISION * len(found))
        self.spent = 0
        self._weighings: dict[int, Weighing] = {}
        # By event, as each was when it was last taken. Judging all of them anew for each piece of
        # work would take a tenth of a review.
        self._promises: dict[int, float] = {}
        self._mistaken: set[int] = set()

    def next(self) -> Weighing | None:
        weighings = list(self._weighings.values())
        if weighings and not weighings[-1].begun:
            return weighings[-1]
        if len(weighings) < len(self.decisions):
            return Weighing(self.decisions[len(weighings)])
        # Whatever is going to be called a mistake gets the whole of a close look first.
        if proving := [it for it in self._costliest() if not it.finished]:
            return proving[0]
        if self.spent >= self.budget or not self._promises:
            return None
        return self._weighings[max(self._promises, key=self._promises.__getitem__)]

    def take(self, weighing: Weighing) -> None:
        event = weighing.decision.event
        self._weighings[event] = weighing
        self.spent = sum(it.spent for it in self._weighings.values())
        if weighing.finished:
            self._promises.pop(event, None)
        elif weighing.begun:
            self._promises[event] = _promise(weighing)
        self._mistaken.discard(event)
        if weighing.begun and weighing.is_mistake():
            self._mistaken.add(event)

    def work(self) -> bool:
        """Do the next piece here, and say whether there was one."""
        if weighing := self.next():
            self.take(finish(weighing.advance()))
        return weighing is not None

    def progress(self) -> float:
        """From 0 to 1, and it never falls."""
        return min(1.0, self.spent / self.budget) if self.budget else 1.0

    def chances(self) -> dict[int, float]:
        """Of winning, after each move weighed, by its event."""
        return {it.decision.event: round(it.chance(), 3) for it in self._begun()}

    def accuracy(self) -> float | None:
        """From 0 to 1. There is none for a seat that never had a choice."""
        scores = [exp(-it.sure_cost() / COSTLY) for it in self._begun()]
        return round(fmean(scores), 3) if scores else None

    def proved(self) -> list[Weighing]:
        """The costliest few mistakes, costliest first."""
        return [it for it in self._costliest() if it.finished]

    def mistakes(self) -> list[Mistake]:
        return [mistake_in(it) for it in self.proved()]

    def _begun(self) -> list[Weighing]:
        return [it for it in self._weighings.values() if it.begun]

    def _costliest(self) -> list[Weighing]:
        found = [self._weighings[event] for event in sorted(self._mistaken)]
        return sorted(found, key=Weighing.cost, reverse=True)[:MOST_MISTAKES]


def _promise(weighing: Weighing) -> float:
    """What another piece of work may find. It falls slowly with the work that has been done."""
    return weighing.suspicion() / float((PIECE + weighing.spent) ** 0.25)


def mistake_in(weighing: Weighing) -> Mistake:
    event, made = weighing.decision.event, weighing.decision.made.text
    better = weighing.best.moves[0].text
    return Mistake(event, made, better, weighing.why(), round(weighing.cost(), 3))


def analyse(record: Record, seat: int, budget: int = BUDGET) -> Analysis:
    analysis = Analysis(decisions(record, seat), budget)
    while analysis.work():
        pass
    return analysis
