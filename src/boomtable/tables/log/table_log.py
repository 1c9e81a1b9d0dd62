"""A table kept in step with its log in the store."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from boomtable.record import Record
from boomtable.release import MOST_RECORD_BYTES
from boomtable.sentences import say
from boomtable.tables.environment import Environment
from boomtable.tables.log import entries, folding
from boomtable.tables.log.entries import AnyEntry
from boomtable.tables.log.saves import stage
from boomtable.tables.log.table import Table
from boomtable.tables.log.versions import fold
from boomtable.tables.refusal import RefusalError, no_such_table
from boomtable.tables.store import ConflictError, StoreError

TAKEOVER_TRIES = 50
READ_AT_ONCE = 200
"""Entries. Between these, other tables get their turn."""
RECORD_ROOM = MOST_RECORD_BYTES - 65_536
"""For a game's events, leaving enough for its heading and its last shuffle."""


class FailedSave(NamedTuple):
    table: Table
    """With the changes that were to be saved."""
    seq: int
    """The last event that certainly was."""
    refusal: RefusalError


class TableLog:
    def __init__(
        self, code: str, environment: Environment, stir: Callable[[], None] = lambda: None
    ) -> None:
        """``stir`` is called after a save that has left a reminder."""
        self._stir = stir
        self.code = code
        self.shared = environment.store.shared
        self.table: Table | None = None
        self.failed: FailedSave | None = None
        """Until the log has been read again."""
        self._store = environment.store
        self._environment = environment
        self._longest = environment.settings.max_log

    async def load(self) -> Table:
        self.table = None
        self.table, self.failed = await self._read(), None
        return self.table

    async def record_of(self, game: int) -> Record | None:
        """Of an earlier game, if it was finished. Only the last one is kept in memory."""
        table = await self._read(until=lambda table: table.games >= game and not table.playing)
        return table.finished if table.result and table.result.number == game else None

    async def _read(
        self, known: Table | None = None, until: Callable[[Table], bool] = lambda table: False
    ) -> Table:
        """Fold the log from its start, or from where a ``known`` table has got to."""
        log = await self._store.load(self.code)
        if not log:
            raise no_such_table()
        if known is None or known.length > len(log):  # as after a restore from a backup
            known = fold(self.code, None, log[0])
        table = known
        while table.length < len(log) and not until(table):
            fold(self.code, table, log[table.length])
            if table.length % READ_AT_ONCE == 0:
                await asyncio.sleep(0)
        return table

    def is_full(self, table: Table, more: int = 1) -> bool:
        match = table.playing
        too_big = match is not None and match.record_bytes > RECORD_ROOM
        return too_big or table.length + more > self._longest

    async def write(self, table: Table, *changes: AnyEntry, parting: bool = False) -> None:
        """Apply entries and save them, all or none, with any that follow from them at once.

        A full log still takes ``parting`` entries: those that stop a game, or empty a seat.

        Until the save is known to be good the table is not kept, so after any failure, even one
        whose outcome is unknown, it is loaded again from whatever the log really holds.
        """
        if not parting and self.is_full(table, len(changes)):
            sentence = say("refusal-table-worn-out")
            raise RefusalError("table-too-long", sentence)
        self.table, first, seq = None, table.length, table.seq
        bodies, due = stage(table, changes, self._environment)
        try:
            await self._store.append(self.code, first, bodies, due)
        except StoreError as error:
            self.failed = FailedSave(table, seq, error.refusal())
            raise
        finally:
            if due is not None:  # even a save that failed may have gone through
                self._stir()
        self.table = table

    # With a store that other nodes share.

    def is_ours(self, table: Table) -> bool:
        return self._environment.serves(table.node)

    async def is_current(self, table: Table) -> bool:
        return await self._store.lengths([self.code]) == [table.length]

    async def take_over(self, table: Table) -> Table:
        """Log that this node serves the table now, and return it as it then stands."""
        entry, self.table = entries.TakenOver(self._environment.node), None
        body = entries.encode(entry)
        for _ in range(TAKEOVER_TRIES):
            with suppress(ConflictError):
                await self._store.append(self.code, table.length, [body])
                folding.apply(table, entry)
                self.table = table
                return table
            # The other node is still playing. Folding its whole log would lose to it every time.
            table = await self._read(table)
        raise ConflictError(f"Table {self.code} is changing too fast to be taken over.")
