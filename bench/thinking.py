"""Do people's moves stay prompt while 20 tables of experts think?

Run from the repository's root: python -m bench.thinking
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

import aiohttp

from tests.client import Player, seat_players
from tests.serving import Server

TABLES = 20
MOVES = 600


async def waits(http: aiohttp.ClientSession, url: str) -> list[float]:
    """Milliseconds from each move to its answer, at a table of two people."""
    _, players = await seat_players(http, url, "countdown", ["human"] * 2, {"rounds": 20})
    found, seq = [], 1
    while len(found) < MOVES:
        for player in players:
            await player.until(lambda state, seq=seq: state["seq"] >= seq)
        if mover := next((each for each in players if each.state["legal"]), None):
            await asyncio.sleep(0.02)
            sent = time.perf_counter()
            await mover.move(mover.state["legal"][0])
            found.append(1000 * (time.perf_counter() - sent))
        seq += 1
    return found


async def beside(url: str, level: str) -> None:
    async with aiohttp.ClientSession() as http:
        watchers = []
        for _ in range(TABLES):
            code, _ = await seat_players(
                http, url, "countdown", [f"bot:{level}"] * 4, {"rounds": 20}
            )
            watchers.append(await Player(http, url, code).connect())
        watching = [asyncio.create_task(each.until(lambda _: False)) for each in watchers]
        start = time.perf_counter()
        found = await waits(http, url)
        rate = sum(each.state["seq"] for each in watchers) / (time.perf_counter() - start)
        for task in watching:
            task.cancel()
    median, p99 = statistics.median(found), statistics.quantiles(found, n=100)[-1]
    print(f"Beside {TABLES} tables of {level} bots making {rate:.0f} moves a second in all:")
    print(f"  a person's move is answered in {median:.1f} ms (median), {p99:.1f} ms (p99)")


def main() -> None:
    # At five times life's pace, the experts want more search than one worker can give.
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "thinking.db"), "--tempo", "5") as server,
    ):
        for level in ("normal", "expert"):
            asyncio.run(beside(server.url, level))


if __name__ == "__main__":
    main()
