"""A table kept in step with its log in the store."""

from contextlib import suppress
from typing import NamedTuple

from boomtable.server import entries
from boomtable.server.entries import AnyEntry
from boomtable.server.refusal import RefusalError, no_such_table
from boomtable.server.store import ConflictError, Store, StoreError
from boomtable.server.table import Table

TAKEOVER_TRIES = 50


class FailedSave(NamedTuple):
    table: Table
    """With the changes that were to be saved."""
    seq: int
    """The last event that certainly was."""
    refusal: RefusalError


class Ledger:
    def __init__(self, code: str, store: Store, node: str, longest: int) -> None:
        self.code = code
        self.shared = store.shared
        self.table: Table | None = None
        self.failed: FailedSave | None = None
        """Until the log has been read again."""
        self._store = store
        self._node = node
        self._longest = longest

    async def load(self) -> Table:
        self.table = None
        log = await self._store.load(self.code)
        if not log:
            raise no_such_table()
        self.table, self.failed = Table(self.code, map(entries.decode, log)), None
        return self.table

    async def write(self, table: Table, *changes: AnyEntry) -> None:
        """Apply entries and save them, all or none. A new game is dealt in the same save.

        Until the save is known to be good the table is not kept, so after any failure, even one
        whose outcome is unknown, it is loaded again from whatever the log really holds.
        """
        if table.length + len(changes) > self._longest:
            sentence = "This table has played as long as one may. Open a new table."
            raise RefusalError("table-too-long", sentence)
        self.table = None
        first, seq, bodies = table.length, table.seq, []
        for entry in changes:
            table.apply(entry)
            bodies.append(entries.encode(entry))
        if table.match and not table.match.record.events:
            table.apply(deal := table.match.deal())
            bodies.append(entries.encode(deal))
        try:
            await self._store.append(self.code, first, bodies)
        except StoreError as error:
            self.failed = FailedSave(table, seq, error.refusal())
            raise
        self.table = table

    # With a store that other nodes share.

    def is_ours(self, table: Table) -> bool:
        return table.node == self._node or not self.shared

    async def is_current(self, table: Table) -> bool:
        return await self._store.lengths([self.code]) == [table.length]

    async def take_over(self, table: Table) -> Table:
        """Log that this node serves the table now, and return it as it then stands."""
        entry, self.table = entries.TakenOver(self._node), None
        body = entries.encode(entry)
        with suppress(ConflictError):
            await self._store.append(self.code, table.length, [body])
            table.apply(entry)
            self.table = table
            return table
        # The other node is still playing. Reading its log first would lose to it every time.
        for _ in range(TAKEOVER_TRIES):
            [length] = await self._store.lengths([self.code])
            if not length:
                raise no_such_table()
            with suppress(ConflictError):
                await self._store.append(self.code, length, [body])
                return await self.load()
        raise ConflictError(f"Table {self.code} is changing too fast to be taken over.")
