"""A hand of cards, as a count for each."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, TypeVar

from boomtable.games.compiler_hints import mypyc_attr

if TYPE_CHECKING:
    from mypy_extensions import i64  # a plain int in Python, and a machine word when compiled

T = TypeVar("T")
_NUMBERS: Final = list(range(15))
ALL_KINDS: Final = (1 << 60) - 1
"""The mask of every card."""


@mypyc_attr(acyclic=True, free_list_len=1)  # so that making one costs next to nothing
class Hand:
    """``hand[card]`` is how many of that card it holds.

    The counts share one integer, four bits each, since compiled code reads and copies that several
    times faster than a list. So a game may have 15 kinds of card, and a hand 15 of each.
    Nothing checks that as cards move: tests/rules/test_hand.py shows that no game can pass it.
    """

    def __init__(self, counts: i64 = 0, seen: i64 = 0, size: i64 = 0) -> None:
        self.counts = counts
        self._seen = seen
        self.size = size

    def __getitem__(self, card: i64) -> i64:
        return self.counts >> 4 * card & 15

    def known(self, card: i64) -> i64:
        """How many of a card everyone saw go in, and must still be there."""
        return self._seen >> 4 * card & 15

    def seen(self) -> Hand:
        """Just the cards that everyone saw go in."""
        return Hand(self._seen, self._seen, _count(self._seen))

    def kinds_among(self, mask: i64) -> list[int]:
        """Each card that it holds of those in a :func:`mask_of`, once, lowest first."""
        kinds: list[int] = []
        counts, card = self.counts & mask, 0
        while counts:
            if counts & 15:
                kinds.append(card)
            counts >>= 4
            card += 1
        return kinds

    def held(self) -> i64:
        """The :func:`mask_of` the cards that it holds."""
        return 15 * _one_of_each(self.counts)

    def kinds(self) -> i64:
        """How many different cards it holds."""
        return _count(_one_of_each(self.counts))

    def holds_any(self, mask: i64) -> bool:
        return self.counts & mask != 0

    def count_among(self, mask: i64) -> i64:
        return _count(self.counts & mask)

    def total(self) -> i64:
        """The sum of its cards' numbers."""
        total: i64 = 0
        counts = self.counts
        card: i64 = 0
        while counts:
            total += card * (counts & 15)
            counts >>= 4
            card += 1
        return total

    def gain(self, card: i64, seen: bool) -> None:
        self.counts += 1 << 4 * card
        self.size += 1
        if seen:
            self._seen += 1 << 4 * card

    def gain_all(self, cards: Hand) -> None:
        """Take in cards that everyone sees."""
        self.counts += cards.counts
        self._seen += cards.counts
        self.size += cards.size

    def lose(self, card: i64, count: i64) -> None:
        """Take cards out, for all to see. What is known changes only on such public facts."""
        known = self.known(card)
        self.counts -= count << 4 * card
        self._seen -= (count if count < known else known) << 4 * card
        self.size -= count

    def lose_all(self, cards: Hand) -> None:
        """Only for a stock of cards, since it leaves what is known as it was."""
        self.counts -= cards.counts
        self.size -= cards.size

    def cards(self) -> list[int]:
        """Lowest first."""
        return _spread(self.counts, _NUMBERS)

    def hidden_cards(self) -> list[int]:
        return _spread(self.counts - self._seen, _NUMBERS)

    def spell(self, names: list[str]) -> list[str]:
        return _spread(self.counts, names)

    def spell_known(self, names: list[str]) -> list[str]:
        return _spread(self._seen, names)

    def fingerprint(self) -> tuple[int, int]:
        """For a hash. In two halves, since a page's Python folds a longer number onto itself."""
        return self.counts >> 30, self.counts & (1 << 30) - 1

    def replace_hidden(self, cards: list[int]) -> None:
        """Hold these in place of the cards that nobody else has seen."""
        self.counts = self._seen + pack(cards)

    def copy(self) -> Hand:
        return Hand(self.counts, self._seen, self.size)

    def __reduce__(self) -> tuple[object, ...]:
        return Hand, (self.counts, self._seen, self.size)


def hand_of(cards: list[int], known: list[int]) -> Hand:
    """A hand of ``cards``, of which everyone has seen the ``known`` ones."""
    return Hand(pack(cards), pack(known), len(cards))


def pack(cards: list[int]) -> i64:
    """A count of each card, as a hand holds them."""
    counts: i64 = 0
    for each in cards:
        card: i64 = each
        counts += 1 << 4 * card
    return counts


def mask_of(cards: list[int]) -> int:
    """All four bits of each of these different cards, so ``counts & mask`` keeps just them."""
    return 15 * pack(cards)


def in_mask(card: i64, mask: i64) -> bool:
    return mask >> 4 * card & 1 != 0


def lowest(counts: i64) -> i64:
    """The lowest card in some counts or in a mask."""
    return (int(counts & -counts).bit_length() - 1) >> 2


def lowest_bit(bits: i64) -> i64:
    """The place of the lowest bit that is set, or -1 if none is."""
    return int(bits & -bits).bit_length() - 1


def _one_of_each(counts: i64) -> i64:
    counts |= counts >> 2
    return (counts | counts >> 1) & 0x0111111111111111


def _count(counts: i64) -> i64:
    """Neighbouring counts are added into bytes, whose sum is the remainder on dividing by 255."""
    return ((counts & 0x0F0F0F0F0F0F0F0F) + (counts >> 4 & 0x0F0F0F0F0F0F0F0F)) % 255


def _spread(counts: int, labels: list[T]) -> list[T]:
    cards: list[T] = []
    while counts:
        highest = (counts.bit_length() - 1) >> 2
        cards.append(labels[highest])
        counts -= 1 << 4 * highest
    cards.reverse()
    return cards
