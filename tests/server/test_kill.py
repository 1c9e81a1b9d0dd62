"""kill -9, again and again, amid play in all three games."""

import asyncio
import random

from tests.night import Night
from tests.serving import Server


async def test_no_accepted_move_is_lost_or_doubled_and_every_game_finishes(tmp_path, http, scale):
    async def kill_again_and_again():
        rng = random.Random(1)
        for _ in range(scale(8, 50)):
            async with night.amid_play(rng.randint(1, 60)):
                server.kill()
                await asyncio.to_thread(server.start)

    with Server(tmp_path / "tables.db", "--tempo", "1000", "--max-moves", "100000") as server:
        night = Night(http, server.url)
        await night.run(kill_again_and_again())
    assert night.resent, "no kill caught a move in flight"
