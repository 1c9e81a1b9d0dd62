"""The store in one SQLite file, which needs no service."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from boomtable.server.store.base import ConflictError, Row, StoreError

APPLICATION_ID = 0x424F4F4D  # "BOOM"

# The file's user_version says how many of these it has had. Add to the end; never edit one.
MIGRATIONS = [
    """
    CREATE TABLE entries (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        saved_at INTEGER NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (code, number)
    ) WITHOUT ROWID;
    CREATE INDEX openings ON entries (saved_at) WHERE number = 0;
    CREATE TABLE probes (count INTEGER NOT NULL);
    INSERT INTO probes VALUES (0);
    """,
]


class SQLite:
    def __init__(self, path: str) -> None:
        self._path = Path(path).expanduser()
        with self._errors():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self._path, isolation_level=None)
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                self._db.executescript(
                    f"BEGIN; {script} PRAGMA application_id = {APPLICATION_ID}; "
                    f"PRAGMA user_version = {number}; COMMIT;"
                )

    def insert(self, rows: list[Row]) -> None:
        with self._errors(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            self._db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)

    def load(self, code: str) -> list[str]:
        with self._errors():
            query = "SELECT body FROM entries WHERE code = ? ORDER BY number"
            return [body for (body,) in self._db.execute(query, [code])]

    def probe(self) -> None:
        with self._errors():
            self._db.execute("UPDATE probes SET count = count + 1")

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.IntegrityError as error:
            raise ConflictError(str(error)) from None
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"The database {self._path} cannot be used: {error}.") from None
