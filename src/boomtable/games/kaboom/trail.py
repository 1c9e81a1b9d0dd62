"""What anyone watching could remember of a game that is not getting anywhere.

A trail lasts until a card is drawn, is cleared or leaves the table, after which no position can
come again. Until then, hands change only by cards that everyone sees. Marks are linear in the
hands, so whether two of them are equal never depends on a hidden card.
"""

from typing import Final

from boomtable.games.hand import Hand
from boomtable.games.pickles import fields_of, restore

LONGEST: Final = 400  # moves
PRIME: Final = 2**30 - 35
STEP: Final = 48_271_003
WEIGHTS: Final = [pow(STEP, 3 * seat, PRIME) for seat in range(8)]


def chained(mark: int, part: int) -> int:
    return (mark * STEP + part) % PRIME


def mark_of(hand: Hand) -> int:
    high, low = hand.fingerprint()
    return (high * STEP + low) % PRIME


class Trail:
    def __init__(self) -> None:
        self.moves: list[str] = []
        self.makers: list[int] = []  # for each move, a mark of its seat and of what that held
        self.positions: list[int] = []  # and one of where it led
        self.drift = 0  # a mark of how all the hands have changed
        self.repeats = 0

    def add(self, seat: int, move: str, held: int, holds: int, facts: int) -> None:
        """A move, the marks of its maker's hand before and after, and the rest of where it led."""
        self.drift = (self.drift + (holds - held) * WEIGHTS[seat]) % PRIME
        position = chained(self.drift, facts)
        self.repeats = max(self.repeats, self.positions.count(position))
        self.moves.append(move)
        self.makers.append(chained(held, seat))
        self.positions.append(position)
        if len(self.moves) > LONGEST:
            del self.moves[0], self.makers[0], self.positions[0]

    def tried(self, seat: int, held: int) -> list[str]:
        """The moves that a seat has made while it held the same cards."""
        maker = chained(held, seat)
        return [self.moves[at] for at in range(len(self.moves)) if self.makers[at] == maker]

    def recall(self, seat: int, held: int, tried: list[str], repeats: int) -> None:
        """Take on as much of a trail as a view tells."""
        self.moves = tried.copy()
        self.makers = [chained(held, seat)] * len(tried)
        self.positions = [-1] * len(tried)
        self.repeats = repeats

    def clear(self) -> None:
        if self.moves or self.repeats:
            self.moves, self.makers, self.positions = [], [], []
            self.drift = self.repeats = 0

    def copy_to(self, twin: "Trail") -> None:
        if self.moves:
            twin.moves = self.moves.copy()
            twin.makers = self.makers.copy()
            twin.positions = self.positions.copy()
        twin.drift = self.drift
        twin.repeats = self.repeats

    def __reduce__(self) -> tuple[object, ...]:
        return Trail, (), self.__getstate__()

    def __getstate__(self) -> dict[str, object]:
        return fields_of(self)

    def __setstate__(self, saved: dict[str, object]) -> None:
        restore(self, saved)
