"""How soon does play resume when a node dies or drains, or the database restarts?

Real nginx with HTTPS, real PostgreSQL and two nodes, all on this machine with the players.
Run from the repository's root: python -m bench.failover [TABLES]
"""

import asyncio
import random
import resource
import statistics
import sys
import time
from collections.abc import Callable

import aiohttp
import uvloop

from tests.client import Player, seat_players
from tests.public_site import Site
from tests.services import Postgres

TABLES = 100
ROUNDS = 3
THINK_SECONDS = 1.0
FIRST_RETRY, LONGEST_RETRY = 0.25, 5.0  # as in the browser
PATIENCE = 60
FLAGS = ["--tempo=1000", "--max-new-tables=100000", "--max-address-sockets=100000"]


class WatchedTable:
    """Four people who take a second over each move, except one that they are waiting to make."""

    def __init__(self, players: list[Player]) -> None:
        self.players = players
        self.upset = False
        self.resumed_at: float | None = None
        """When all four had seen a move that was made after the upset."""
        self._resumes_with: int | None = None

    def note_upset(self) -> None:
        if not self.upset:
            self.upset, self.resumed_at, self._resumes_with = True, None, None

    async def play(self, player: Player) -> None:
        while True:
            try:
                await self._act(player)
            except (ConnectionError, aiohttp.ClientError):
                self.note_upset()
                await self._redial(player)
            seen = min(each.state["seq"] for each in self.players)
            if self._resumes_with and seen >= self._resumes_with and self.resumed_at is None:
                self.resumed_at = time.perf_counter()

    async def _act(self, player: Player) -> None:
        waiting = self.upset and self._resumes_with is None
        if not player.state["legal"]:
            await player.receive()
            return
        try:
            async with asyncio.timeout(0 if waiting else random.uniform(0, 2 * THINK_SECONDS)):
                await player.until(lambda _: False)
        except TimeoutError:
            pass
        answer = await player.move(player.state["legal"][0])
        if answer["type"] == "accepted":
            if self.upset and self._resumes_with is None:
                self._resumes_with = answer["seq"]
            await player.until(lambda state: state["seq"] >= answer["seq"])
        elif answer["code"] in ("not-saved", "maybe-saved"):
            self.note_upset()
            while (await player.receive())["type"] != "state":
                pass
        else:
            raise RuntimeError(answer)

    async def _redial(self, player: Player) -> None:
        wait = FIRST_RETRY
        while True:
            await player.socket.close()
            await asyncio.sleep(wait * random.uniform(0.75, 1))
            try:
                await player.connect()
            except (ConnectionError, aiohttp.ClientError):
                wait = min(2 * wait, LONGEST_RETRY)
            else:
                return


async def measure(
    name: str, upset: Callable[[Site], float], postgres: Postgres, tables: int
) -> None:
    """``upset`` does the harm, and returns the time to count from."""
    waits, counts = [], []
    for _ in range(ROUNDS):
        with Site(postgres.new_store(), *FLAGS) as site:
            async with site.visitor() as http, asyncio.TaskGroup() as group:
                crowd, tasks = [], []
                for _ in range(tables):
                    _, players = await seat_players(http, site.url, "countdown", ["human"] * 4)
                    crowd.append(table := WatchedTable(players))
                    tasks += [group.create_task(table.play(each)) for each in players]
                await asyncio.sleep(3)
                start = await asyncio.to_thread(upset, site)
                await asyncio.sleep(1)
                async with asyncio.timeout(PATIENCE):
                    while any(each.upset and not each.resumed_at for each in crowd):  # noqa: ASYNC110
                        await asyncio.sleep(0.1)
                for task in tasks:
                    task.cancel()
        found = [each.resumed_at - start for each in crowd if each.upset and each.resumed_at]
        waits += found
        counts.append(len(found))
    median, hit = statistics.median(waits), statistics.mean(counts)
    print(f"  {name:44}{hit:8.0f}{median:9.2f} s{max(waits):9.2f} s", flush=True)


def kill(site: Site) -> float:
    node, start = site.busiest(), time.perf_counter()
    node.kill()
    return start


def drain(site: Site) -> float:
    node, start = site.busiest(), time.perf_counter()
    node.process.terminate()
    return start


def crash(postgres: Postgres) -> float:
    with postgres.down():
        time.sleep(3)
    return time.perf_counter()


def main() -> None:
    tables = int(sys.argv[1]) if sys.argv[1:] else TABLES
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    print(f"{tables} tables of four, {ROUNDS} times. Until all four have seen the next move:")
    print(f"  {'From':44}{'Tables':>8}{'Median':>11}{'Slowest':>11}")
    with Postgres() as postgres:
        for name, upset in {
            "kill -9 of a node": kill,
            "SIGTERM to a node": drain,
            "the database's return from a crash": lambda _: crash(postgres),
        }.items():
            uvloop.run(measure(name, upset, postgres, tables))


if __name__ == "__main__":
    main()
