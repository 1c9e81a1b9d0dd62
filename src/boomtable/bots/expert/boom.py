"""The expert at Boom. A playout is a few moves long, and worth the points gained on the others."""

from typing import Final

from boomtable.bots.expert.study import Line, Study, likeliest
from boomtable.bots.policy import learned
from boomtable.bots.policy.boom import SCORES, BoomPolicy, lead, race
from boomtable.bots.reasons.boom import explain
from boomtable.games.boom.imagine import imagine
from boomtable.games.boom.state import BoomState
from boomtable.games.boom.view import BoomView
from boomtable.games.dice import Dice
from boomtable.games.move import Move
from boomtable.games.state import State

HORIZON: Final = 24  # moves
PER_WORTH: Final = 0.5  # the score that one of the policy's points stands for


class BoomStudy(Study):
    def __init__(self, view: BoomView, legal: list[Move], dice: Dice) -> None:
        super().__init__(view.seat, dice, budget=6000, spread=15.0, trust=100)
        self.view = view
        self.legal = legal
        self.policy = BoomPolicy(learned("boom"))
        self.policies = [self.policy] * len(view.scores)
        self.lead_before = lead(view.scores, self.seat)

    def lines(self) -> list[Line]:
        state, policy = imagine(self.view, self.dice), self.policy
        best = policy.choose(state, self.seat)
        if policy.worth(state, self.seat, best) == SCORES:
            return [Line([best])]
        lines = [Line([best], True, PER_WORTH * policy.waiting_worth(state, self.seat))]
        for move in self.legal:
            lines.append(Line([move], False, PER_WORTH * policy.worth(state, self.seat, move)))
        return likeliest(lines, most=4, within=3.0)

    def imagine(self) -> State:
        return imagine(self.view, self.dice)

    def play_out(self, state: State, line: Line, dice: Dice) -> float:
        assert isinstance(state, BoomState)
        if not (line.hold and race(state, self.policies, dice, self.seat)):
            state.apply(self.seat, line.moves[0])
        for _ in range(HORIZON):
            if not state.racing:
                break
            race(state, self.policies, dice)
        return lead(state.scores, self.seat) - self.lead_before

    def reason(self, line: Line, instead_of: Line | None) -> str:
        other = instead_of.moves[0] if instead_of else None
        return explain(self.view, self.legal, line.moves[0], other, line.hold)
