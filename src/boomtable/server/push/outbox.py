"""Sending the letters in the store, each by one node, and again after a passing failure.

A node claims a letter by putting it off, and keeps doing so while it sends. If the node dies, the
letter falls due again. Each is sent in a task of its own, so that none waits for another.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from boomtable.server.push.records import Letter, Records
from boomtable.service.rates import HOUR
from boomtable.tables.environment import Environment
from boomtable.tables.store import StoreError
from boomtable.tables.timers import Alarm, spawn

log = logging.getLogger(__name__)

# Seconds.
CLAIM = 6
POLL = 2
LAST_CHANCE = 1
"""For what is being sent when the server is stopped."""

AT_ONCE = 50
MOST_FOR_A_SERVICE = 100
MOST_TRIES = 36
"""The wait doubles from a second to an hour, so these last a day."""


class LaterError(Exception):
    """It may work another time. The service may have said how many ``seconds`` to wait."""

    def __init__(self, reason: str, seconds: int = 0) -> None:
        super().__init__(reason)
        self.seconds = seconds


class Sending(NamedTuple):
    letter: Letter
    service: str | None
    task: asyncio.Task[None]


class Outbox:
    def __init__(
        self,
        records: Records,
        environment: Environment,
        send: Callable[[Letter], Awaitable[None]],
        service_of: Callable[[str], str | None],
    ) -> None:
        self._records, self._send, self._service_of = records, send, service_of
        self._clock, self._calendar = environment.clock, environment.calendar
        self._sending: dict[tuple[str, str], Sending] = {}
        self._reading: asyncio.Task[None] | None = None
        self._stirred = False
        self._renew_at = 0.0
        self._alarm = Alarm(self._clock, self._ring)
        self._stir()

    async def put(self, letter: Letter) -> None:
        await self._records.queue(letter)
        self._stir()

    async def close(self) -> None:
        self._alarm.scrap()
        if self._reading:
            self._reading.cancel()
        if tasks := [each.task for each in self._sending.values()]:
            await asyncio.wait(tasks, timeout=LAST_CHANCE)
        for task in tasks:
            task.cancel()

    def _stir(self) -> None:
        self._stirred = True
        self._alarm.set(self._clock.time())

    def _ring(self, _: float) -> None:
        self._reading = self._reading or spawn(self._read())

    async def _read(self) -> None:
        self._stirred = False
        sleep: float = POLL
        try:
            with suppress(StoreError):
                await self._renew_claims()
                letters = await self._records.letters(AT_ONCE + len(self._sending))
                dues = [await self._take_up(letter) for letter in letters]
                longest = POLL if self._sending or self._records.shared else HOUR
                sleep = min([longest, *(max(0, due - self._calendar()) for due in dues)])
        finally:
            self._reading = None
            self._alarm.set(self._clock.time() + (0 if self._stirred else sleep))

    async def _renew_claims(self) -> None:
        if self._clock.time() >= self._renew_at:
            self._renew_at = self._clock.time() + POLL / 2
            for each in list(self._sending.values()):
                await self._records.put_off(each.letter, int(self._calendar()) + CLAIM)

    async def _take_up(self, letter: Letter) -> float:
        """Start to send it if it is due, and say when to read the letters again."""
        place, now = (letter.endpoint, letter.code), self._calendar()
        if place in self._sending:  # a later letter must not overtake an earlier one
            return now + POLL
        if now < letter.due:
            return letter.due
        service = self._service_of(letter.endpoint)
        has_room = sum(it.service == service for it in self._sending.values()) < MOST_FOR_A_SERVICE
        # With no room it is still put off, so that the letters for other services are reached.
        if await self._records.claim(letter, int(now) + CLAIM) and has_room:
            self._sending[place] = Sending(letter, service, spawn(self._deliver(letter)))
        return now

    async def _deliver(self, letter: Letter) -> None:
        try:
            with suppress(StoreError):  # the claim runs out, and it is sent again
                if (wait := await self._attempt(letter)) is None:
                    await self._records.discard(letter)
                else:
                    await self._records.put_off(letter, round(self._calendar()) + wait, failed=True)
        finally:
            del self._sending[letter.endpoint, letter.code]
            self._stir()

    async def _attempt(self, letter: Letter) -> int | None:
        """The seconds after which to try again, if at all."""
        facts = {"event": "push-failed", "table": letter.code}
        try:
            await self._send(letter)
        except (LaterError, StoreError) as later:
            asked = later.seconds if isinstance(later, LaterError) else 0
            if letter.tries + 1 < MOST_TRIES:
                return min(HOUR, max(1 << letter.tries, asked))
            log.warning("Gave up on a notification: %s.", later, extra=facts)
        except Exception:
            log.exception("A notification could not be sent.", extra=facts)
        return None
