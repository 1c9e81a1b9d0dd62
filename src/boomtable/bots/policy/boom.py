"""Boom's policy: it weighs each card by the count that it makes, and the hand that it leaves."""

from typing import Final

from boomtable.bots.policy import Weights
from boomtable.games.boom.moves import (
    BOOM,
    PAUSE,
    PLAY_BOOM,
    RESUME,
    SHELTER,
    WILD,
    BoomMove,
)
from boomtable.games.boom.state import NOBODY, BoomState
from boomtable.games.dice import Dice
from boomtable.games.hand import Hand
from boomtable.games.move import Move

SCORES: Final = 1000.0
NEVER: Final = -1000.0


class Stance:
    """The weights for a hand with a Boom in it, or for one without. Lists of five go by number."""

    def __init__(self, weights: Weights, name: str) -> None:
        self.number = weights[f"{name} number"]
        self.wild = weights[f"{name} wild"]
        self.below = weights[f"{name} below"]  # holding the number below the one played
        self.above = weights[f"{name} above"]
        self.with_a_wild = weights[f"{name} with a wild"]
        self.spare = weights[f"{name} spare"]
        self.threat = weights[f"{name} threat"]
        self.pause = weights[f"{name} pause"]  # by the count
        self.wait = weights[f"{name} wait"]
        self.shelter_on_one, self.shelter_on_two, self.shelter_followed = weights[f"{name} shelter"]
        self.pause_followed, self.pause_wild, self.resume = weights[f"{name} more"][:3]
        self.wait_late, self.wait_ahead, self.wait_crowd, self.wild_late = weights[f"{name} more"][
            3:
        ]


class BoomPolicy:
    def __init__(self, weights: Weights) -> None:
        self.armed, self.unarmed = Stance(weights, "armed"), Stance(weights, "unarmed")
        # Whether the move that `choose` gave is better left until nobody else will play.
        self.waits = False

    def worth(self, state: BoomState, seat: int, move: Move) -> float:
        assert isinstance(move, BoomMove)
        hand = state.hands[seat]
        stance = self.armed if hand[BOOM] else self.unarmed
        if move is RESUME:
            return stance.resume
        if move is PLAY_BOOM or hand.size == 1:
            return SCORES
        if move.card == SHELTER:
            value = stance.shelter_on_one if state.count == 1 else stance.shelter_on_two
            return value + (stance.shelter_followed if hand[state.count] else 0.0)
        if move.card == PAUSE:
            value = stance.pause[state.count - 1] + (stance.pause_wild if hand[WILD] else 0.0)
            return value + stance.pause_followed if can_follow_pause(state, hand) else value
        card, wilds = move.number - 1, hand[WILD]
        if move.card == WILD:
            value, wilds = stance.wild[card], wilds - 1
            value += 0.0 if state.reserves[seat] else stance.wild_late
        else:
            value = stance.number[card] + stance.spare[card] * int(hand[card] - 1)
        if card > 0 and hand[card - 1]:
            value += stance.below[card]
        if card < 4 and hand[card + 1]:
            value += stance.above[card]
        if wilds:
            value += stance.with_a_wild[card]
        return value + stance.threat[card] * threat(state, seat)

    def waiting_worth(self, state: BoomState, seat: int) -> float:
        if state.paused_by != NOBODY:
            return NEVER
        stance = self.armed if state.hands[seat][BOOM] else self.unarmed
        own, fewest = len(state.reserves[seat]), 1000
        for rival in range(state.players):
            if rival != seat:
                fewest = min(fewest, len(state.reserves[rival]))
        value = stance.wait[state.count - 1] + stance.wait_late / (1 + min(own, fewest))
        value += stance.wait_ahead * max(-5, min(5, fewest - own)) / 5
        return value + (stance.wait_crowd if state.players > 2 else 0.0)

    def choose(self, state: BoomState, seat: int) -> Move:
        legal = state.legal(seat)
        best, most = legal[0], NEVER
        for move in legal:
            if (value := self.worth(state, seat, move)) > most:
                best, most = move, value
        self.waits = self.waiting_worth(state, seat) > most
        return best


def can_follow_pause(state: BoomState, hand: Hand) -> bool:
    """Whether the hand has a number that could be played during its own Pause."""
    free = state.any_number and not state.sheltered
    for number in range(1, 6):
        if hand[number - 1] and (free or state.fits(number)):
            return True
    return False


def threat(state: BoomState, seat: int) -> float:
    """About how many Booms a rival holds."""
    booms = state.house.deck["boom"] - state.gone[BOOM] - int(state.hands[seat][BOOM])
    held = unseen = 0
    for each in range(state.players):
        held += int(state.hands[each].size) if each != seat else 0
        unseen += len(state.reserves[each])
    return booms * held / (held + unseen) / (state.players - 1)


def race(state: BoomState, policies: list[BoomPolicy], dice: Dice, waiting: int = NOBODY) -> bool:
    """Make one move, unless only the ``waiting`` seat has one. All are as likely to be quickest."""
    movers = [seat for seat in state.movers() if seat != waiting]
    while movers:
        seat = movers.pop(dice.below(len(movers)))
        move = policies[seat].choose(state, seat)
        if not (policies[seat].waits and movers):
            state.apply(seat, move)
            return True
    return False


def lead(scores: list[int], seat: int) -> float:
    """A seat's points, less the others' average."""
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def duel(state: BoomState, policies: list[BoomPolicy], dice: Dice) -> list[float]:
    """For training: play a hand that has been dealt, and give each seat's reward."""
    while state.racing:
        race(state, policies, dice)
    return [lead(state.scores, seat) / 60 for seat in range(state.players)]
