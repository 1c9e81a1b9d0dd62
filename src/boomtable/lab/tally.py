"""What came of some games."""

from collections import Counter
from dataclasses import dataclass, field
from operator import add, mul
from typing import NamedTuple, TypeVar

from boomtable.lab.findings import AVERAGES, INTERVAL, share_cells, span
from boomtable.lab.intervals import Estimate, mean, wilson
from boomtable.lab.result import Presented

Key = TypeVar("Key")


@dataclass(frozen=True)
class Tally(Presented):
    """Whole numbers only, so that tallies add up to the same result in any order."""

    games: int
    unfinished: int
    moves: int
    wins: tuple[int, ...]
    """For each bot, wherever it sat."""
    seat_wins: tuple[int, ...]
    """For each seat, whoever sat there."""
    figures: dict[str, int]
    """The game's own totals, as in ``{"pickups": 148}``."""
    lengths: Counter[int] = field(repr=False)
    """How many games took each number of moves. The limit on moves bounds its size."""
    _squares: tuple[int, ...] = field(default=(), repr=False)
    """Each of its :func:`counts`, squared game by game and summed, for the intervals."""

    @property
    def intervals(self) -> dict[str, Estimate]:
        """Each bot's and seat's share of the wins, and each average, by its printed name."""
        return self._findings().estimates()

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.unfinished + other.unfinished,
            self.moves + other.moves,
            add_rows(self.wins, other.wins),
            add_rows(self.seat_wins, other.seat_wins),
            {name: count + other.figures[name] for name, count in self.figures.items()},
            add_counts(self.lengths, other.lengths),
            add_rows(self._squares, other._squares),
        )


def counts(tally: Tally) -> tuple[int, ...]:
    """Everything that is measured, in one row."""
    return (*tally.wins, *tally.seat_wins, tally.unfinished, tally.moves, *tally.figures.values())


def tally_of(games: list[list[int]], players: int, figures: list[str]) -> Tally:
    """The sum of some games, each given as its :func:`counts`."""
    columns = list(zip(*games, strict=True))
    sums = tuple(map(sum, columns))
    unfinished, moves, *totals = sums[2 * players :]
    return Tally(
        len(games),
        unfinished,
        moves,
        sums[:players],
        sums[players : 2 * players],
        dict(zip(figures, totals, strict=True)),
        Counter(columns[2 * players + 1]),
        tuple(sum(map(mul, column, column)) for column in columns),
    )


class Measure(NamedTuple):
    section: str
    label: str
    place: int
    """In a tally's counts, and in their squares."""


def measured(measure: Measure, tally: Tally) -> tuple[Estimate, dict[str, str]]:
    count = counts(tally)[measure.place]
    if measure.section != AVERAGES:
        share = wilson(count, tally.games)
        return share, share_cells(count, share)
    average = mean(count, tally._squares[measure.place], tally.games)
    average = average._replace(low=max(0.0, average.low))
    return average, {"Average": f"{average.value:.2f}", INTERVAL: span(average, ".2f")}


def add_rows(ours: tuple[int, ...], theirs: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(add, ours, theirs))


def add_counts(many: Counter[Key], few: Counter[Key]) -> Counter[Key]:
    """Far quicker than +, which visits every key of both in Python."""
    total = many.copy()
    total.update(few)
    return total
