"""What a table announces, and subscribing to it. A ``key`` is the hash of a player's token.

A subscriber is called on one node, after the event is saved, and no move waits for it. If that node
dies before every subscriber has returned, they are all called again with an equal event. So they
are if one raises ``StoreError``. Any other failure is logged, and is that subscriber's own loss.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from boomtable.protocol import Result
from boomtable.tables.store import StoreError

logger = logging.getLogger(__name__)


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
    family: str | None = None
    """The code of the family whose table it is."""
    members: list[str | None] = field(default_factory=list)
    """At a family's table: the ids of those who played, by the same seats."""


@dataclass(frozen=True, slots=True)
class Expiring:
    """A slow table will be deleted at this time, in seconds since 1970, unless it changes."""

    code: str
    keys: list[str]
    expires: int


@dataclass(frozen=True, slots=True)
class AskedToTable:
    """A member has asked others to a family's table."""

    code: str
    people: list[str]
    """The ids of the persons."""
    by: str
    family: str
    """Its name."""
    game: str
    entry: int


Event = TurnDue | GameEnded | Expiring | AskedToTable
Subscriber = Callable[[Event], Awaitable[None]]

LONGEST_CALL = 60.0
"""Seconds. The same table's later events wait for a subscriber."""


class Events:
    def __init__(self) -> None:
        self.subscribers: list[Subscriber] = []
        self.from_every_table = False

    def subscribe(self, subscriber: Subscriber, every_table: bool = True) -> None:
        """Call this before the event loop next runs, or what is overdue may go unheard.

        Slow tables and families' tables always announce. The rest do so only if someone wants to
        hear of ``every_table``, since it costs them a reminder for each game.
        """
        self.subscribers.append(subscriber)
        self.from_every_table |= every_table

    async def announce(self, events: list[Event]) -> None:
        if not all(await asyncio.gather(*(_tell(each, events) for each in self.subscribers))):
            raise StoreError("A subscriber could not save an event.")


async def _tell(subscriber: Subscriber, events: list[Event]) -> bool:
    for event in events:
        try:
            async with asyncio.timeout(LONGEST_CALL):
                await subscriber(event)
        except StoreError:
            return False
        except Exception:
            facts = {"event": "subscriber-failed", "table": event.code}
            logger.exception("A subscriber failed at table %s.", event.code, extra=facts)
    return True
