"""Many tables at once, flat out or on a schedule."""

import asyncio
import math
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bench.load.table import Client, DrivenTable

GAME_LENGTH = 140
AT_THE_DOOR = 16


class Crowd:
    def __init__(self, tables: int, rate: float | None, head_start: int) -> None:
        self.latencies: list[float] = []
        """Seconds, for each move of the last spell of play."""
        self.games = 0
        """How many have ended."""
        self._rate = rate
        self._head_start = head_start
        self._door = asyncio.Semaphore(AT_THE_DOOR)
        self._resting = asyncio.Barrier(tables + 1)
        self._closing = False
        self._ends_at = 0.0
        self._playing: list[asyncio.Task[None]] = []

    @classmethod
    @asynccontextmanager
    async def gather(
        cls, client: Client, tables: int, rate: float | None, head_start: int = GAME_LENGTH
    ) -> AsyncIterator["Crowd"]:
        """Keep tables in play, each at ``rate`` moves a second, or with none flat out.

        Each first makes up to ``head_start`` moves, so that the games are of all ages and do
        not end together. A fault at any table ends the block with an ``ExceptionGroup``.
        """
        crowd = cls(tables, rate, head_start)
        faults: asyncio.Queue[Exception] = asyncio.Queue()
        every_table = [DrivenTable(client, faults.put_nowait) for _ in range(tables)]

        async def raise_first_fault() -> None:
            raise await faults.get()

        try:
            async with asyncio.TaskGroup() as tasks:
                watch = tasks.create_task(raise_first_fault())
                crowd._playing = [tasks.create_task(crowd._attend(each)) for each in every_table]
                await crowd._resting.wait()
                yield crowd
                for task in (watch, *crowd._playing):
                    task.cancel()
        finally:
            for table in every_table:
                table.abandon()

    async def play(self, seconds: float) -> None:
        """Play for so long, and then until every move that was made has been seen."""
        self.latencies, self.games = [], 0
        self._ends_at = time.perf_counter() + seconds
        await self._resting.wait()
        await self._resting.wait()

    async def disperse(self) -> None:
        """Finish the games in play, flat out, and leave the server empty."""
        self._closing, self._rate, self._ends_at = True, None, math.inf
        await self._resting.wait()
        await asyncio.wait(self._playing)

    async def _attend(self, table: DrivenTable) -> None:
        async with self._door:
            await table.open()
            for _ in range(random.randint(0, self._head_start)):
                await table.move()
                await self._renew(table)
        while not table.over:
            await self._resting.wait()  # to say that this table is ready
            await self._resting.wait()
            await self._play(table)

    async def _play(self, table: DrivenTable) -> None:
        due = time.perf_counter() + (random.random() / self._rate if self._rate else 0)
        while not table.over and max(due, sent := time.perf_counter()) < self._ends_at:
            if rate := self._rate:
                # A table cannot move before it has seen the last move, so a slow server holds
                # back the very moves that would have shown it up. The schedule therefore never
                # slips: a move that was held back is timed from when it was due. One that was
                # not is timed from its sending, so our own timer's lateness is charged to nobody.
                if sent < due:
                    await asyncio.sleep(due - sent)
                    sent = time.perf_counter()
                else:
                    sent = due
                due += 1 / rate
            self.latencies.append(await table.move() - sent)
            await self._renew(table)

    async def _renew(self, table: DrivenTable) -> None:
        if table.over:
            self.games += 1
            await table.leave()
            if not self._closing:
                await table.open()
