"""The store in one SQLite file, which needs no service."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import chain, groupby, product

from boomtable.server.store import sqlite_schema as schema
from boomtable.server.store.backups.folder import Backups
from boomtable.server.store.database import OR_BRING_FORWARD, UNUSED, Database, Outcome, Row
from boomtable.server.store.sqlite_file import (
    beside,
    check_header,
    check_store,
    check_writable,
    explained,
    inspect,
    locate,
    lock,
    size_of,
)
from boomtable.tables.store import Reminder, StoreError

ROWS_IN_A_STATEMENT = 100  # each size is a statement of its own, and sqlite3 keeps 128 prepared
VISITORS_PATIENCE = 30
"""Seconds that a command waits for its turn to write, beside a busy server."""

# Or a server would go on adding to a table that a command has deleted.
REFUSE_GAPS = """
    CREATE TEMP TRIGGER gaps BEFORE INSERT ON main.entries WHEN new.number > 0 AND NOT EXISTS (
        SELECT 1 FROM entries WHERE code = new.code AND number = new.number - 1
    ) BEGIN SELECT RAISE(ROLLBACK, 'An entry does not follow on from its log.'); END
"""
# One row, since this thread must wait for the GIL after each.
LENGTHS = """
    SELECT json_group_object(
        value, (SELECT coalesce(max(number) + 1, 0) FROM entries WHERE code = value)
    ) FROM json_each(:codes)
"""


class SQLite(Database):
    shared = False

    def __init__(self, name: str, backups: Backups | None = None, visiting: bool = False) -> None:
        self._path = path = locate(name)
        self.name = str(path)
        with explained(path), ExitStack() as stack:
            if visiting:
                check_store(path)
                db = sqlite3.connect(path, VISITORS_PATIENCE, isolation_level=None)
                self._db = stack.enter_context(closing(db))
            else:
                self._take(stack, backups or Backups(path))
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.execute("PRAGMA fullfsync = ON")  # a plain sync is not durable on macOS
            self._db.execute("PRAGMA temp_store = MEMORY")
            self._db.execute(REFUSE_GAPS)
            self._opened = stack.pop_all()

    def _take(self, stack: ExitStack, backups: Backups) -> None:
        """Lock the store, and make it or bring it up to date."""
        path = self._path
        check_header(path)
        check_writable(path)
        stack.enter_context(lock(path))
        version = inspect(path) if path.exists() else 0
        if not path.exists():
            path.touch(0o600)  # it holds the seeds of games in play
        self._db = stack.enter_context(closing(sqlite3.connect(path, isolation_level=None)))
        current = schema.is_current(self._db, version)
        if version and not current:
            try:
                backups.make(before_upgrade=True)
            except StoreError as error:
                raise StoreError(
                    f"{error} The store has not been upgraded, since that needs a backup first. "
                    "Mend that, or give --backups another folder."
                ) from None
        self._db.execute("PRAGMA journal_mode = WAL")
        # A checkpoint copies each busy table's page once, however often it was written.
        self._db.execute("PRAGMA wal_autocheckpoint = 8000")
        if not current:
            schema.migrate(self._db, version)

    def insert(self, rows: list[Row], reminders: Sequence[Reminder] = ()) -> None:
        # After each statement this thread must wait for the GIL, so most commits are just one.
        with explained(self._path), self._db:
            if reminders or len(rows) > ROWS_IN_A_STATEMENT:
                self._db.execute("BEGIN IMMEDIATE")
            for start in range(0, len(rows), ROWS_IN_A_STATEMENT):
                some = rows[start : start + ROWS_IN_A_STATEMENT]
                blanks = ",".join(["(?, ?, ?, ?)"] * len(some))
                # To undo only one statement, SQLite would first copy each page that it changes.
                self._db.execute(
                    f"INSERT OR ROLLBACK INTO entries VALUES {blanks}", [*chain(*some)]
                )
            for reminder in reminders:
                self._db.execute(
                    f"INSERT INTO reminders VALUES (?, ?, ?, ?) {OR_BRING_FORWARD}", reminder
                )

    def lengths(self, codes: list[str]) -> list[int]:
        found = json.loads(self.execute(LENGTHS, codes=json.dumps(codes)).rows[0][0])
        return [found[code] for code in codes]

    def logs(self) -> Iterator[list[Row]]:
        """Every table's rows, a table at a time."""
        with explained(self._path):
            rows = map(Row._make, self._db.execute("SELECT * FROM entries ORDER BY code, number"))
            for _, log in groupby(rows, lambda row: row.code):
                yield list(log)

    def expire(self, before: int, codes: list[str]) -> None:
        with explained(self._path), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for code, table in product(codes, ["reminders", "entries"]):
                statement = f"DELETE FROM {table} WHERE code = ({UNUSED} AND code = :code)"
                self.execute(statement, before=before, code=code)

    def delete_table(self, code: str) -> None:
        with explained(self._path), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            self._delete_rows(code)

    def has(self, table: str) -> bool:
        with explained(self._path):
            return schema.has_table(self._db, table)

    def size(self) -> int:
        return size_of(self._path) + size_of(beside(self._path, "-wal"))

    def probe(self) -> None:
        self.execute("UPDATE probes SET count = count + 1")

    def close(self) -> None:
        self._opened.close()

    def execute(self, statement: str, **values: object) -> Outcome:
        with explained(self._path):
            cursor = self._db.execute(statement.format(prefix=""), values)
            return Outcome(cursor.fetchall(), cursor.rowcount)
