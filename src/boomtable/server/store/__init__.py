"""Where tables' logs are kept: in a SQLite file, or in PostgreSQL for several nodes."""

import re
from typing import TYPE_CHECKING

from boomtable.extras import needs_extra
from boomtable.server.store.backups.folder import Backups
from boomtable.server.store.database import Database
from boomtable.server.store.sqlite import SQLite
from boomtable.tables.store import StoreError

if TYPE_CHECKING:
    from boomtable.server.store.commits import Store


def is_url(db: str) -> bool:
    """Or a try at one, which must not become a new file that is named after its password."""
    return bool(re.search(r"://|^\s*postgres(ql)?:|(^|\s)(host|dbname|password)=", db, re.I))


def connect(db: str, backups: Backups | None = None) -> Database:
    """Open or create a database, or raise :class:`StoreError` and leave what is there untouched."""
    return _postgres(db, visiting=False) if is_url(db) else SQLite(db, backups)


def visit(db: str) -> Database:
    """Open a store that a server may be running on. It is neither made nor migrated."""
    return _postgres(db, visiting=True) if is_url(db) else SQLite(db, visiting=True)


def _postgres(db: str, visiting: bool) -> Database:
    if not db.startswith(("postgresql://", "postgres://")):
        # Nothing of it is quoted, as it may hold a password.
        raise StoreError("--db takes a file's path, or a URL that starts with postgresql://.")
    with needs_extra("postgres", "A PostgreSQL store"):
        from boomtable.server.store.postgres import Postgres
    return Postgres(db, visiting)


async def open_store(db: str, visiting: bool = False, backups: Backups | None = None) -> "Store":
    # Most commands on a store need no event loop, and start much sooner without these.
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    from boomtable.server.store.commits import Store

    thread = ThreadPoolExecutor(1, "store")
    opening = thread.submit(visit, db) if visiting else thread.submit(connect, db, backups)
    return Store(await asyncio.wrap_future(opening), thread)
