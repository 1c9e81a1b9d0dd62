"""Each table in a release's database is as that release showed it, and plays on."""

import json

import pytest

from boomtable.server.store import open_store
from tests.released.files import assert_kept, copy_database, read_tables
from tests.tables.stage import Stage

TABLES = read_tables()


@pytest.fixture
async def stage(tmp_path, name):
    store = await open_store(copy_database(TABLES[name]["db"], tmp_path / "tables.db"))
    stage = Stage(store)
    stage.clock.now = TABLES[name].get("now", 0.0)
    yield stage
    await stage.clock.advance(0)
    stage.close()
    await store.close()


async def come_back(stage, name):
    """Its people, in the order that they came back to the release, and then a spectator."""
    stage.code = TABLES[name]["code"]
    return [await stage.connect(token) for token, _ in TABLES[name]["states"]]


@pytest.mark.parametrize("name", TABLES)
async def test_it_has_the_same_seats_views_and_record(stage, name):
    guests = await come_back(stage, name)
    for guest, (_, state) in zip(guests, TABLES[name]["states"], strict=True):
        assert_kept(state, guest.state)
    record = await (await stage.service.table(stage.code)).record_so_far()
    then = TABLES[name]["record"]
    if (
        name.endswith("retry") and "/" not in name
    ):  # 95c400a counted the moves left off as taken back
        then = {key: value for key, value in then.items() if key != "takebacks"}
    assert_kept(then, record and json.loads(record.dumps()))


@pytest.mark.parametrize("name", TABLES)
async def test_it_plays_on(stage, name):
    *people, _ = await come_back(stage, name)
    [host] = [each for each in people if each.you["host"]]
    if host.table["phase"] != "playing":
        assert await host.do("start") == "done"
    assert await host.do("break", on=False) == "done"
    for _ in range(2):
        await stage.clock.advance(60, lambda: host.state["over"] or any(it.legal for it in people))
        if not host.state["over"]:
            await stage.play_one(next(each for each in people if each.legal))
    assert host.state["seq"] > TABLES[name]["states"][0][1]["seq"]
    view = host.state["view"]
    stage.restart()
    assert (await stage.connect(host.token)).state["view"] == view
