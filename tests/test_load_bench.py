"""The load benchmark counts the moves that the server made, and stops at a fault."""

import aiohttp
import pytest

from bench.load.boomtable_client import GAMES, BoomtableClient
from bench.load.crowd import Crowd
from bench.load.servers import FLAGS
from bench.load.table import LoadError
from boomtable import Record
from boomtable.record import Moved
from tests.serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("load") / "load.db", *FLAGS) as server:
        yield server


class Noting(BoomtableClient):
    async def leave(self, seats):
        async with self._http.get(f"{self._url}/api/tables/{seats[0].code}/record") as reply:
            self.record = Record.loads(await reply.text())
        await super().leave(seats)


class Cheating(BoomtableClient):
    def move(self, seat):
        seat.legal = ["pickup"]  # before the swap is over
        return super().move(seat)


@pytest.mark.parametrize("game", GAMES)
async def test_each_move_of_a_game_is_timed_once(server, game):
    async with aiohttp.ClientSession() as http:
        client = Noting(http, server.url, game)
        async with Crowd.gather(client, tables=1, rate=None, head_start=0) as crowd:
            await crowd.disperse()
    assert crowd.games == 1
    assert len(crowd.latencies) == sum(isinstance(each, Moved) for each in client.record.events)


async def test_a_refused_move_fails_the_run(server):
    async with aiohttp.ClientSession() as http:
        client = Cheating(http, server.url, "kaboom")
        with pytest.RaisesGroup(pytest.RaisesExc(LoadError, match="refused")):
            async with Crowd.gather(client, tables=1, rate=1000, head_start=0) as crowd:
                await crowd.disperse()
