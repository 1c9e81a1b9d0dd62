"""The schema of a SQLite store, and how an earlier one is brought up to date."""

import secrets
import sqlite3
from contextlib import closing

from boomtable.release import VERSION
from boomtable.server.store.database import ADDITIONS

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
ADD_RELEASES = "CREATE TABLE IF NOT EXISTS releases (name TEXT PRIMARY KEY, store TEXT NOT NULL);"
"""Each release that has opened the store, with the store's identity."""


def has_table(db: sqlite3.Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [name]).fetchone())


def identity(db: sqlite3.Connection) -> str:
    """What tells a store from one that is made in its place. A restored backup has the same."""
    if has_table(db, "releases"):
        query = "SELECT store FROM releases"
    else:  # it is of an earlier release, and cannot be given one before it has been backed up
        query = "SELECT hex(code) FROM entries WHERE number = 0 ORDER BY saved_at, code LIMIT 1"
    return str((db.execute(query).fetchone() or [""])[0])


def is_current(db: sqlite3.Connection, version: int) -> bool:
    """A new release may write what the last cannot read, even if the schema stays the same."""
    return (
        version == len(MIGRATIONS)
        and all(has_table(db, table) for table in [*ADDITIONS, "releases"])
        and bool(db.execute("SELECT 1 FROM releases WHERE name = ?", [VERSION]).fetchone())
    )


def migrate(db: sqlite3.Connection, version: int) -> None:
    """All in one transaction, so that a failure leaves the store as its backup has it."""
    store = identity(db) if version else secrets.token_hex(8)
    additions = [it.format(prefix="") for name, it in ADDITIONS.items() if not has_table(db, name)]
    with db:
        db.executescript("".join(["BEGIN;", *MIGRATIONS[version:], *additions, ADD_RELEASES]))
        db.execute("INSERT OR IGNORE INTO releases VALUES (?, ?)", [VERSION, store])
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def is_whole(db: sqlite3.Connection, version: int) -> bool:
    """Whether its tables have their columns. SQLite's own check cannot know what they should be."""
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript("".join(MIGRATIONS[:version]))
        needed = _columns(model).keys()
        model.executescript("".join([*ADDITIONS.values(), ADD_RELEASES]).format(prefix=""))
        found = _columns(db)
        return all(
            found.get(table) == columns
            for table, columns in _columns(model).items()
            if table in needed or table in found
        )


def _columns(db: sqlite3.Connection) -> dict[str, list[object]]:
    tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    query = "SELECT name, type, pk FROM pragma_table_info(?)"
    return {table: db.execute(query, [table]).fetchall() for (table,) in tables}
