"""A seat's chances through a game with turns, and the choices that cost it most."""

from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from boomtable.bots.expert import study
from boomtable.bots.expert.study import Line
from boomtable.games import find_box
from boomtable.games.dice import seeded
from boomtable.games.move import Move
from boomtable.games.view import View
from boomtable.record import Moved, Record, advance, first_position

MOST_DECISIONS = 150
THOROUGHNESS = 2
"""Times the expert's budget."""
DEALS_FOR_CHANCE = 300
DEALS_FOR_PROOF = 1200
# A choice is a mistake only if it cost this much, beyond what luck in the sampling could explain.
SMALLEST_COST = 0.04
STANDARD_ERRORS = 3
MOST_MISTAKES = 3


@dataclass(slots=True)
class Decision:
    event: int
    """The move's index in the record."""
    view: View
    legal: list[Move]
    made: Move


@dataclass(slots=True)
class Mistake:
    event: int
    made: str
    better: str
    why: str
    cost: float
    """The chance of winning that it gave away."""


@dataclass(slots=True)
class Verdict:
    event: int
    chance: float
    """Of winning, once the move was chosen."""
    mistake: Mistake | None


def decisions(record: Record, seat: int) -> list[Decision]:
    """A seat's moves while the winner was in doubt. Of a very long game, an even sample."""
    box, state, moves = find_box(record.game), first_position(record), []
    for index, event in enumerate(record.events):
        if isinstance(event, Moved) and event.seat == seat and not state.decided():
            moves.append(index)
        advance(state, box, event)
    sample = set(moves[:: -(-len(moves) // MOST_DECISIONS) or 1])
    state, found = first_position(record), []
    for index, event in enumerate(record.events):
        if isinstance(event, Moved) and index in sample:
            found.append(
                Decision(index, state.view(seat), state.legal(seat), box.parse(event.move))
            )
        advance(state, box, event)
    return found


def judge(decision: Decision, effort: float = 1.0) -> Verdict:
    """Weigh one move. It sees only the view, so hindsight plays no part."""
    weigh = study(decision.view, decision.legal, seeded("review", decision.event))
    budget = round(weigh.budget * THOROUGHNESS * effort)
    lines = weigh.lines()
    own = [line for line in lines if line.moves[0] is decision.made]
    made = weigh.ranked(own or [Line([decision.made])], budget // 4)[0]
    best = weigh.ranked(lines, budget)[0]

    # The best of many noisy estimates is biased upward, so measure it again on fresh deals.
    rivals = [made] if best.moves[0] is decision.made else [made, best]
    results = [weigh.trial(rivals) for _ in range(max(2, round(DEALS_FOR_CHANCE * effort)))]
    if fmean(result[-1] - result[0] for result in results) > SMALLEST_COST:
        results = [weigh.trial(rivals) for _ in range(max(2, round(DEALS_FOR_PROOF * effort)))]
    gains = [result[-1] - result[0] for result in results]
    cost, error = fmean(gains), stdev(gains) / sqrt(len(gains))
    mistake = None
    if cost - STANDARD_ERRORS * error > SMALLEST_COST:
        better, why = best.moves[0].text, weigh.reason(best, made)
        mistake = Mistake(decision.event, decision.made.text, better, why, cost)
    return Verdict(decision.event, fmean(result[0] for result in results), mistake)


def mistakes(verdicts: list[Verdict]) -> list[Mistake]:
    """The costliest few, costliest first."""
    found = [verdict.mistake for verdict in verdicts if verdict.mistake]
    return sorted(found, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES]
