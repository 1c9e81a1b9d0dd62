"""The service plays every game with no sockets, SQL, processes or metrics to be had."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

FORBIDDEN = ["aiohttp", "sqlite3", "multiprocessing", "prometheus_client", "psycopg"]


async def play(game):
    from boomtable import Record, protocol
    from boomtable.service import Service, catalog
    from boomtable.service.limits import Caller
    from boomtable.service.line import Wire, dial
    from boomtable.tables.settings import TableSettings
    from boomtable.tables.store import MemoryStore
    from tests.workers import InlineWorkers

    clock, heard = asyncio.get_running_loop(), asyncio.Queue()
    service = Service(
        clock, MemoryStore(), InlineWorkers(), TableSettings(tempo=1e6, max_moves=10**9)
    )
    opened = await service.open_table(protocol.NewTable(game, ["human", "bot:normal", "bot:easy"]))
    table = await service.table(opened.code)
    seat = await table.sit(protocol.NewSeat("Ann"), opened.host_token)
    async with dial(service, opened.code, Caller(), Wire(heard.put_nowait, print)) as line:
        await line.hear(json.dumps({"type": "hello", "token": seat.token}))
        await table.start(seat.token)
        while not (state := json.loads(await heard.get())).get("over"):
            if state.get("legal"):
                seq = state["seq"]
                move = state["legal"][seq % len(state["legal"])]
                await line.hear(json.dumps({"type": "move", "id": seq, "seen": seq, "move": move}))
    record = (await table.record()).dumps().encode()
    assert Record.loads(record).verify()
    assert await service.replay(record, 0)
    assert await anext(service.review(record, 0))
    assert catalog.lesson(game).scenes
    assert catalog.how_to_play(game).html
    print(game, state["table"]["result"]["number"])


def test_each_game_is_played_to_its_end():
    command, root = (
        [sys.executable, "-m", "tests.service.test_no_server"],
        Path(__file__).parents[2],
    )
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert done.stdout.splitlines()[:3] == ["boom 1", "kaboom 1", "countdown 1"], done.stderr
    assert done.returncode == 0, done.stderr


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(FORBIDDEN))  # so that importing one raises an error
    from boomtable.games import BOXES

    for name in BOXES:
        asyncio.run(play(name))
