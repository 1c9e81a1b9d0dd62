"""The store in one SQLite file, which needs no service."""

import sqlite3
from collections.abc import Iterator, Set
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain, groupby
from pathlib import Path

import filelock

from boomtable.server.store.database import EXPIRE_AT_ONCE, ConflictError, Row, StoreError

APPLICATION_ID = 0x424F4F4D  # "BOOM"
ROWS_IN_A_STATEMENT = 100  # each size is a statement of its own, and sqlite3 keeps 128 prepared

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

UNUSED_SINCE = """
    SELECT code FROM entries AS opening WHERE number = 0 AND saved_at < :before AND :before > (
        SELECT saved_at FROM entries WHERE code = opening.code ORDER BY number DESC LIMIT 1
    )
"""


class SQLite:
    shared = False

    def __init__(self, name: str) -> None:
        self._path = path = Path(name).expanduser().resolve()
        self.name = str(path)
        with _explained(path), ExitStack() as stack:
            path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(filelock.FileLock(f"{path}.lock", timeout=0))
            version = _inspect(path) if path.exists() else 0
            if not path.exists():
                path.touch(0o600)  # it holds the seeds of games in play
            self._db = stack.enter_context(closing(sqlite3.connect(path, isolation_level=None)))
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.execute("PRAGMA fullfsync = ON")  # a plain sync is not durable on macOS
            # A checkpoint copies each busy table's page once, however often it was written.
            self._db.execute("PRAGMA wal_autocheckpoint = 8000")
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                self._db.executescript(
                    f"BEGIN; {script} PRAGMA application_id = {APPLICATION_ID}; "
                    f"PRAGMA user_version = {number}; COMMIT;"
                )
            self._opened = stack.pop_all()

    def insert(self, rows: list[Row]) -> None:
        # After each statement this thread must wait for the GIL, so most commits are just one.
        with _explained(self._path), self._db:
            if len(rows) > ROWS_IN_A_STATEMENT:
                self._db.execute("BEGIN IMMEDIATE")
            for start in range(0, len(rows), ROWS_IN_A_STATEMENT):
                some = rows[start : start + ROWS_IN_A_STATEMENT]
                blanks = ",".join(["(?, ?, ?, ?)"] * len(some))
                self._db.execute(f"INSERT INTO entries VALUES {blanks}", [*chain(*some)])

    def load(self, code: str) -> list[str]:
        with _explained(self._path):
            query = "SELECT body FROM entries WHERE code = ? ORDER BY number"
            return [body for (body,) in self._db.execute(query, [code])]

    def lengths(self, codes: list[str]) -> list[int]:
        with _explained(self._path):
            query = "SELECT coalesce(max(number) + 1, 0) FROM entries WHERE code = ?"
            return [self._db.execute(query, [code]).fetchone()[0] for code in codes]

    def logs(self) -> Iterator[list[Row]]:
        """Every table's rows, a table at a time."""
        with _explained(self._path):
            rows = map(Row._make, self._db.execute("SELECT * FROM entries ORDER BY code, number"))
            for _, log in groupby(rows, lambda row: row.code):
                yield list(log)

    def expire(self, before: int, keep: Set[str]) -> int:
        with _explained(self._path), self._db:
            unused = self._db.execute(UNUSED_SINCE, {"before": before}).fetchall()
            codes = [row for row in unused if row[0] not in keep][:EXPIRE_AT_ONCE]
            self._db.execute("BEGIN IMMEDIATE")
            self._db.executemany("DELETE FROM entries WHERE code = ?", codes)
            return len(codes)

    def probe(self) -> None:
        with _explained(self._path):
            self._db.execute("UPDATE probes SET count = count + 1")

    def close(self) -> None:
        self._opened.close()


def back_up(name: str, target: Path) -> None:
    """Copy a store as it is at one moment, even while it is being served."""
    path = Path(name).expanduser().resolve()
    if not path.exists():
        raise StoreError(f"There is no database at {path}.")
    if target.exists():
        raise StoreError(f"{target} exists already. Choose a new name for the backup.")
    with _explained(path):
        _inspect(path)
    unfinished = target.with_name(f"{target.name}.part")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(0o600)
        with _read_only(path) as db:
            db.execute("VACUUM INTO ?", [str(unfinished)])
        unfinished.rename(target)
    except (sqlite3.Error, OSError) as error:
        with suppress(OSError):
            unfinished.unlink()
        raise StoreError(f"The backup {target} cannot be written: {_reason(error)}.") from None


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True))


def _inspect(path: Path) -> int:
    """The version of a file that is fit to use. This only reads."""
    with _read_only(path) as db:
        (application,) = db.execute("PRAGMA application_id").fetchone()
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise StoreError(
                f"The database {path} is from a later version of Boomtable. "
                "Upgrade Boomtable to open it. It has not been changed."
            )
        if application != APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError(f"{path} is another program's database. Choose another with --db.")
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _damaged(path)
        return int(version)


def _damaged(path: Path) -> StoreError:
    return StoreError(
        f"The database {path} is damaged, or is not a database. It has not been changed. "
        "Put a backup in its place, or choose another file with --db."
    )


def _reason(error: Exception) -> object:
    return error.strerror if isinstance(error, OSError) else error


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except filelock.Timeout:
        raise StoreError(
            f"Another Boomtable is already running on the database {path}. "
            "Stop it first, or use another file."
        ) from None
    except sqlite3.IntegrityError as error:
        raise ConflictError(str(error)) from None
    except (sqlite3.Error, OSError) as error:
        if type(error) is sqlite3.DatabaseError:
            raise _damaged(path) from None
        raise StoreError(f"The database {path} cannot be used: {_reason(error)}.") from None
