"""Timers, behind a clock that tests can replace."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

Ring = Callable[[float], Coroutine[Any, Any, None] | None]

_running: set[asyncio.Task[Any]] = set()


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """An event loop is one."""

    def time(self) -> float: ...

    def call_at(self, when: float, callback: Callable[[], object], /) -> Timer: ...


def spawn(work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
    """Run in the background. The event loop alone would let the task be collected half done."""
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task


class Alarm:
    """One timer that can be moved. It is told the time it was set for, as timers can run early."""

    __slots__ = ("_clock", "_ring", "_timer", "_timer_at", "_when")

    def __init__(self, clock: Clock, ring: Ring) -> None:
        self._clock = clock
        self._ring: Ring | None = ring
        self._timer: Timer | None = None
        self._timer_at = self._when = 0.0

    def set(self, when: float | None) -> None:
        if when is not None and self._timer and when >= self._timer_at:
            self._when = when  # each move puts it off, and a new timer every time is costly
            return
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if when is not None and self._ring:
            self._timer_at = self._when = when
            self._timer = self._clock.call_at(when, self._go_off)

    def scrap(self) -> None:
        """Stop for good, and let go of the owner, which can then be freed without a collection."""
        self.set(None)
        self._ring = None

    def _go_off(self) -> None:
        self._timer = None
        if self._when > self._timer_at:
            self.set(self._when)
        elif self._ring and (work := self._ring(self._when)):
            spawn(work)
