"""Slow work goes to a second worker, so that no tap and no race waits for it.

Pickles pass between the two as text, with a character for each byte.
"""

import asyncio
import pickle
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from boomtable.bots import Advice
from boomtable.bots.levels import consult
from boomtable.games import find_box
from boomtable.games.errors import BoomtableError
from boomtable.games.move import Move
from boomtable.games.view import View
from boomtable.sentences import say
from boomtable.tables.environment import AT_A_GLANCE, SEARCHING
from boomtable.tables.refusal import RefusalError
from boomtable.tables.timers import Clock, spawn

T = TypeVar("T")

LONGEST_THOUGHT = 8.0
"""Seconds, after which a quicker bot's advice is given, as on a busy server."""
LONGEST_IN_A_RACE = 1.5


class SecondWorker:
    """The worker cannot be interrupted, so jobs queue here, to be ordered or dropped."""

    def __init__(self, ask: Callable[[str], Awaitable[str]], clock: Clock) -> None:
        """``ask`` has the other worker call :func:`think`."""
        self._ask = ask
        self._clock = clock
        self._queue: deque[tuple[str, asyncio.Future[str]]] = deque()
        self._busy = False

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        result: T = _result(await self._enqueue(_pack((work, arguments)), urgent=False))
        return result

    async def advise(self, view: View, legal: list[Move], seed: int) -> Advice:
        """The newest question goes first: a hint is one, and in a race the older ones are stale."""
        if len(legal) > 1:
            search = partial(consult, effort=1 / (1 + len(self._queue)))
            answer = self._enqueue(_pack((search, (SEARCHING, view, legal, seed))), urgent=True)
            patience = LONGEST_IN_A_RACE if find_box(view.game).race else LONGEST_THOUGHT
            timer = self._clock.call_at(self._clock.time() + patience, partial(_give_up, answer))
            try:
                with suppress(RefusalError):
                    advice: Advice = _result(await answer)
                    return advice
            finally:
                timer.cancel()
        return consult(AT_A_GLANCE, view, legal, seed)

    def _enqueue(self, job: str, urgent: bool) -> asyncio.Future[str]:
        answer: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._queue = deque(each for each in self._queue if not each[1].done())
        (self._queue.appendleft if urgent else self._queue.append)((job, answer))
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
                text = await self._ask(job)
            except Exception:
                _give_up(answer)
            else:
                if not answer.done():
                    answer.set_result(text)
        self._busy = False


def think(job: str) -> str:
    work, arguments = _unpack(job)
    try:
        return _pack(work(*arguments))
    except BoomtableError as error:
        return _pack(error)


def _give_up(answer: asyncio.Future[str]) -> None:
    if not answer.done():
        sentence = say("refusal-device-gave-up")
        answer.set_exception(RefusalError("too-busy", sentence, 503))


def _result(answer: str) -> Any:
    result = _unpack(answer)
    if isinstance(result, BoomtableError):
        raise result
    return result


def _pack(value: object) -> str:
    return pickle.dumps(value).decode("latin-1")


def _unpack(text: str) -> Any:
    return pickle.loads(text.encode("latin-1"))
