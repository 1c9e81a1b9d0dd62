"""What a kind of database must supply to be a store, and the ways in which it may fail."""

from collections.abc import Set
from typing import NamedTuple, Protocol

from boomtable.tables.refusal import RefusalError

EXPIRE_AT_ONCE = 100  # tables; moves are waiting


class StoreError(Exception):
    """The store could not do it. The message is for the server's owner."""

    def refusal(self) -> RefusalError:
        """The same, as told to a player."""
        return RefusalError(
            "not-saved", "The server cannot save just now, so that was not done. Try again.", 503
        )


class ConflictError(StoreError):
    """A row is not the next in its table's log."""


class DoubtError(StoreError):
    """The rows were sent and no answer came, so they may have been saved."""

    def refusal(self) -> RefusalError:
        sentence = "The server lost its database while saving. That may or may not have been done."
        return RefusalError("maybe-saved", sentence, 503)


class Row(NamedTuple):
    code: str
    number: int
    saved_at: int
    body: str


class Database(Protocol):
    """It is used from one thread, and raises :class:`StoreError`."""

    name: str
    """For its owner to know it by. It holds no password."""
    shared: bool
    """Whether other nodes may be writing to it too."""

    def insert(self, rows: list[Row]) -> None:
        """Save all the rows durably, or none. Those of one table come together and in order."""

    def load(self, code: str) -> list[str]: ...

    def lengths(self, codes: list[str]) -> list[int]:
        """How many entries each of these tables has."""

    def expire(self, before: int, keep: Set[str]) -> int:
        """Delete a few tables last saved before this time, but none to keep. Returns how many."""

    def probe(self) -> None:
        """Make a small write, to learn whether moves could be saved."""

    def close(self) -> None: ...
