"""The server runs with Python's collector off, so what closes must free itself."""

import asyncio
import gc
import weakref

import pytest

from tests.client import seat_players


@pytest.fixture(autouse=True)
def _no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("game", ["boom", "kaboom"])
async def test_a_closed_socket_and_a_closed_table_are_freed(serve, http, game):
    code, players = await seat_players(http, await serve(), game, ["human", "human", "bot:easy"])
    await players[0].until(lambda state: state["legal"] or state["seq"] > 1)
    registry = serve.node.service.registry
    live = registry.tables[code]
    freed = asyncio.Queue()
    sockets = [weakref.ref(guest, freed.put_nowait) for guest in live.presence.guests]
    parts = [weakref.ref(each) for each in (live, live.writer, live.moves, live.writer.log)]
    assert len(sockets) == 2

    for player in players:
        await player.socket.close()
    async with asyncio.timeout(10):
        for _ in sockets:
            await freed.get()
    del live
    registry._let_go(serve.node.service.clock.time())
    await asyncio.sleep(0)
    assert [each() for each in parts] == [None] * len(parts)
