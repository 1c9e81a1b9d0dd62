"""What came of some games."""

from collections import Counter
from dataclasses import dataclass
from operator import add


@dataclass(frozen=True)
class Tally:
    """Whole numbers only, so that tallies add up to the same result in any order."""

    games: int
    unfinished: int
    moves: int
    wins: tuple[int, ...]
    """For each bot, wherever it sat."""
    seat_wins: tuple[int, ...]
    """For each seat, whoever sat there."""
    figures: tuple[int, ...]
    """For each of the box's figures, how often it happened."""
    squares: tuple[int, ...]
    """Each of ``counts()``, squared game by game and summed. The intervals come from these."""
    lengths: Counter[int]
    """How many games took each number of moves. The limit on moves bounds its size."""

    @classmethod
    def of_one(
        cls,
        unfinished: int,
        moves: int,
        wins: tuple[int, ...],
        seat_wins: tuple[int, ...],
        figures: tuple[int, ...],
    ) -> "Tally":
        squares = tuple(count**2 for count in (*wins, *seat_wins, unfinished, moves, *figures))
        return cls(1, unfinished, moves, wins, seat_wins, figures, squares, Counter([moves]))

    def counts(self) -> tuple[int, ...]:
        """Everything that is measured, in one row."""
        return (*self.wins, *self.seat_wins, self.unfinished, self.moves, *self.figures)

    def __add__(self, other: "Tally") -> "Tally":
        lengths = self.lengths.copy()
        lengths.update(other.lengths)  # far quicker than +, which visits every length in Python
        return Tally(
            self.games + other.games,
            self.unfinished + other.unfinished,
            self.moves + other.moves,
            add_rows(self.wins, other.wins),
            add_rows(self.seat_wins, other.seat_wins),
            add_rows(self.figures, other.figures),
            add_rows(self.squares, other.squares),
            lengths,
        )


def add_rows(ours: tuple[int, ...], theirs: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(add, ours, theirs))
