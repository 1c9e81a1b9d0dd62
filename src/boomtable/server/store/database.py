"""What a kind of database must supply to be a store."""

from typing import NamedTuple, Protocol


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

    def unused(self, before: int) -> list[str]:
        """The codes of the tables that were last saved before this time."""

    def expire(self, before: int, codes: list[str]) -> None:
        """Delete those of these tables that are still unused."""

    def probe(self) -> None:
        """Make a small write, to learn whether moves could be saved."""

    def close(self) -> None: ...
