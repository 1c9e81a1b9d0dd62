"""Makes tables.db, tables.json and the records. It runs only on the release: see README.md."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

from boomtable.server.review_routes import _log_up_to
from tests.server.stage import Stage, boom_deck

from boomtable import fairness
from boomtable.record import Moved
from boomtable.server import entries, keys
from boomtable.server.store import open_store

HERE = Path(__file__).parent
SHORT = {"boom": {"target": 15}, "kaboom": {}, "countdown": {"rounds": 1}}


async def do(person, command, **fields):
    assert await person.do(command, **fields) == "done", command


async def play(stage, people, moves):
    for _ in range(moves):
        await stage.clock.advance(60, lambda: any(each.legal for each in people))
        await stage.play_one(next(each for each in people if each.legal))


async def lobby(stage, game):
    ann, ben, cy = await stage.table(game, "human human human easy", start=False)
    await do(ben, "profile", name="Zoë 🎲", avatar=7)
    await do(ann, "setup", speed="slow", turn_seconds=30, hints=True, rules=SHORT[game])
    await do(ann, "set-seat", seat=4, kind="bot:normal")
    await do(ann, "drop-seat", seat=3)
    await do(ann, "swap-seats", seat=1, other=3)
    await do(ben, "salt", seed_hash=ben.state["table"]["next_seed_hash"], salt="5a" * 16)
    await do(ann, "start")
    await do(ann, "stop")
    await do(ann, "leave")
    await stage.clock.advance(60, lambda: cy.state["you"]["host"])
    await do(cy, "set-seat", seat=0, kind="bot:easy")
    await ann.leave()
    return [ben, cy]


async def playing(stage, game):
    ann, ben = people = await stage.table(game, "human human easy", SHORT[game] | target(game))
    await play(stage, people, 4)
    await do(ben, "profile", name="Benji", avatar=3)
    await do(ann, "setup", turn_seconds=30)
    await stage.clock.advance(32)
    await ann.leave()
    await stage.clock.advance(21)
    people = [await stage.connect(ann.token), ben]
    await do(ben, "break", on=True)
    return people


def target(game):
    return {"target": 100} if game == "boom" else {}


async def alone(stage, game):
    people = await stage.table(game, "human easy")
    await play(stage, people, 5)
    await do(people[0], "take-back")
    await play(stage, people, 1)
    return people


async def finished(stage, game):
    people = await stage.table(game, "human normal", SHORT[game], start=False)
    seed_hash = people[0].state["table"]["next_seed_hash"]
    await do(people[0], "salt", seed_hash=seed_hash, salt="c3" * 16)
    await do(people[0], "start")
    await play(stage, people, 1)
    await do(people[0], "take-back")
    await stage.play_out(*people)
    async with people[0].room as table:
        stage.record = table.finished
    stage.record.save(HERE / f"{game}.json")
    return people


async def retry(stage, game):
    event = next(n for n, it in enumerate(stage.record.events) if n > 3 and isinstance(it, Moved))
    token, seat = keys.new_token(), stage.record.events[event].seat
    sat = entries.Sat(seat, "Ann", 0, keys.key_of(token), host=True)
    stage.code = await stage.hall.open_log(_log_up_to(stage.record, event, sat))
    people = [await stage.connect(token)]
    await play(stage, people, 1)
    return people


async def rematch(stage, game):
    """The second game, with the seats turned, after a newcomer has joined between the two."""
    people = await stage.table(game, "human normal", SHORT[game], grow=True)
    await stage.play_out(*people)
    people.append(await stage.sit("Ben"))
    await do(people[0], "start")
    await play(stage, people, 2)
    return people


async def outraced(stage, game):
    shuffled = fairness.shuffled
    fairness.shuffled = lambda *_: boom_deck("4 1 1 5 5", "4 1 1 5 5")
    ann, ben = await stage.table(game, rules=SHORT[game])
    fairness.shuffled = shuffled
    await stage.clock.advance(3)
    seen, move = ben.state["seq"], ben.legal[0]
    await ann.move(move)
    await ben.move(move, seen)
    # Only a node on PostgreSQL writes this, but a copy of its store brings it here.
    async with ann.room as table:
        await ann.room._ledger.write(table, entries.TakenOver("0a1b2c3d"))
    return [ann, ben]


async def main():
    store = await open_store(str(HERE / "tables.db"))
    stage, tables = Stage(store), {}
    scenes = [(it, game) for game in SHORT for it in (lobby, playing, alone, finished, retry)]
    for scene, game in [*scenes, (rematch, "countdown"), (outraced, "boom")]:
        people = await scene(stage, game)
        for person in people:
            await person.leave()
        stage.restart()
        back = [await stage.connect(each.token) for each in people]
        watcher = await stage.connect()
        async with watcher.room as table:
            record = table.match and json.loads(table.match.record.dumps())
        states = [[each.token, each.state] for each in [*back, watcher]]
        tables[f"{game}-{scene.__name__}"] = {"code": stage.code, "states": states}
        tables[f"{game}-{scene.__name__}"]["record"] = record
        for person in [*back, watcher]:
            await person.leave()
    stage.hall.close()
    await store.close()
    lines = [f"{json.dumps(name)}: {json.dumps(table)}" for name, table in tables.items()]
    (HERE / "tables.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    with closing(sqlite3.connect(HERE / "tables.db")) as db:
        kinds = {type(entries.decode(body)) for (body,) in db.execute("SELECT body FROM entries")}
    assert kinds == set(get_args(entries.AnyEntry)), set(get_args(entries.AnyEntry)) - kinds


asyncio.run(main())
