"""A table's single writer, and how it recovers from a failing store, another node or a bug."""

import asyncio
import logging

from boomtable.games.errors import BoomtableError, said
from boomtable.protocol import Goodbye
from boomtable.sentences import say
from boomtable.tables.environment import Environment
from boomtable.tables.log.table import Table
from boomtable.tables.log.table_log import TableLog
from boomtable.tables.output.publisher import Publisher
from boomtable.tables.refusal import LaterLogError, table_stopped
from boomtable.tables.store import StoreError

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
LONGEST_OUTAGE = 20.0


class Writer:
    """``async with writer as table`` lends it to one caller at a time: nobody sees it unsaved."""

    def __init__(self, log: TableLog, publisher: Publisher, environment: Environment) -> None:
        self.log = log
        self.lock = asyncio.Lock()
        self.used_at = environment.clock.time()
        self.stopped = False
        """Whether a bug has stopped the table since the agenda last looked."""
        self._publisher = publisher
        self._presence = publisher.presence
        self._clock = environment.clock
        self._metrics = environment.metrics

    async def __aenter__(self) -> Table:
        await self.lock.acquire()
        self.used_at = self._clock.time()
        try:
            return self.log.table or self._start_afresh(await self.log.load())
        except BaseException as error:
            await self.__aexit__(None, error, None)
            raise

    async def __aexit__(self, _: object, error: BaseException | None, __: object) -> None:
        self.lock.release()
        if error is None:
            return
        if isinstance(error, StoreError):
            self._retry_later()
            raise error.refusal() from None
        if isinstance(error, LaterLogError):
            self._presence.send_away(said(error))  # to a node that has been upgraded
            self._publisher.alarm.set(None)
        if isinstance(error, BoomtableError) and error.code == "no-such-table":  # it was deleted
            self._presence.send_away(said(error), Goodbye.NO_TABLE)
            self._publisher.alarm.set(None)
        if isinstance(error, Exception) and not isinstance(error, BoomtableError):
            self._report("table-stopped", "has stopped. Its log is kept", error)
            self._metrics.count("fault")
            self.log.table, self.stopped = None, True
            self._publisher.alarm.set(None)
            raise table_stopped() from None

    async def claim(self, table: Table) -> Table:
        """Make this the node that serves the table, and return it as it then stands."""
        if self.log.is_ours(table):
            return table
        table = await self.log.take_over(table)
        self._report("taken-over", "is now served here")
        self._metrics.count("takeover")
        return self._start_afresh(table)

    async def catch_up(self) -> None:
        """Take in whatever another node has added to the log."""
        async with self as table:
            if not await self.log.is_current(table):
                self._publisher.publish(self._start_afresh(await self.log.load()))

    def _start_afresh(self, table: Table) -> Table:
        """The table has been out of this writer's hands, so its guests and clocks may be wrong."""
        if self._presence.guests and not self.log.is_ours(table):
            self._presence.send_away(say("refusal-table-moved"))
            self._report("let-go", "has moved to another node")
            self._metrics.count("handover")
        self._presence.unseat_strangers(table, dismiss=True)
        self._publisher.recount(table)
        if table.playing:
            self._publisher.schedule.resume(table.playing, self._clock.time())
        return table

    def _retry_later(self) -> None:
        now, publisher = self._clock.time(), self._publisher
        if publisher.stale_since is None:
            publisher.stale_since = now
        elif self.log.shared and now - publisher.stale_since >= LONGEST_OUTAGE:
            self._presence.send_away(say("refusal-database-lost"))  # another may have it
        publisher.alarm.set(now + RETRY_SECONDS if self._presence.guests else None)

    def _report(self, event: str, what: str, fault: Exception | None = None) -> None:
        code, level = self.log.code, logging.ERROR if fault else logging.INFO
        facts = {"event": event, "table": code}
        logger.log(level, "Table %s %s.", code, what, extra=facts, exc_info=fault)
