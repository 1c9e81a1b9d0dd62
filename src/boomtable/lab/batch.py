"""The piece of work that goes to a worker, and what any crew of workers can do."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from boomtable.games.errors import BoomtableError
from boomtable.lab.entrants import behind
from boomtable.lab.findings import Findings
from boomtable.lab.result import PackedRow


class Summable(Protocol):
    @property
    def games(self) -> int: ...

    def __add__(self, other: Self, /) -> Self: ...


Result = TypeVar("Result", bound=Summable)


@dataclass(frozen=True)
class Kept:
    """What is kept of each game besides its sums. It travels back, so workers need no disk."""

    games: int
    """In the whole run."""
    records: dict[str, str] | None = None
    """Each file's name and text."""
    rows: list[PackedRow] | None = None


class Series(Protocol[Result]):
    """A :class:`Trial`, :class:`Pairing`, :class:`Sweep` or :class:`Tournament`."""

    bots: Sequence[str]
    _games_at_once: int = 1
    """How many games each of the numbers that ``_play`` is given stands for."""

    def _prefixes(self) -> list[str]:
        """How the paths of its records begin, within their folder."""

    def _recorded(self, games: int) -> int:
        """How many records have each of those beginnings, in a run of so many games."""
        return games

    def _play(self, numbers: range, kept: Kept) -> Result: ...

    def _findings(self, result: Result, /) -> Findings: ...


@dataclass(frozen=True)
class Played(Generic[Result]):
    result: Result
    kept: Kept
    seconds: float


# An error is handed back like a result, so that no worker logs it or tries again.
Answer = Played[Any] | BoomtableError


@dataclass(frozen=True)
class Batch:
    series: Series[Any]
    numbers: range
    games: int
    recorded: bool
    listed: bool

    def play(self) -> Answer:
        start = time.perf_counter()
        kept = Kept(self.games, {} if self.recorded else None, [] if self.listed else None)
        try:
            for name in self.series.bots:
                behind(name)  # so that one that this worker cannot load stops the run at once
            result = self.series._play(self.numbers, kept)
        except BoomtableError as error:
            return error
        return Played(result, kept, time.perf_counter() - start)


class Crew(Protocol):
    def room(self) -> int:
        """How many batches may be out at once."""

    def give(self, batch: Batch) -> None: ...

    def collect(self) -> Answer:
        """Wait for any one batch."""

    def close(self) -> None:
        """Give up whatever is still out."""


class Alone:
    """The crew of one: this process."""

    def room(self) -> int:
        return 1

    def give(self, batch: Batch) -> None:
        self._batch = batch

    def collect(self) -> Answer:
        return self._batch.play()

    def close(self) -> None:
        pass
