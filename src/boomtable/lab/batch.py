"""The piece of work that goes to a worker, and what any crew of workers can do."""

import time
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import Any, Generic, Protocol, Self, TypeVar

from boomtable.games.errors import BoomtableError


class Summable(Protocol):
    @property
    def games(self) -> int: ...

    def __add__(self, other: Self, /) -> Self: ...


Result = TypeVar("Result", bound=Summable)
Result_co = TypeVar("Result_co", bound=Summable, covariant=True)


class Series(Protocol[Result_co]):
    """A :class:`Trial` or a :class:`Pairing`."""

    def _play(self, number: int, records: dict[str, str] | None) -> Result_co: ...


@dataclass(frozen=True)
class Played(Generic[Result]):
    result: Result
    records: dict[str, str]
    """Each file's name and text. They travel back, so workers need no shared disk."""
    seconds: float


# An error is handed back like a result, so that no worker logs it or tries again.
Answer = Played[Any] | BoomtableError


@dataclass(frozen=True)
class Batch:
    series: Series[Any]
    numbers: range
    recorded: bool

    def play(self) -> Answer:
        start = time.perf_counter()
        records: dict[str, str] = {}
        kept = records if self.recorded else None
        try:
            result = reduce(add, (self.series._play(number, kept) for number in self.numbers))
        except BoomtableError as error:
            return error
        return Played(result, records, time.perf_counter() - start)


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
