"""An append-only log for each table. Group commit: saves from many tables share one commit."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, islice
from typing import TypeVar

from boomtable.server.ops import metrics
from boomtable.server.store.batches import Batches
from boomtable.server.store.database import FOR_GOOD, Database, Outcome, Row
from boomtable.tables.store import ConflictError, Reminder, StoreError

T = TypeVar("T")
log = logging.getLogger(__name__)

Save = tuple[str, int, int, list[bytes], Reminder | None]
"""A log's code, the number of the first new entry, the time, the entries, and any reminder."""

LENGTHS_AT_ONCE = 250  # few enough that a commit is not kept waiting behind them


class Store:
    def __init__(self, database: Database, thread: ThreadPoolExecutor) -> None:
        self.name = database.name
        self.shared = database.shared
        self._database = database
        self._thread = thread
        self._saves = Batches(self._save_all)
        self._lengths = Batches(self._measure_all)
        self._probe: asyncio.Task[None] | None = None
        self._failing = False

    def append(
        self, code: str, first: int, bodies: list[bytes], due: int | None = None
    ) -> Awaitable[None]:
        """It is done once the entries, numbered from ``first``, would survive a power cut."""
        reminder = None if due is None else Reminder(code, due, first + len(bodies), first)
        return self._saves.ask((code, first, int(time.time()), bodies, reminder))

    async def keep(self, name: str, first: int, bodies: list[bytes]) -> None:
        await self._saves.ask((name, first, FOR_GOOD, bodies, None))

    async def put(self, name: str, body: bytes) -> None:
        await self._run(self._database.put, name, body.decode())

    async def read(self, name: str, first: int = 0, most: int = 1) -> list[str]:
        return await self._run(self._database.read, name, first, most)

    async def erase(self, name: str) -> None:
        while await self._run(self._database.erase_some, name):
            pass  # between these, moves are saved

    async def load(self, code: str) -> list[str]:
        return await self._run(self._database.load, code)

    async def lengths(self, codes: list[str]) -> list[int]:
        """Every request at a table asks this, so they too share a statement."""
        return await self._lengths.ask(codes)

    async def unused(self, seconds: float) -> list[str]:
        return await self._run(self._database.unused, int(time.time() - seconds))

    async def expire(self, seconds: float, codes: list[str]) -> None:
        await self._run(self._database.expire, int(time.time() - seconds), codes)

    async def reminders(self, most: int) -> list[Reminder]:
        return await self._run(self._database.reminders, most)

    async def claim(self, reminder: Reminder, until: int) -> bool:
        return await self._run(self._database.claim, reminder, until)

    async def settle(self, reminder: Reminder, announced: int, due: int | None) -> None:
        await self._run(self._database.settle, reminder, announced, due)

    async def execute(self, statement: str, **values: object) -> Outcome:
        """For what is not a log."""
        return await self._run(partial(self._database.execute, statement, **values))

    async def probe(self) -> None:
        """Callers share a probe that is under way, so that many cannot crowd out the moves."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._run(self._database.probe))
        await asyncio.shield(self._probe)
        self._note_success()

    async def close(self) -> None:
        await self._saves.finish()
        await self._lengths.finish()
        await self._run(self._database.close)
        self._thread.shutdown()

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except StoreError as error:
            self._note_failure(error)
            raise

    async def _measure_all(self, asked: list[list[str]]) -> list[list[int]]:
        codes, found = [*chain(*asked)], []
        for start in range(0, len(codes), LENGTHS_AT_ONCE):
            found += await self._run(self._database.lengths, codes[start : start + LENGTHS_AT_ONCE])
        lengths = iter(found)
        return [list(islice(lengths, len(some))) for some in asked]

    async def _save_all(self, saves: list[Save]) -> list[Exception | None]:
        began = time.perf_counter()
        outcomes = await self._run(self._commit, saves)
        metrics.COMMITS.observe(time.perf_counter() - began)
        if outcomes[-1] is None:
            self._note_success()
        for error in filter(None, outcomes):
            if not isinstance(error, ConflictError):
                self._note_failure(error)
        return outcomes

    def _commit(self, saves: list[Save]) -> list[Exception | None]:
        reminders = [reminder for _, _, _, _, reminder in saves if reminder]
        try:
            rows = [
                Row(code, number, at, body.decode())
                for code, first, at, bodies, _ in saves
                for number, body in enumerate(bodies, first)
            ]
            self._database.insert(rows, reminders)
        except Exception as error:
            if isinstance(error, ConflictError) and (half := len(saves) // 2):
                # One table's conflict must not cost the others their moves.
                return self._commit(saves[:half]) + self._commit(saves[half:])
            return [error] * len(saves)
        return [None] * len(saves)

    def _note_failure(self, error: Exception) -> None:
        """An outage is logged once, and not by every table that meets it."""
        metrics.STORE_FAILURES.inc()
        if not self._failing:
            self._failing = True
            log.error("%s", error, extra={"event": "store-failing"})

    def _note_success(self) -> None:
        if self._failing:
            self._failing = False
            log.warning("The store is saving again.", extra={"event": "store-back"})
