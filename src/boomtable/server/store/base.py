"""An append-only log for each table. Saves from many tables share a commit, off the event loop."""

import asyncio
import time
from collections.abc import Callable, Set
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, Protocol, Self, TypeVar

from boomtable.server.refusal import RefusalError

T = TypeVar("T")


class StoreError(Exception):
    """The store could not do it. The message is for the server's owner."""

    def refusal(self) -> RefusalError:
        """The same, as told to a player."""
        return RefusalError(
            "not-saved", "The server cannot save just now, so that was not done. Try again.", 503
        )


class ConflictError(StoreError):
    """The table already has an entry with that number."""


class Row(NamedTuple):
    code: str
    number: int
    saved_at: int
    body: str


class Database(Protocol):
    """What a kind of database supplies. It is used from one thread, and raises StoreError."""

    def insert(self, rows: list[Row]) -> None:
        """Save all the rows durably, or none."""

    def load(self, code: str) -> list[str]: ...

    def expire(self, before: int, keep: Set[str]) -> int:
        """Delete tables last saved before this time, except those to keep. Returns how many."""

    def probe(self) -> None:
        """Make a small write, to learn whether moves could be saved."""

    def close(self) -> None: ...


class Store:
    def __init__(self, database: Database, thread: ThreadPoolExecutor) -> None:
        self._database = database
        self._thread = thread
        self._waiting: list[tuple[list[Row], asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._probe: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, connect: Callable[[], Database]) -> Self:
        thread = ThreadPoolExecutor(1, "store")
        return cls(await asyncio.wrap_future(thread.submit(connect)), thread)

    async def append(self, code: str, first: int, bodies: list[bytes]) -> None:
        """Return once the entries, numbered from ``first``, would survive a power cut."""
        now = int(time.time())
        rows = [Row(code, n, now, body.decode()) for n, body in enumerate(bodies, first)]
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((rows, saved))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_waiting())
        await saved

    async def load(self, code: str) -> list[str]:
        return await self._run(lambda: self._database.load(code))

    async def expire(self, seconds: float, keep: Set[str]) -> int:
        return await self._run(lambda: self._database.expire(int(time.time() - seconds), keep))

    async def probe(self) -> None:
        """Callers share a probe that is under way, so that many cannot crowd out the moves."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._run(self._database.probe))
        await asyncio.shield(self._probe)

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self._run(self._database.close)
        self._thread.shutdown()

    async def _run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            outcomes = await asyncio.get_running_loop().run_in_executor(
                self._thread, self._commit, [rows for rows, _ in batch]
            )
            for (_, saved), error in zip(batch, outcomes, strict=True):
                if saved.cancelled():
                    continue
                if error:
                    saved.set_exception(error)
                else:
                    saved.set_result(None)
        self._writer = None

    def _commit(self, saves: list[list[Row]]) -> list[Exception | None]:
        try:
            self._database.insert([row for rows in saves for row in rows])
        except Exception as error:
            if isinstance(error, ConflictError) and len(saves) > 1:
                # One table's conflict must not cost the others their moves.
                return [self._commit([rows])[0] for rows in saves]
            return [error] * len(saves)
        return [None] * len(saves)
