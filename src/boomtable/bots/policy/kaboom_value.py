"""Each seat's chance of winning Kaboom, from a position whose pile is empty.

A seat's strength is a sum of learned weights, one for each fact that is true of it, and the
chances are their softmax.
"""

from functools import lru_cache
from math import exp
from typing import Final

from boomtable.bots.policy.kaboom import (
    GRADES,
    grades_of,
    mask_of_anywhere,
    weights_for,
)
from boomtable.games.hand import ALL_KINDS
from boomtable.games.kaboom.powers import Powers
from boomtable.games.kaboom.state import KaboomState

# Where each table of weights begins, among those of one part of the game.
HELD: Final = 0  # by grade, and by one, two or more copies
FACE_UP: Final = HELD + GRADES * 3  # by grade, and whether the hand is empty
SHAPE: Final = FACE_UP + GRADES * 2  # by kinds in hand and cards on the table
TO_MOVE: Final = SHAPE + 9 * 7  # the same, more coarsely
SAFETY: Final = TO_MOVE + 4 * 7  # by kinds in hand, and cards among them that go on anything
SIZE: Final = SAFETY + 9 * 4
FACE_UP_KINDS: Final = SIZE + 12
PER_PART: Final = FACE_UP_KINDS + 4
FACTS: Final = PER_PART * 3  # for a duel's long draw pile, any other, and none


class KaboomValue:
    def __init__(self, powers: Powers, weights: list[float]) -> None:
        self.grades = grades_of(powers)
        self.anywhere = mask_of_anywhere(powers)
        self.weights = weights

    def facts(self, state: KaboomState, seat: int) -> list[int]:
        """The numbers of the weights that apply to a seat."""
        draw = len(state.draw)
        part = 0 if draw > 8 and state.players == 2 else 1 if draw else 2
        start = PER_PART * part
        hand, face_up = state.hands[seat], state.face_up[seat]
        held, shown = hand.kinds_among(ALL_KINDS), face_up.kinds_among(ALL_KINDS)
        kinds, on_table = min(len(held), 8), state.cards_left(seat) - int(hand.size)
        facts = [start + HELD + self.grades[card] * 3 + min(hand[card], 3) - 1 for card in held]
        for card in shown:
            facts.append(start + FACE_UP + self.grades[card] * 2 + int(kinds == 0))
        facts.append(start + SHAPE + kinds * 7 + on_table)
        facts.append(start + SAFETY + kinds * 4 + min(hand.count_among(self.anywhere), 3))
        facts.append(start + SIZE + min(hand.size // 2, 11))
        facts.append(start + FACE_UP_KINDS + len(shown))
        if seat == state.turn:
            facts.append(start + TO_MOVE + min(kinds, 3) * 7 + on_table)
        return facts

    def chance(self, state: KaboomState, seat: int) -> float:
        own = everyone = 0.0
        for each in range(state.players):
            strength = 0.0
            for fact in self.facts(state, each):
                strength += self.weights[fact]
            odds = exp(strength)
            everyone += odds
            if each == seat:
                own = odds
        return own / everyone


@lru_cache(maxsize=256)
def value_for(powers: Powers, players: int) -> KaboomValue:
    return KaboomValue(powers, weights_for(players)["value"])
