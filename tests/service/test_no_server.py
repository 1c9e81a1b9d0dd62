"""The service plays every game with no sockets, SQL, processes or metrics to be had."""

import asyncio
import json
import subprocess
import sys

FORBIDDEN = ["aiohttp", "sqlite3", "multiprocessing", "prometheus_client", "psycopg"]


async def play(game):
    from boomtable import Record, protocol
    from boomtable.service import InlineWorkers, LocalGuest, Service
    from boomtable.tables.settings import TableSettings
    from boomtable.tables.store import MemoryStore

    clock, heard = asyncio.get_running_loop(), asyncio.Queue()
    service = Service(clock, MemoryStore(), InlineWorkers(), TableSettings(tempo=1e6))
    opened = await service.open_table(protocol.NewTable(game, ["human", "bot:normal", "bot:easy"]))
    table = await service.table(opened.code)
    seat = await table.sit(protocol.NewSeat("Ann"), opened.host_token)
    session = await table.join(LocalGuest(heard.put_nowait), protocol.Hello(seat.token))
    await table.start(seat.token)
    while not (state := json.loads(await heard.get())).get("over"):
        if state.get("legal"):
            seq = state["seq"]
            move = state["legal"][seq % len(state["legal"])]
            await session.receive(
                json.dumps({"type": "move", "id": seq, "seen": seq, "move": move})
            )
    record = (await table.record()).dumps().encode()
    assert Record.loads(record).verify()
    assert await service.replay(record, 0)
    assert await anext(service.review(record, 0))
    assert service.lesson(game).scenes
    assert service.how_to_play(game).html
    print(game, state["table"]["result"]["number"])


def test_each_game_is_played_to_its_end():
    done = subprocess.run([sys.executable, __file__], capture_output=True, text=True, check=False)
    assert done.stdout.splitlines()[:3] == ["boom 1", "kaboom 1", "countdown 1"], done.stderr
    assert done.returncode == 0, done.stderr


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(FORBIDDEN))  # so that importing one raises an error
    from boomtable.games import BOXES

    for name in BOXES:
        asyncio.run(play(name))
