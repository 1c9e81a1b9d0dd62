"""Are Boom's races fair at a distance, and what does that cost a table in one room?

Run from the repository's root: python -m bench.races
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

import aiohttp

from bench.relay import relay
from tests.client import Player, seat_players
from tests.serving import Server

LONGEST_RUN = 600
THINKING = (0.3, 0.7)  # seconds, drawn alike for both players
ENDLESS = {"boom": {"target": 5000}, "countdown": {"rounds": 20}}


@dataclass
class Tap:
    seat: int
    seen: int
    thought: float
    sent_at: float
    waited: float | None = None
    first: bool = False
    """Whether it was the very next move after the state that was seen."""


Taps = dict[tuple[str, int], list[Tap]]
"""By table and by the state that they answer."""


async def play(player: Player, taps: Taps, rng: random.Random) -> None:
    """Answer each state after a thinking time that runs from when it arrives."""
    sent: dict[str, Tap] = {}

    async def tap(state: dict, arrived: float) -> None:
        await asyncio.sleep(rng.uniform(*THINKING))
        now, seen = time.perf_counter(), state["seq"]
        sent[str(seen)] = Tap(state["you"]["seat"], seen, now - arrived, now)
        taps[state["table"]["code"], seen].append(sent[str(seen)])
        move = rng.choice([each for each in state["legal"] if each[-1].isdigit()] or state["legal"])
        await player.socket.send_json({"type": "move", "id": str(seen), "seen": seen, "move": move})

    while (await player.receive())["type"] != "pings":  # until the round trip is measured
        pass
    answered, message = 0, player.state
    async with asyncio.TaskGroup() as thinking:
        while True:
            if message["type"] == "state" and message["legal"] and message["seq"] > answered:
                answered = message["seq"]
                thinking.create_task(tap(message, time.perf_counter()))
            elif message["type"] == "accepted":
                done = sent[message["id"]]
                done.waited = time.perf_counter() - done.sent_at
                done.first = message["seq"] == done.seen + 1
            message = await player.receive()


async def run(
    server: Server, game: str, trips: list[float], tables: int, enough: Callable[[Taps], bool]
) -> Taps:
    taps: Taps = defaultdict(list)
    async with AsyncExitStack() as stack, asyncio.timeout(LONGEST_RUN):
        urls = [await stack.enter_async_context(relay(server.port, trip)) for trip in trips]
        http = await stack.enter_async_context(aiohttp.ClientSession())
        async with asyncio.TaskGroup() as group:
            tasks = []
            for _ in range(tables):
                seats = ["human"] * len(trips)
                code, seated = await seat_players(http, server.url, game, seats, ENDLESS[game])
                for url, each in zip(urls, seated, strict=True):
                    player = await Player(http, url, code, each.token).connect()
                    tasks.append(group.create_task(play(player, taps, random.Random(len(tasks)))))
            while not enough(taps):  # noqa: ASYNC110
                await asyncio.sleep(0.5)
            for task in tasks:
                task.cancel()
    return taps


def contested(taps: Taps) -> list[list[Tap]]:
    """The races in which both players answered the same state, each with its winner first."""
    races = [sorted(each, key=lambda tap: not tap.first) for each in taps.values() if len(each) > 1]
    return [race for race in races if race[0].first]


def waits(taps: Taps) -> list[float]:
    return [1000 * tap.waited for each in taps.values() for tap in each if tap.waited]


async def distance(server: Server, wanted: int) -> None:
    trips = [0.02, 0.2]
    races = contested(await run(server, "boom", trips, 30, lambda t: len(contested(t)) >= wanted))
    far = statistics.mean(winner.seat for winner, _ in races)
    quicker = statistics.mean(winner.thought < loser.thought for winner, loser in races)
    arrived = [min(race, key=lambda tap: tap.thought + trips[tap.seat]).seat for race in races]
    print(f"{len(races)} contested races between equally quick players")
    print(f"  won at 20 ms: {1 - far:.1%}; at 200 ms: {far:.1%}")
    print(f"  won by whoever really reacted first: {quicker:.1%}")
    print(f"  by order of arrival, 200 ms would have won {statistics.mean(arrived):.1%}")


async def one_network(server: Server, wanted: int) -> None:
    """The peer is Countdown: the same links and the same saves, but nothing is held."""
    held, unheld = [
        waits(await run(server, game, [0.002, 0.006], 10, lambda taps: len(waits(taps)) >= wanted))
        for game in ENDLESS
    ]
    print(f"From a tap to its answer at 2 ms and 6 ms, over {wanted} moves")
    measures = {"mean": statistics.mean, "p95": lambda ms: statistics.quantiles(ms, n=20)[-1]}
    for name, measure in measures.items():
        boom, turns = measure(held), measure(unheld)
        print(f"  {name}: Boom {boom:.1f} ms, Countdown {turns:.1f} ms, so {boom - turns:+.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=2000)
    races = parser.parse_args().races
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "races.db"), "--tempo", "100") as server,
    ):
        asyncio.run(distance(server, races))
        asyncio.run(one_network(server, races // 5))


if __name__ == "__main__":
    main()
