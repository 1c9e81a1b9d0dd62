"""Doing what is due at tables with nobody there: bots' turns, and announcing events.

A save that leaves something to do puts a reminder in the store, in the same commit. The node that
serves the table acts on it at once, and keeps putting it off until all is done. If that node dies,
the reminder becomes overdue, and the first node to claim it carries on.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from boomtable.games.errors import BoomtableError
from boomtable.tables.environment import Environment
from boomtable.tables.events import AskedToTable, Event, Expiring, GameEnded, TurnDue
from boomtable.tables.log.table import Table
from boomtable.tables.log.table_log import TableLog
from boomtable.tables.refusal import table_stopped
from boomtable.tables.running.live import LiveTable
from boomtable.tables.settings import DAY
from boomtable.tables.store import Reminder, StoreError
from boomtable.tables.timers import Alarm, spawn

logger = logging.getLogger(__name__)

# Seconds.
CLAIM = 3
"""How far a node puts off a reminder that it is working on."""
OVERDUE = 5
"""How long the other nodes leave a reminder to the one that serves its table."""
POLL = 2
AFTER_FAILURE = 60
LONGEST_SLEEP = 3600  # the calendar can jump, as when a laptop wakes

AT_ONCE = 50
WARNING = 0.1
"""The part of a table's life that is left when it is said to be expiring."""


class Agenda:
    def __init__(
        self,
        environment: Environment,
        tables: Mapping[str, LiveTable],
        find: Callable[[str], Awaitable[LiveTable]],
    ) -> None:
        self._environment = environment
        self._store = environment.store
        self._tables = tables
        self._find = find
        self._announcing: dict[str, asyncio.Task[None]] = {}
        self._reading: asyncio.Task[None] | None = None
        self._stirred = False
        self._alarm = Alarm(environment.clock, self._ring)
        self.stir()

    def stir(self) -> None:
        """A reminder has changed, so read them again."""
        self._stirred = True
        self._alarm.set(self._environment.clock.time())

    def close(self) -> None:
        self._alarm.scrap()
        for task in filter(None, [self._reading, *self._announcing.values()]):
            task.cancel()

    def _ring(self, _: float) -> None:
        self._reading = self._reading or spawn(self._read())

    async def _read(self) -> None:
        environment, self._stirred = self._environment, False
        sleep: float = POLL
        try:
            with suppress(StoreError):
                soonest = environment.calendar() + (POLL if self._store.shared else LONGEST_SLEEP)
                for reminder in await self._store.reminders(AT_ONCE):
                    soonest = min(soonest, await self._take_up(reminder))
                sleep = max(0, soonest - environment.calendar())
        finally:
            self._reading = None
            self._alarm.set(environment.clock.time() + (0 if self._stirred else sleep))

    async def _take_up(self, reminder: Reminder) -> float:
        """Act on it if it is this node's turn to, and say when to read the reminders again."""
        code, now = reminder.code, self._environment.calendar()
        announcing = code in self._announcing
        ours = announcing or not self._store.shared or self._serves(code)
        if now < (due := reminder.due + (0 if ours else OVERDUE)):
            return due
        if await self._store.claim(reminder, int(now) + CLAIM):
            try:
                table = await self._wake(reminder, now)
                if not announcing:
                    self._announce(table, reminder, now)
            except Exception as error:  # one table's trouble must not stop the others
                if not isinstance(error, BoomtableError | StoreError):
                    facts = {"event": "table-stopped", "table": code}
                    logger.exception("Table %s cannot be read.", code, extra=facts)
                gone = await self._store.lengths([code]) == [0]
                again = None if gone else int(now) + AFTER_FAILURE
                await self._store.settle(reminder, reminder.announced, again)
        return now

    def _serves(self, code: str) -> bool:
        table = self._tables[code].writer.log.table if code in self._tables else None
        return table is not None and self._environment.serves(table.node)

    def _goes_on(self, table: Table) -> bool:
        """A log with no room for another move would otherwise be woken for ever."""
        return table.goes_on_alone and not TableLog(table.code, self._environment).is_full(table)

    async def _wake(self, reminder: Reminder, now: float) -> Table:
        """Set its bots going. Until the next ``await``, the table is exactly as it is saved."""
        code = reminder.code
        if code not in self._tables:
            table = await TableLog(code, self._environment).load()
            if not self._goes_on(table):  # so it needs no room in memory
                return table
        live = await self._find(code)
        if live.writer.stopped:  # the same bug would stop it again, every few seconds
            live.writer.stopped = False
            raise table_stopped()
        async with live.writer as table:
            if self._goes_on(table):
                if now >= reminder.due + OVERDUE:
                    table = await live.writer.claim(table)
                live.publisher.set_alarm(table, self._environment.clock.time())
            return table

    def _announce(self, table: Table, reminder: Reminder, now: float) -> None:
        code, since = table.code, reminder.announced
        events: list[Event] = [
            GameEnded(code, it.result, it.keys, table.family, it.members)
            for it in table.finishes
            if it.entry >= since
        ]
        events += [
            AskedToTable(code, [*it.people.values()], it.by, it.family, table.options.game, entry)
            for entry, it in table.askings
            if entry >= since
        ]
        events += [TurnDue(code, key, at) for key, at in table.turns.items() if at >= since]
        keys, again = [chair.key for chair in table.chairs if chair.key], None
        if self._goes_on(table):
            again = int(now) + CLAIM
        elif table.mode.lasting and table.changed_at and keys:
            life = self._environment.settings.expire_days * DAY
            expires, warn_at = (table.changed_at + int(life * it) for it in (1, 1 - WARNING))
            if now < warn_at:
                again = warn_at
            elif now < expires:
                events.append(Expiring(code, keys, expires))
        if events or not self._goes_on(table):
            self._announcing[code] = spawn(self._deliver(events, reminder, table.length, again))

    async def _deliver(
        self, events: list[Event], reminder: Reminder, length: int, again: int | None
    ) -> None:
        try:
            with suppress(StoreError):  # the claim runs out, and all this is tried again
                await self._environment.events.announce(events)
                await self._store.settle(reminder, length, again)
        finally:
            del self._announcing[reminder.code]
            self.stir()
