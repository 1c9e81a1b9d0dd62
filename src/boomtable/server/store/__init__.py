"""Where tables' logs are kept."""

from boomtable.server.store.base import ConflictError, Store, StoreError
from boomtable.server.store.sqlite import SQLite

__all__ = ["ConflictError", "Store", "StoreError", "open_store"]


async def open_store(db: str) -> Store:
    """Open or create a store, or raise :class:`StoreError` and leave what is there untouched."""
    return await Store.open(lambda: SQLite(db))
