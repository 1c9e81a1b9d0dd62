"""Subscribing to what tables announce: a turn is due, a game has ended, a table is expiring.

A subscriber is called on one node, after the event is saved, and no move waits for it. If that node
dies before every subscriber has returned, they are all called again with an equal event. So they
are if one raises ``StoreError``. Any other failure is logged, and is that subscriber's own loss.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from boomtable.tables.events import Event
from boomtable.tables.store import StoreError

logger = logging.getLogger(__name__)

Subscriber = Callable[[Event], Awaitable[None]]

LONGEST_CALL = 60.0
"""Seconds. The same table's later events wait for a subscriber."""


class Events:
    def __init__(self) -> None:
        self._subscribers: list[Subscriber] = []

    def subscribe(self, subscriber: Subscriber) -> None:
        """Call this before the event loop next runs, or what is overdue may go unheard."""
        self._subscribers.append(subscriber)

    @property
    def listening(self) -> bool:
        return bool(self._subscribers)

    async def announce(self, events: list[Event]) -> None:
        if not all(await asyncio.gather(*(_tell(each, events) for each in self._subscribers))):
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
