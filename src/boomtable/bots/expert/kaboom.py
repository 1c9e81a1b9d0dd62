"""The expert at Kaboom. A playout runs until the pile has gone, and is worth the chance to win."""

from typing import Final

from boomtable.bots.advice import Advice
from boomtable.bots.expert.steps import Steps
from boomtable.bots.expert.study import Line, Study, likeliest
from boomtable.bots.habits import USUAL_KABOOM, KaboomHabit
from boomtable.bots.kaboom import NormalKaboom, for_a_whim, restless, whim
from boomtable.bots.policy.kaboom import GOES_OUT, policy_for
from boomtable.bots.policy.kaboom_value import value_for
from boomtable.bots.reasons.kaboom import explain
from boomtable.games.dice import Dice
from boomtable.games.kaboom.imagine import imagine
from boomtable.games.kaboom.moves import Flip, Play
from boomtable.games.kaboom.powers import powers_of
from boomtable.games.kaboom.state import KaboomState
from boomtable.games.kaboom.view import KaboomView
from boomtable.games.move import Move
from boomtable.games.state import State

LONGEST_PLAYOUT: Final = 300
# The least moves in a playout. The value is a poor judge of an endgame, so that is played further.
HORIZON: Final = 8
LATE_HORIZON: Final = 36
PER_WORTH: Final = 0.002  # the chance of winning that one of the policy's points stands for
PATIENCE: Final = 100  # moves a seat


class KaboomStudy(Study):
    def __init__(
        self, view: KaboomView, legal: list[Move], dice: Dice, habit: KaboomHabit = USUAL_KABOOM
    ) -> None:
        super().__init__(view.seat, dice, budget=14_000, spread=0.2, trust=60)
        self.view = view
        self.legal = legal
        self.policy = policy_for(powers_of(view.rules), len(view.scores), habit)
        self.value = value_for(powers_of(view.rules), len(view.scores))

    def advising(self, effort: float) -> Steps[Advice]:
        view, legal, dice, players = self.view, self.legal, self.dice, len(self.view.scores)
        # Two experts can each prefer a circle to giving way. It plays to win, so in time it gives.
        if view.moves > PATIENCE * players and dice.below(4):
            return NormalKaboom().advise(view, legal, dice)
        if restless(view.moves, players, legal, dice, PATIENCE):
            return for_a_whim(view, whim(view.moves, players, legal, dice))
        # While there are cards to draw, luck drowns most of what a search could find.
        return (yield from Study.advising(self, effort / 2 if view.draw_size else effort))

    def lines(self) -> list[Line]:
        state = imagine(self.view, self.dice)
        flips = [move for move in self.legal if isinstance(move, Flip)]
        # One blind card is as good as another.
        moves = [move for move in self.legal if move not in flips[1:]]
        worths = {move: self.policy.worth(state, self.seat, move) for move in moves}
        moves.sort(key=worths.__getitem__, reverse=True)
        if worths[moves[0]] == GOES_OUT:
            return [Line(moves[:1])]
        # A wild 3 has a dozen uses, which must not crowd out the other cards.
        wild = [move for move in moves if isinstance(move, Play) and move.wilds]
        lines = [
            Line([move], False, PER_WORTH * worths[move]) for move in moves if move not in wild[3:]
        ]
        return likeliest(lines, most=7, within=1.0)

    def imagine(self) -> State:
        return imagine(self.view, self.dice)

    def play_out(self, state: State, line: Line, dice: Dice) -> float:
        assert isinstance(state, KaboomState)
        for move in line.moves:
            state.apply(self.seat, move)
        for seat in state.swapping.copy():
            state.apply(seat, self.policy.swap(state, seat))
        if self.view.out:
            return self.place(state, dice)
        horizon = HORIZON if self.view.draw_size else LATE_HORIZON
        plain_rivals = dice.below(2) == 0  # it cannot tell which kind it is facing
        for moves in range(LONGEST_PLAYOUT):
            if state.out:
                return float(state.out[0] == self.seat)
            if moves >= horizon and not state.pile.cards:
                break
            plainly = plain_rivals and state.turn != self.seat
            state.apply(state.turn, self.policy.move(state, dice, plainly))
        return self.value.chance(state, self.seat)

    def place(self, state: KaboomState, dice: Dice) -> float:
        """The game has been won, and the rest play on for points."""
        for _ in range(LONGEST_PLAYOUT):
            if state.over or self.seat in state.out:
                break
            state.apply(state.turn, self.policy.move(state, dice))
        return state.scores[self.seat] / (state.players - 1)

    def reason(self, line: Line, instead_of: Line | None) -> str:
        other = instead_of.moves[0] if instead_of else None
        return explain(self.view, self.legal, line.moves[0], other)
