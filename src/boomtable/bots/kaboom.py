"""Kaboom's easy and normal bots."""

from typing import Final

from boomtable.bots.advice import Advice
from boomtable.bots.chooser import Chooser
from boomtable.bots.habits import USUAL_KABOOM, KaboomHabit
from boomtable.bots.policy.kaboom import RESET_GRADE, KaboomPolicy, Turn, policy_for
from boomtable.bots.reasons.kaboom import explain
from boomtable.games.dice import Dice
from boomtable.games.kaboom.moves import CHANCE, TEN, TWO, Flip, Play, Take, ready
from boomtable.games.kaboom.state import KaboomState
from boomtable.games.kaboom.view import KaboomView
from boomtable.games.move import Move
from boomtable.games.state import State
from boomtable.games.view import View
from boomtable.sentences import say

# Players with fixed habits can pass the pile round for a long time before a position comes again.
# Once a game has gone on for this many moves a seat, one move in four is made on a whim.
LONG_GAME: Final = 60
WHIM: Final = 4
ENDLESS_GAME: Final = 150
WORST: Final = -1e9


class KaboomChooser(Chooser):
    """What both bots share: the policy for the rules at hand, and a whim in a long game."""

    def __init__(self, habit: KaboomHabit) -> None:
        super().__init__()
        self.habit = habit
        # Kept for as long as the rules and the seats stay the same.
        self.policy: KaboomPolicy | None = None
        self.players = 0
        # Of the last choice.
        self.on_a_whim = False
        self.runner_up: Move | None = None

    def best(self, state: KaboomState, seat: int, legal: list[Move], dice: Dice) -> Move:
        """Of two or more moves."""
        raise NotImplementedError

    def pick(self, state: State, seat: int, legal: list[Move], dice: Dice) -> Move:
        assert isinstance(state, KaboomState)
        self.runner_up = None
        self.on_a_whim = restless(state.moves, state.players, legal, dice, LONG_GAME)
        if self.on_a_whim:
            return whim(state.moves, state.players, legal, dice)
        return legal[0] if len(legal) == 1 else self.best(state, seat, legal, dice)

    def policy_in(self, state: KaboomState) -> KaboomPolicy:
        policy = self.policy
        if policy is None or policy.powers is not state.powers or self.players != state.players:
            policy = self.policy = policy_for(state.powers, state.players, self.habit)
            self.players = state.players
        return policy

    def explained(self, view: View, legal: list[Move], move: Move) -> Advice:
        assert isinstance(view, KaboomView)
        if self.on_a_whim:
            return for_a_whim(view, move)
        return Advice(move, explain(view, legal, move, self.runner_up))


class NormalKaboom(KaboomChooser):
    """The learned policy's move, with no search."""

    def __init__(self, habit: KaboomHabit = USUAL_KABOOM) -> None:
        super().__init__(habit)

    def best(self, state: KaboomState, seat: int, legal: list[Move], dice: Dice) -> Move:
        policy = self.policy_in(state)
        turn = None if state.swapping else Turn(policy, state)
        best = second = legal[0]
        most = next_most = WORST
        for move in legal:
            value = policy.worth(state, seat, move) if turn is None else policy.worth_in(turn, move)
            value += dice.fraction() / 100
            if value > most:
                second, next_most, best, most = best, most, move, value
            elif value > next_most:
                second, next_most = move, value
        self.runner_up = second
        return best


class EasyKaboom(KaboomChooser):
    """Play the weakest card that fits. It keeps the cards that it was dealt face up."""

    def __init__(self) -> None:
        super().__init__(USUAL_KABOOM)
        self.kept_the_deal = False

    def pick(self, state: State, seat: int, legal: list[Move], dice: Dice) -> Move:
        assert isinstance(state, KaboomState)
        self.kept_the_deal = False
        if state.swapping:
            low, middle, high = state.face_up[seat].cards()
            if (dealt := ready(low, middle, high)) in legal:
                self.kept_the_deal = True
                return dealt
        return super().pick(state, seat, legal, dice)

    def best(self, state: KaboomState, seat: int, legal: list[Move], dice: Dice) -> Move:
        grades = self.policy_in(state).grades
        best, least = legal[0], -WORST
        for move in legal:
            if (value := expense(move, grades) + dice.fraction()) < least:
                best, least = move, value
        return best

    def explained(self, view: View, legal: list[Move], move: Move) -> Advice:
        if self.kept_the_deal:
            return Advice(move, say("kaboom-why-already-up"))
        return super().explained(view, legal, move)


def expense(move: Move, grades: list[int]) -> int:
    """Lowest for all the copies of a weak card. A wild 3 that must be spent clears the pile."""
    if isinstance(move, Take):
        return 30_000 + grades[move.card]
    if not isinstance(move, Play):
        return 0 if isinstance(move, Flip) else 20_000 if move is CHANCE else 30_000
    if not move.count:
        return 1000 + move.wilds * 10 - int(move.rank == TEN)
    precious = grades[move.rank] >= RESET_GRADE or move.rank == TWO
    return move.wilds * 1000 + grades[move.rank] * 20 + (move.count if precious else -move.count)


def restless(moves: int, players: int, legal: list[Move], dice: Dice, patience: int) -> bool:
    """Whether to vary this move, in a game that has outlasted ``patience`` moves a seat."""
    if moves <= patience * players or len(legal) == 1:
        return False
    return any(isinstance(move, Play) for move in legal) and not dice.below(WHIM)


def whim(moves: int, players: int, legal: list[Move], dice: Dice) -> Move:
    """Any play at all, but with no wild 3 where a plain card would do."""
    plays = [move for move in legal if isinstance(move, Play)]
    choices: list[Move] = [play for play in plays if not play.wilds]
    if not choices:
        choices.extend(plays)
    # With mirror 3s and low 7s, every play in a circle can be forced. Only a pickup leaves it.
    if moves > ENDLESS_GAME * players:
        choices.extend([move for move in legal if not isinstance(move, Play)])
    return choices[dice.below(len(choices))]


def for_a_whim(view: KaboomView, move: Move) -> Advice:
    return Advice(move, say("kaboom-why-circle", moves=view.moves))
