"""Slow work goes to a second worker, so that no tap and no race waits for it."""

import asyncio
import pickle
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Protocol, TypeVar

from boomtable.games.errors import BoomtableError
from boomtable.sentences import say
from boomtable.service.workers import Workers
from boomtable.tables.refusal import RefusalError
from boomtable.tables.timers import Clock, spawn

T = TypeVar("T")


class Uint8Array(Protocol):
    def to_bytes(self) -> bytes: ...


Think = Callable[[bytes], Awaitable[Uint8Array]]
"""Has the other worker call :func:`think`."""


class SecondWorker(Workers):
    """The worker cannot be interrupted, so jobs queue here, to be ordered or dropped."""

    longest_in_a_race = 1.5

    def __init__(self, ask: Think, clock: Clock) -> None:
        self._ask = ask
        self._clock = clock
        self._queue: deque[tuple[bytes, asyncio.Future[Any]]] = deque()
        self._busy = False

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        return await self._enqueue(partial(work, *arguments), urgent=False)

    def backlog(self) -> int:
        return len(self._queue)

    async def hurry(self, work: Callable[[], T], seconds: float) -> T:
        """The newest question goes first: a hint is one, and in a race the older ones are stale."""
        answer = self._enqueue(work, urgent=True)
        timer = self._clock.call_at(
            self._clock.time() + seconds, partial(_settle, answer, _gave_up())
        )
        try:
            return await answer
        finally:
            timer.cancel()

    def _enqueue(self, work: Callable[[], T], urgent: bool) -> asyncio.Future[T]:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue = deque(each for each in self._queue if not each[1].done())
        (self._queue.appendleft if urgent else self._queue.append)((pickle.dumps(work), answer))
        if not self._busy:
            self._busy = True
            spawn(self._work())
        return answer

    async def _work(self) -> None:
        while self._queue:
            job, answer = self._queue.popleft()
            if answer.done():  # it has timed out, or whoever asked has gone
                continue
            try:
                _settle(answer, pickle.loads((await self._ask(job)).to_bytes()))
            except Exception:
                _settle(answer, _gave_up())
        self._busy = False


def think(job: Uint8Array) -> bytes:
    try:
        return pickle.dumps(pickle.loads(job.to_bytes())())
    except BoomtableError as error:
        return pickle.dumps(error)


def _gave_up() -> RefusalError:
    return RefusalError("too-busy", say("refusal-device-gave-up"), 503)


def _settle(answer: asyncio.Future[Any], result: object) -> None:
    if answer.done():
        return
    if isinstance(result, BoomtableError):
        answer.set_exception(result)
    else:
        answer.set_result(result)
