"""What a table announces, once it is saved. A ``key`` is the hash of a player's token."""

from dataclasses import dataclass
from typing import Protocol

from boomtable.protocol import Result


@dataclass(frozen=True, slots=True)
class TurnDue:
    """A slow table has begun to wait for someone."""

    code: str
    key: str
    entry: int
    """The number of the log's entry with which the turn began, which tells it from their others."""


@dataclass(frozen=True, slots=True)
class GameEnded:
    code: str
    result: Result
    keys: list[str | None]
    """By the result's seats. A bot has none."""


@dataclass(frozen=True, slots=True)
class Expiring:
    """A slow table will be deleted at this time, in seconds since 1970, unless it changes."""

    code: str
    keys: list[str]
    expires: int


Event = TurnDue | GameEnded | Expiring


class Audience(Protocol):
    @property
    def listening(self) -> bool: ...

    async def announce(self, events: list[Event]) -> None:
        """If it raises ``StoreError``, they are announced again later."""
