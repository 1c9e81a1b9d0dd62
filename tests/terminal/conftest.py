from contextlib import asynccontextmanager

import pytest

from boomtable import protocol
from boomtable.server.process import serving
from boomtable.server.settings import Settings
from boomtable.terminal import http_api
from tests.terminal.joining import connect, open_table


@pytest.fixture
async def origin(tmp_path):
    async with serving(Settings(port=0, db=str(tmp_path / "tables.db"), tempo=1e4)) as node:
        yield f"http://127.0.0.1:{node.settings.port}"


@pytest.fixture
def dealt(origin):
    """``async with dealt("boom", rules) as link`` is Ann's seat in a game with bots."""

    @asynccontextmanager
    async def deal(game, rules=None, bots=1, name="Ann"):
        table = protocol.NewTable(game, ["human", *["bot:normal"] * bots], rules)
        deal.address = await http_api.sit(await open_table(origin, table), name)
        async with connect(deal.address) as link:
            await link.start()
            while link.situation.view is None:
                await link.receive()
            yield link

    return deal
