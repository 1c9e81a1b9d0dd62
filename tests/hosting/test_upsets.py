"""Real nginx, real PostgreSQL and two nodes, with one thing after another going wrong amid play."""

import asyncio
import json
import random

import pytest

from tests.client import Player
from tests.night import GAMES, REDIAL_SECONDS, Night
from tests.public_site import Site

FLAGS = ["--tempo", "1000", "--max-moves", "100000", "--max-new-tables", "100000"]


@pytest.mark.usefixtures("nginx_installed")
async def test_no_move_is_lost_or_doubled_no_table_forks_and_all_finish(postgres, scale):
    rng = random.Random(1)
    handovers = 0

    async def lose_a_node_and_add_it_back(end):
        nonlocal handovers
        async with night.amid_play(rng.randint(20, 80)):
            lost = site.busiest()
            [other] = [node for node in site.nodes if node is not lost]
            await end(lost)
        async with night.amid_play(rng.randint(20, 80)):
            await asyncio.to_thread(lost.start)
        # Whoever connects next draws the table back to its first node, from under its players.
        async with night.amid_play(60):
            before = other.metric("handovers_total")
            for code in list(night.in_play):
                await (await Player(http, site.url, code).connect()).socket.close()
        async with night.amid_play(100):
            handovers += other.metric("handovers_total") - before

    async def kill(node):
        node.kill()

    async def drain(node):
        node.process.terminate()
        assert await asyncio.to_thread(node.process.wait) == 0

    async def crash_the_database():
        async with night.amid_play(rng.randint(20, 80)):
            await asyncio.to_thread(postgres.stop)
            try:
                async with http.get(f"{site.url}/healthz") as reply:
                    assert (reply.status, (await reply.json())["code"]) == (503, "not-saved")
            finally:
                await asyncio.to_thread(postgres.start)
            for node in site.nodes:
                while not (await http.get(f"{node.url}/healthz")).ok:  # noqa: ASYNC110
                    await asyncio.sleep(REDIAL_SECONDS)

    async def trouble():
        for round in range(40):
            await lose_a_node_and_add_it_back(kill)
            await crash_the_database()
            await lose_a_node_and_add_it_back(drain)
            # Chance decides where tables are and what is in flight, so go on until all is seen.
            all_seen = handovers and night.resent and night.refusals["not-saved"]
            if round + 1 >= scale(1, 20) and all_seen:
                return
        pytest.fail("No table changed hands, no move was in flight, or none met the outage.")

    with Site(postgres.new_store(), *FLAGS) as site:
        async with site.visitor() as http:
            night = Night(http, site.url, [*GAMES] * 2)
            await night.run(trouble())
        lines = [json.loads(line) for node in site.nodes for line in node.log().splitlines()]
    assert {line["event"] for line in lines} == {"store-failing", "store-back"}
