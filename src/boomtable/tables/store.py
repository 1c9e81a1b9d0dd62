"""What a table needs of the place where its log is kept, and the ways in which that may fail."""

from typing import Protocol

from boomtable.games.errors import BoomtableError, said
from boomtable.sentences import say
from boomtable.tables.refusal import RefusalError


class StoreError(Exception):
    """The store could not do it. The message is for the store's owner."""

    def refusal(self) -> RefusalError:
        """The same, as told to a player."""
        return RefusalError("not-saved", say("refusal-not-saved"), 503)


class ConflictError(StoreError):
    """An entry is not the next in its table's log."""


class DoubtError(StoreError):
    """The entries were sent and no answer came, so they may have been saved."""

    def refusal(self) -> RefusalError:
        sentence = say("refusal-maybe-saved")
        return RefusalError("maybe-saved", sentence, 503)


def as_refusal(error: BoomtableError | StoreError) -> RefusalError:
    if isinstance(error, StoreError):
        return error.refusal()
    return error if isinstance(error, RefusalError) else RefusalError(error.code, said(error), 400)


class LogStore(Protocol):
    """An append-only log for each table's code. Every call may raise :class:`StoreError`."""

    shared: bool
    """Whether other nodes may be writing to it too."""

    async def append(self, code: str, first: int, bodies: list[bytes]) -> None:
        """Keep all of these entries, numbered from ``first``, or none."""

    async def load(self, code: str) -> list[str]:
        """A table's entries in order. There are none if there is no such table."""

    async def lengths(self, codes: list[str]) -> list[int]: ...

    async def unused(self, seconds: float) -> list[str]:
        """The codes of the tables that have not changed for so long."""

    async def expire(self, seconds: float, codes: list[str]) -> None:
        """Delete these tables, but none that has changed in that time."""


class MemoryStore:
    """For tables that need not outlast their process."""

    shared = False

    def __init__(self) -> None:
        self._logs: dict[str, list[str]] = {}

    async def append(self, code: str, first: int, bodies: list[bytes]) -> None:
        if first != len(self._logs.get(code, [])):
            raise ConflictError(f"Entry {first} is not the next for table {code}.")
        self._logs.setdefault(code, []).extend(body.decode() for body in bodies)

    async def load(self, code: str) -> list[str]:
        return self._logs.get(code, []).copy()

    async def lengths(self, codes: list[str]) -> list[int]:
        return [len(self._logs.get(code, [])) for code in codes]

    async def unused(self, seconds: float) -> list[str]:
        return []

    async def expire(self, seconds: float, codes: list[str]) -> None:
        pass
