"""Rules of thumb for Boom."""

from typing import Final

from boomtable.bots.advice import Advice
from boomtable.bots.chooser import Chooser
from boomtable.bots.habits import USUAL_BOOM, BoomHabit
from boomtable.bots.policy.boom import can_follow_pause
from boomtable.bots.reasons.boom import explain
from boomtable.games.boom.moves import (
    BOOM,
    CARDS,
    PAUSE,
    PLAY_BOOM,
    PLAY_PAUSE,
    PLAY_SHELTER,
    RESUME,
    SHELTER,
    WILD,
    BoomMove,
)
from boomtable.games.boom.state import NOBODY, BoomState
from boomtable.games.boom.view import BoomView
from boomtable.games.dice import Dice
from boomtable.games.hand import Hand
from boomtable.games.move import Move
from boomtable.games.state import State
from boomtable.games.view import View

# How the normal bot ranks its moves. Tempo matters more than any of these, so it seldom holds.
OWN_BOOM: Final = 7.0  # making the count 1 with a Boom in hand
GIFT: Final = 3.0  # making it 1 for somebody else's
NEARER: Final = 1.5  # lowering the count with a Boom in hand
FOLLOW_UP: Final = 1.5  # for each number in hand that would then fit
SPARE: Final = 0.5  # for each further copy of the card
HIGH: Final = 0.25  # high numbers fit less often, so they go first
WILD_COST: Final = 2.5
SHELTER_WORTH: Final = 4.0  # it seldom fits
PAUSE_WORTH: Final = 3.5  # gained if a number can follow it, and lost if none can


class EasyBoom(Chooser):
    """Boom if possible, or else any plain card that fits. Wilds and Pauses are a last resort."""

    def pick(self, state: State, seat: int, legal: list[Move], dice: Dice) -> Move:
        assert isinstance(state, BoomState)
        move = self.favourite(legal, dice)
        self.hold = move is PLAY_PAUSE and can_wait(state, seat)
        return move

    def favourite(self, legal: list[Move], dice: Dice) -> Move:
        numbers: list[Move] = []
        wilds: list[Move] = []
        shelters = False
        for move in legal:
            assert isinstance(move, BoomMove)
            if move is PLAY_BOOM:
                return move
            if move.number:
                (wilds if move.card == WILD else numbers).append(move)
            shelters = shelters or move is PLAY_SHELTER
        if numbers:
            return numbers[dice.below(len(numbers))]
        if shelters:
            return PLAY_SHELTER
        return wilds[dice.below(len(wilds))] if wilds else PLAY_PAUSE

    def explained(self, view: View, legal: list[Move], move: Move) -> Advice:
        assert isinstance(view, BoomView)
        return Advice(move, explain(view, legal, move, None, self.hold), self.hold)


class NormalBoom(Chooser):
    """Steer the count toward its own Boom and away from others', and keep the hand playable."""

    def __init__(self, habit: BoomHabit = USUAL_BOOM) -> None:
        super().__init__()
        # Copied, since compiled code is slow to read a plain object.
        self.wild, self.pause = float(habit.wild), float(habit.pause)
        self.down_armed, self.down_unarmed = float(habit.down_armed), float(habit.down_unarmed)
        self.slow_with = [card in habit.slow_with for card in range(len(CARDS))]
        self.slow_to_give = habit.slow_to_give
        self.slow_when_sheltered = habit.slow_when_sheltered

    def pick(self, state: State, seat: int, legal: list[Move], dice: Dice) -> Move:
        assert isinstance(state, BoomState)
        hand = state.hands[seat]
        best, most = RESUME, -100.0
        for move in legal:
            assert isinstance(move, BoomMove)
            if move is PLAY_BOOM:
                best = move
                break
            if move is not RESUME:
                value = worth(move, state, seat) + dice.fraction() / 100
                value += self.liking(move, state, hand)
                if value > most:
                    best, most = move, value
        self.hold = can_wait(state, seat) and self.hesitates(best, state, hand)
        return best

    def liking(self, move: BoomMove, state: BoomState, hand: Hand) -> float:
        value = self.wild if move.card == WILD else self.pause if move.card == PAUSE else 0.0
        if 0 < move.number < state.count:
            value += self.down_armed if hand[BOOM] else self.down_unarmed
        return value

    def hesitates(self, move: BoomMove, state: BoomState, hand: Hand) -> bool:
        if self.slow_with[move.card] or (state.sheltered and self.slow_when_sheltered):
            return True
        if move is PLAY_PAUSE:
            return self.pause <= 0 and not can_follow_pause(state, hand)
        return self.slow_to_give and move.number == 1 and not hand[BOOM]

    def explained(self, view: View, legal: list[Move], move: Move) -> Advice:
        assert isinstance(view, BoomView)
        waits = self.hold and move is not PLAY_BOOM  # being slow to spot one is no plan
        return Advice(move, explain(view, legal, move, None, waits), self.hold)


def can_wait(state: BoomState, seat: int) -> bool:
    """A last card should go at once, and nobody else can play during one's own Pause."""
    return state.hands[seat].size > 1 and state.paused_by == NOBODY


def boom_threat(state: BoomState, seat: int) -> float:
    """The chance that somebody else has a Boom in hand, for a seat that has none."""
    in_hands = in_reserves = 0
    for each in range(state.players):
        in_hands += int(state.hands[each].size) if each != seat else 0
        in_reserves += len(state.reserves[each])
    safe = 1.0
    for _ in range(state.house.deck["boom"] - state.gone[BOOM]):
        safe *= in_reserves / (in_hands + in_reserves)
    return 1.0 - safe


def worth(move: BoomMove, state: BoomState, seat: int) -> float:
    hand = state.hands[seat]
    if move.card == SHELTER:
        return SHELTER_WORTH
    if move.card == PAUSE:
        return PAUSE_WORTH if can_follow_pause(state, hand) else -PAUSE_WORTH
    number = move.number
    value = -WILD_COST if move.card == WILD else SPARE * int(hand[move.card] - 1) + HIGH * number
    if hand[BOOM]:
        value += OWN_BOOM if number == 1 else NEARER if number < state.count else 0.0
    elif number == 1:
        # At a full table, one rival's Boom costs little against the rest.
        value -= GIFT * boom_threat(state, seat) / (state.players - 1)
    return value + FOLLOW_UP * neighbours(number, hand)


def neighbours(number: int, hand: Hand) -> int:
    """How many of the numbers just below and above this one are in the hand."""
    return int(number > 1 and hand[number - 2] > 0) + int(number < 5 and hand[number] > 0)
