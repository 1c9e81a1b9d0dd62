from contextlib import asynccontextmanager

import pytest

from boomtable import protocol
from boomtable.server.process import serving
from boomtable.server.settings import Settings
from boomtable.terminal import door
from boomtable.terminal.link import connect


@pytest.fixture
async def origin(tmp_path):
    async with serving(Settings(port=0, db=str(tmp_path / "tables.db"), tempo=1e4)) as hall:
        yield f"http://127.0.0.1:{hall.settings.port}"


@pytest.fixture
def dealt(origin):
    """``async with dealt("boom", rules) as link`` is Ann's seat in a game with bots."""

    @asynccontextmanager
    async def deal(game, rules=None, bots=1, name="Ann"):
        table = protocol.NewTable(game, ["human", *["bot:normal"] * bots], rules)
        async with connect(await door.sit(await door.open_table(origin, table), name)) as link:
            await link.start()
            while link.scene.view is None:
                await link.receive()
            yield link

    return deal
