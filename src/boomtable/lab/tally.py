"""What came of some games."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tally:
    """Whole numbers only, so that tallies add up to the same result in any order."""

    games: int
    unfinished: int
    moves: int
    wins: tuple[int, ...]
    """For each bot, wherever it sat."""

    @classmethod
    def empty(cls, bots: int) -> "Tally":
        return cls(0, 0, 0, (0,) * bots)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.unfinished + other.unfinished,
            self.moves + other.moves,
            tuple(ours + theirs for ours, theirs in zip(self.wins, other.wins, strict=True)),
        )
