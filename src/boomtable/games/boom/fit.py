"""What goes on each count in Boom, worked out once."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from boomtable.games.boom.moves import (
    BOOM,
    PAUSE,
    PLAY_BOOM,
    PLAY_NUMBER,
    PLAY_PAUSE,
    PLAY_SHELTER,
    PLAY_WILD,
    SHELTER,
    WILD,
)
from boomtable.games.hand import Hand, mask_of
from boomtable.games.move import Move

if TYPE_CHECKING:
    from mypy_extensions import i64

NUMBERS: Final = [1, 2, 3, 4, 5]
# A mix is the kinds of card in a hand. Dividing its mask by this leaves a different remainder for
# each mix that five cards can make, so the remainder can index a list.
MIXES: Final = 511


class Fit:
    """The numbers that go on a count, and as a mask, all the cards that do."""

    def __init__(self, numbers: list[int], boom: bool, shelter: bool) -> None:
        self.numbers = numbers
        self.boom = boom
        self.shelter = shelter
        # Some number always fits, so a Wild always does.
        specials = [WILD, PAUSE] + [BOOM] * boom + [SHELTER] * shelter
        self.cards: i64 = mask_of([number - 1 for number in numbers] + specials)
        self._plays: list[list[Move] | None] = [None] * MIXES

    def plays(self, hand: Hand) -> list[Move]:
        """Hands with the same kinds of card that fit share one list: do not change it."""
        mix = (hand.held() & self.cards) % MIXES
        moves = self._plays[mix]
        if moves is None:
            moves = self._plays[mix] = self._list_plays(hand)
        return moves

    def _list_plays(self, hand: Hand) -> list[Move]:
        moves: list[Move] = []
        for number in self.numbers:
            if hand[number - 1]:
                moves.append(PLAY_NUMBER[number - 1])
            if hand[WILD]:
                moves.append(PLAY_WILD[number - 1])
        if hand[BOOM] and self.boom:
            moves.append(PLAY_BOOM)
        if hand[SHELTER] and self.shelter:
            moves.append(PLAY_SHELTER)
        if hand[PAUSE]:
            moves.append(PLAY_PAUSE)
        return moves


def _unsheltered(count: int, numbers: list[int]) -> Fit:
    return Fit(numbers, boom=count == 1, shelter=count <= 2)


# By count.
ANY_NUMBER: Final = [_unsheltered(count, NUMBERS) for count in range(6)]
NEIGHBOURS: Final = [
    _unsheltered(count, [n for n in NUMBERS if abs(n - count) == 1]) for count in range(6)
]
ONE_ABOVE: Final = [Fit([count + 1], boom=False, shelter=False) for count in range(6)]
