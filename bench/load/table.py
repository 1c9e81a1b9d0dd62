"""Four players who play one game after another, at either server."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

import aiohttp

from bench.load.wire import Wire

NAMES = ["Ann", "Ben", "Cy", "Dee"]
PATIENCE = 30.0


class LoadError(Exception):
    """Something happened that would have skewed the figures."""


@dataclass(slots=True)
class Seat:
    code: str
    number: int
    token: str
    wire: Wire = field(init=False)
    seq: int = -1
    legal: list[str] = field(default_factory=list)
    over: bool = False


class Client(Protocol):
    """All that differs between the servers."""

    async def open(self) -> list[Seat]:
        """Open a table, and take its seats."""

    async def connect(self, seat: Seat) -> None:
        """Open the seat's socket, and ask for its first state."""

    def hear(self, seat: Seat, message: bytes) -> None:
        """Note a state in ``seat``, answer what needs an answer, and raise at a refusal."""

    def move(self, seat: Seat) -> str:
        """The message for a legal move."""

    async def leave(self, seats: list[Seat]) -> None:
        """Give up the seats, and close their sockets."""


async def post(http: aiohttp.ClientSession, url: str, body: object = None, token: str = "") -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with http.post(url, json=body, headers=headers) as reply:
        if not reply.ok:
            raise LoadError(f"POST {url} got {reply.status}: {await reply.text()}")
        return await reply.json(content_type=None)


class DrivenTable:
    def __init__(self, client: Client, fail: Callable[[Exception], None]) -> None:
        self._client = client
        self._fail = fail
        self._loop = asyncio.get_running_loop()
        self._seats: list[Seat] = []
        self._seen = -1
        self._shown_at: float | None = None
        self._awaited: asyncio.Future[float] | None = None

    @property
    def over(self) -> bool:
        return self._seats[0].over

    async def open(self) -> None:
        async with asyncio.timeout(PATIENCE):
            seats = await self._client.open()
            for seat in seats:
                seat.wire = Wire(partial(self._hear, seat), self._fail)
            self._seats = seats
            settled = self._expect(after=-1)
            for seat in seats:
                await self._client.connect(seat)
            await settled

    async def leave(self) -> None:
        async with asyncio.timeout(PATIENCE):
            await self._client.leave(self._seats)

    def abandon(self) -> None:
        for seat in self._seats:
            seat.wire.abort()

    async def move(self) -> float:
        """Make a move, and return the time at which the last seat had the state after it."""
        mover = next(seat for seat in self._seats if seat.legal)
        mover.wire.send(self._client.move(mover))
        alarm = self._loop.call_later(PATIENCE, self._give_up)
        try:
            return await self._expect(after=mover.seq)
        finally:
            alarm.cancel()

    def _expect(self, after: int) -> asyncio.Future[float]:
        self._seen, self._shown_at, self._awaited = after, None, self._loop.create_future()
        return self._awaited

    def _give_up(self) -> None:
        self._fail(LoadError(f"Table {self._seats[0].code} has stalled for {PATIENCE:.0f} s."))

    def _hear(self, seat: Seat, message: bytes) -> None:
        self._client.hear(seat, message)
        a, b, c, d = self._seats
        everyone_knows = min(a.seq, b.seq, c.seq, d.seq) > self._seen
        if everyone_knows and self._awaited and not self._awaited.done():
            self._shown_at = self._shown_at or time.perf_counter()
            # A new deal may have to come before anyone can move again.
            playable = a.legal or b.legal or c.legal or d.legal
            if a.seq == b.seq == c.seq == d.seq and (playable or a.over):
                self._awaited.set_result(self._shown_at)
