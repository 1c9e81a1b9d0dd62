"""Four players who play one game after another, at either server."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

import aiohttp

NAMES = ["Ann", "Ben", "Cy", "Dee"]
PATIENCE = 30.0


class LoadError(Exception):
    """Something happened that would have skewed the figures."""


@dataclass(slots=True)
class Seat:
    socket: aiohttp.ClientWebSocketResponse
    code: str
    number: int
    token: str
    seq: int = -1
    legal: list[str] = field(default_factory=list)
    over: bool = False

    async def receive(self) -> str:
        frame = await self.socket.receive()
        if frame.type is not aiohttp.WSMsgType.TEXT:
            raise LoadError(f"Table {self.code} lost a socket: {frame.data} {frame.extra or ''}")
        return frame.data


class Client(Protocol):
    """All that differs between the servers."""

    async def open(self) -> list[Seat]:
        """Open a table, and seat and connect its players."""

    async def read(self, seat: Seat) -> None:
        """Read on until the next state, and note it in ``seat``."""

    def move(self, seat: Seat) -> str:
        """The message for a legal move."""

    async def leave(self, seats: list[Seat]) -> None:
        """Give up the seats, and close their sockets."""


async def post(http: aiohttp.ClientSession, path: str, body: object = None, token: str = "") -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with http.post(path, json=body, headers=headers) as reply:
        if not reply.ok:
            raise LoadError(f"POST {path} got {reply.status}: {await reply.text()}")
        return await reply.json(content_type=None)


class Table:
    def __init__(self, client: Client, tasks: asyncio.TaskGroup) -> None:
        self.seats: list[Seat] = []
        self._client = client
        self._tasks = tasks
        self._loop = asyncio.get_running_loop()
        self._awaited: tuple[Callable[[], bool], asyncio.Future[float]] | None = None

    @property
    def over(self) -> bool:
        return self.seats[0].over

    async def open(self) -> None:
        async with asyncio.timeout(PATIENCE):
            self.seats = await self._client.open()
        for seat in self.seats:
            self._tasks.create_task(self._listen(seat))
        await self._until(self._settled)

    async def leave(self) -> None:
        async with asyncio.timeout(PATIENCE):
            await self._client.leave(self.seats)

    async def move(self) -> float:
        """Make a move, and return the time at which the last seat had the state after it."""
        a, b, c, d = self.seats
        mover = a if a.legal else b if b.legal else c if c.legal else d
        seen = mover.seq
        await mover.socket.send_str(self._client.move(mover))
        shown = await self._until(lambda: min(a.seq, b.seq, c.seq, d.seq) > seen)
        await self._until(self._settled)  # a new deal may have to come first
        return shown

    def _settled(self) -> bool:
        a, b, c, d = self.seats
        playable = a.legal or b.legal or c.legal or d.legal
        return a.seq == b.seq == c.seq == d.seq and bool(playable or a.over)

    async def _until(self, holds: Callable[[], bool]) -> float:
        if holds():
            return time.perf_counter()
        future = self._loop.create_future()
        self._awaited = holds, future
        alarm = self._loop.call_later(PATIENCE, self._give_up, future)
        try:
            return await future
        finally:
            alarm.cancel()

    def _give_up(self, future: asyncio.Future[float]) -> None:
        if not future.done():
            code = self.seats[0].code
            future.set_exception(LoadError(f"Table {code} has stalled for {PATIENCE:.0f} s."))

    async def _listen(self, seat: Seat) -> None:
        while not seat.over:
            await self._client.read(seat)
            if self._awaited:
                holds, future = self._awaited
                if not future.done() and holds():
                    future.set_result(time.perf_counter())
