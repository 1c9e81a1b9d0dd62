"""What a kind of database must supply to be a store."""

from collections.abc import Set
from typing import NamedTuple, Protocol

EXPIRE_AT_ONCE = 100  # tables; moves are waiting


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
