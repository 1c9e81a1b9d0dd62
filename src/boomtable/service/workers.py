"""Where slow work is done."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from boomtable.bots import Advice
from boomtable.bots.levels import consult
from boomtable.games.move import Move
from boomtable.games.view import View
from boomtable.tables.environment import SEARCHING, Adviser

T = TypeVar("T")


class Workers(Adviser, Protocol):
    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """Call a function away from the tables. It and its arguments may be pickled."""


class InlineWorkers:
    """They work on the event loop itself, so every table waits for them."""

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        return work(*arguments)

    async def advise(self, view: View, legal: list[Move], seed: int) -> Advice:
        return consult(SEARCHING, view, legal, seed)
