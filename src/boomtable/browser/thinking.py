"""Slow work goes to a second worker, so that no tap and no race waits for it.

Pickles pass between the two as text, with a character for each byte.
"""

import pickle
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from boomtable.bots import Advice, advise
from boomtable.games.errors import BoomtableError
from boomtable.games.move import Move
from boomtable.games.view import View
from boomtable.tables.environment import AT_A_GLANCE, SEARCHING
from boomtable.tables.refusal import RefusalError

T = TypeVar("T")


class SecondWorker:
    def __init__(self, ask: Callable[[str], Awaitable[str]]) -> None:
        """``ask`` has the other worker call :func:`think`."""
        self._ask = ask

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        job = _pack((work, arguments))
        try:
            answer = await self._ask(job)
        except Exception as error:
            sentence = "This device could not think that through. Try again."
            raise RefusalError("too-busy", sentence, 503) from error
        result: T | BoomtableError = _unpack(answer)
        if isinstance(result, BoomtableError):
            raise result
        return result

    async def advise(self, view: View, legal: list[Move], seed: int) -> Advice:
        try:
            if len(legal) > 1:
                return await self.run(advise, SEARCHING, view, legal, seed)
        except RefusalError:
            pass
        return advise(AT_A_GLANCE, view, legal, seed)


def think(job: str) -> str:
    work, arguments = _unpack(job)
    try:
        return _pack(work(*arguments))
    except BoomtableError as error:
        return _pack(error)


def _pack(value: object) -> str:
    return pickle.dumps(value).decode("latin-1")


def _unpack(text: str) -> Any:
    return pickle.loads(text.encode("latin-1"))
