"""A result in figures and words, once, for the terminal, for JSON and for the report."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import isinf

from boomtable.lab.intervals import Estimate

# The headings of sections. In lower case, with underscores, they are keys in JSON.
BOTS, SEATS = "Wins by bot", "Wins by seat"
LIMIT, AVERAGES = "At the move limit", "In each game"
RATINGS, MATCHES = "Ratings", "Games won against"
INTERVAL = "95% interval"
PLAYERS = "players"
"""What a sweep calls the number of players, where it takes the place of a rule."""


@dataclass(frozen=True)
class Line:
    label: str
    estimate: Estimate
    """The figure itself, or in a comparison its change."""
    cells: dict[str, str]
    """By column."""
    verdict: str = ""
    clear: bool = False
    base: float = 0
    """In a comparison, the figure without the rule."""
    even: float | None = None
    """What a share of the wins is judged against: the share if all seats were equal."""


@dataclass
class Findings:
    title: str
    setup: list[str]
    lengths: dict[str, Counter[int]]
    """For each way that the game was played."""
    fair_share: float | None
    """What each bot or seat would win if all were equal. A comparison has none."""
    sections: dict[str, list[Line]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    matches: dict[str, dict[str, float | None]] = field(default_factory=dict)
    """In a tournament: the share of their games that each bot won against each other."""
    points: Sequence[Mapping[str, object]] = ()
    """In a sweep: the swept values for each line of every section."""

    def tables(self) -> dict[str, list[Line]]:
        """With the matches, whose rivals go by rank, since their names would be too wide."""
        tables = dict(self.sections)
        for rank, (name, row) in enumerate(self.matches.items(), 1):
            shares = enumerate(row.values(), 1)
            cells = {f"{at}.": "" if it is None else f"{it:.0%}" for at, it in shares}
            line = Line(f"{rank}. {name}", self.estimates()[name], cells)
            tables.setdefault(MATCHES, []).append(line)
        return tables

    def estimates(self) -> dict[str, Estimate]:
        return {line.label: line.estimate for lines in self.sections.values() for line in lines}


def share_cells(count: int, share: Estimate) -> dict[str, str]:
    return {"Games": str(count), "Share": f"{share.value:.1%}", INTERVAL: span(share, ".1%")}


def judged(label: str, wins: int, share: Estimate, even: float) -> Line:
    """A share of the wins, against an even one."""
    side = share.side_of(even)
    cells = share_cells(wins, share) | {"Even": f"{even:.1%}"}
    verdict = ("no clear gap", "clearly above", "clearly below")[side]
    return Line(label, share, cells, verdict, side != 0, even=even)


def as_cell(value: object) -> str | int | None:
    return value if isinstance(value, str | int | None) else json.dumps(value)


def spell(rules: Mapping[str, object]) -> str:
    return ", ".join(
        f"{name}={'null' if value is None else as_cell(value)}" for name, value in rules.items()
    )


def span(estimate: Estimate, style: str) -> str:
    if isinf(estimate.high):
        return "unknown"
    return f"{estimate.low:{style}} to {estimate.high:{style}}"


def percentile(lengths: Counter[int], percent: int) -> int:
    """The least length that this many games in a hundred do not exceed."""
    wanted, seen = percent * lengths.total(), 0
    for length in sorted(lengths):
        seen += 100 * lengths[length]
        if seen >= wanted:
            break
    return length
