"""Lists of moves that have been worked out before, since the same few cards keep coming up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from boomtable.games.compiler_hints import mypyc_attr
from boomtable.games.move import Move

if TYPE_CHECKING:
    from mypy_extensions import i64

SLOTS: Final = 4093  # a prime


@mypyc_attr(acyclic=True, free_list_len=1)
class Offer:
    def __init__(self, cards: i64, terms: i64, moves: list[Move]) -> None:
        self.cards = cards
        self.terms = terms
        self.moves = moves


class Offers:
    """Each list is found by two numbers, which together must settle what is in it.

    A new list takes the slot of an older one, so the memory is bounded. A dict would not do:
    making its key takes compiled code as long as making the list.
    """

    def __init__(self) -> None:
        self.slots = [Offer(-1, -1, [])] * SLOTS

    def find(self, cards: i64, terms: i64) -> list[Move] | None:
        offer = self.slots[(cards + 3 * terms) % SLOTS]
        return offer.moves if offer.cards == cards and offer.terms == terms else None

    def keep(self, cards: i64, terms: i64, moves: list[Move]) -> list[Move]:
        self.slots[(cards + 3 * terms) % SLOTS] = Offer(cards, terms, moves)
        return moves
