"""Makes tables.db, tables.json and the records. It runs only on the release: see ../README.md."""

import asyncio
import datetime
import json
from pathlib import Path

from boomtable.games.kaboom.house import PALACE
from boomtable.protocol.returning import DailySeat
from boomtable.record import Moved
from boomtable.server.store import open_store
from tests.tables.stage import PHONE, Stage

HERE = Path(__file__).parent
POWERS = PALACE | {"jokers": "reverse", "nines": "reverse", "chance": "allowed"}
SHORT = {"boom": {"target": 60}, "kaboom": POWERS, "countdown": {"rounds": 1}}


async def do(person, command, **fields):
    assert await person.do(command, **fields) == "done", command


async def play(stage, people, moves):
    for _ in range(moves):
        await stage.clock.advance(60, lambda: any(each.legal for each in people))
        await stage.play_one(next(each for each in people if each.legal))


async def lobby(stage, game):
    ann, ben = await stage.table(game, "human human easy", start=False, device=PHONE)
    await do(ben, "profile", name="Zoë 🎲", avatar=7)
    await do(ann, "setup", hints=True, rules=SHORT[game])
    await do(ann, "hand-over", seat=1)
    return [ann, ben]


async def finished(stage, game):
    people = await stage.table(game, "human normal", SHORT[game], start=False)
    seed_hash = people[0].state["table"]["next_seed_hash"]
    await do(people[0], "salt", seed_hash=seed_hash, salt="c3" * 16)
    await do(people[0], "start")
    await play(stage, people, 1)
    await do(people[0], "take-back")
    await stage.play_out(*people)
    stage.record = await (await stage.service.table(stage.code)).record()
    stage.record.save(HERE / f"{game}.json")
    return people


async def retry(stage, game):
    """Of the game that has just finished."""
    events = enumerate(stage.record.events)
    event = next(n for n, it in events if n > 2 and isinstance(it, Moved))
    seat = stage.record.events[event].seat
    return await play_alone(
        stage, await stage.service.retry(stage.record.dumps().encode(), seat, event)
    )


async def play_alone(stage, opened):
    stage.code = opened.code
    people = [await stage.connect(opened.token)]
    await play(stage, people, 1)
    return people


async def daily(stage, game):
    asked = DailySeat(datetime.date(2030, 1, 1), "You")
    return await play_alone(stage, await stage.service.open_daily(game, asked))


async def slow(stage, game):
    people = await stage.table(game, "human human easy", slow=True)
    await play(stage, people, 5)
    return people


async def powers(stage, game):
    people = await stage.table(game, "human human normal", POWERS)
    await play(stage, people, 14)
    return people


async def handicap(stage, game):
    people = await stage.table(game, "human human easy")
    await do(people[0], "handicap", seat=1, ms=500)
    await play(stage, people, 2)
    return people


async def main():
    store = await open_store(str(HERE / "tables.db"))
    stage, tables = Stage(store), {}
    scenes = [(it, game) for game in SHORT for it in (lobby, finished, retry)]
    scenes += [(it, game) for game in ("kaboom", "countdown") for it in (daily, slow)]
    for scene, game in [*scenes, (powers, "kaboom"), (handicap, "boom")]:
        people = await scene(stage, game)
        for person in people:
            await person.leave()
        stage.restart()
        back = [await stage.connect(each.token) for each in people] + [await stage.connect()]
        record = await (await stage.service.table(stage.code)).record_so_far()
        tables[f"{game}-{scene.__name__}"] = {
            "code": stage.code,
            "now": stage.clock.now,
            "states": [[each.token, each.state] for each in back],
            "record": record and json.loads(record.dumps()),
        }
        for person in back:
            await person.leave()
    stage.close()
    await store.close()
    lines = [f"{json.dumps(name)}: {json.dumps(table)}" for name, table in tables.items()]
    (HERE / "tables.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    asyncio.run(main())
