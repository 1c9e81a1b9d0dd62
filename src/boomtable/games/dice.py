"""Seeded randomness for shuffles, bots and search."""

from __future__ import annotations

from hashlib import blake2b
from struct import unpack
from typing import TYPE_CHECKING, Final, TypeVar

if TYPE_CHECKING:
    from mypy_extensions import i64

T = TypeVar("T")
MASK: Final = 0xFFFFFFFF


class Dice:
    """Chris Doty-Humphrey's sfc32 generator.

    ``random.Random`` does not promise the same shuffle on every version of Python, and is slow to
    seed and to copy, which bots and search do for every move. This is four integers.
    Live tables do not shuffle with it: their decks must be unguessable as well as repeatable.
    """

    def __init__(self, a: i64, b: i64, c: i64, counter: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.counter = counter

    def __reduce__(self) -> tuple[object, ...]:
        return Dice, (self.a, self.b, self.c, self.counter)

    def copy(self) -> Dice:
        return Dice(self.a, self.b, self.c, self.counter)

    def word(self) -> int:
        """The next 32 random bits."""
        b, c = self.b, self.c
        result = (self.a + b + self.counter) & MASK
        self.counter = (self.counter + 1) & MASK
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & MASK
        self.c = (((c << 21) | (c >> 11)) + result) & MASK
        return result

    def below(self, limit: int) -> int:
        """A whole number from 0 to ``limit - 1``, each equally likely."""
        bound: i64 = limit
        while True:
            word: i64 = self.word()
            number = word % bound
            if word - number + bound - 1 <= MASK:  # the last, short run would favour low numbers
                return number

    def fraction(self) -> float:
        """A number strictly between 0 and 1."""
        return (self.word() + 0.5) / 4294967296.0

    def shuffle(self, cards: list[T]) -> None:  # as list[int], each card would be unboxed
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]


def seeded(*parts: int | str) -> Dice:
    """Dice for one purpose, as in ``seeded(seed, "deck")``. Other parts give unrelated rolls."""
    digest = blake2b(repr(parts).encode(), digest_size=12).digest()
    a, b, c = unpack("<3I", digest)
    return Dice(a, b, c, 1)
