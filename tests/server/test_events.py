"""Tables announce what is saved, and do what is due, whichever node is left to do it."""

import asyncio
import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from unittest.mock import Mock

import pytest

from boomtable.outputs import Outputs
from boomtable.server.store import open_store
from boomtable.server.store.backups.snapshot import back_up
from boomtable.server.store.copying import copy_tables
from boomtable.tables import events
from boomtable.tables.events import Expiring, GameEnded, TurnDue
from boomtable.tables.running import autoplay
from boomtable.tables.settings import DAY
from boomtable.tables.store import MemoryStore, StoreError
from tests.services import sql
from tests.serving import Server
from tests.tables.stage import NEW_YEAR, Stage
from tests.tables.test_slow import glance

SOON = 15
"""Seconds, in which another node has taken over and a bot has had its turn."""


@pytest.fixture
def db(either_db):
    return either_db


class Heard(list):
    async def __call__(self, event):
        self.append(event)

    def turns(self):
        return [each.key for each in self if isinstance(each, TurnDue)]


@pytest.fixture
def heard(stage):
    stage.subscribe(heard := Heard())
    return heard


@pytest.fixture
async def node(stage, heard):
    """``await node(db)`` starts another, on the same clock and with the same subscriber."""
    nodes = []

    async def node(db):
        nodes.append(other := Stage(await open_store(db), clock=stage.clock))
        other.code = stage.code
        other.subscribe(heard)
        return other

    yield node
    for other in nodes:
        other.close()
        await other.store.close()


async def take_turn(stage, person):
    while person.legal:
        await stage.play_one(person)


async def leave_to_the_bot(stage):
    """A slow table at which Ann has had her turn. The bot is next, and then Ben."""
    ann, ben = await stage.table("countdown", "human normal human", slow=True)
    await take_turn(stage, ann)
    for person in (ann, ben):
        await person.leave()
    return ann, ben


async def takeovers(stage):
    return sum("takenover" in body for body in await stage.store.load(stage.code))


async def test_each_slow_turn_is_announced_once_and_so_is_the_end(stage, heard):
    people = await stage.table("countdown", rules={"rounds": 1}, slow=True)
    movers = []
    while not people[0].state["over"]:
        await stage.clock.advance(1)
        for person in [each for each in people if each.legal]:
            movers += [person.key] if movers[-1:] != [person.key] else []
            await stage.play_one(person)
    stage.restart()
    await stage.clock.advance(SOON)
    assert heard.turns() == movers
    [ended] = [each for each in heard if isinstance(each, GameEnded)]
    assert (ended.code, ended.keys) == (stage.code, [each.key for each in people])


async def test_a_live_table_leaves_no_reminder_but_for_the_end_of_a_game(stage, store, heard):
    ann, ben = await stage.table("countdown", rules={"rounds": 1})
    await take_turn(stage, ann)
    assert await store.reminders(1) == []
    await stage.play_out(ann, ben)
    await ann.do("start")
    stage.restart()
    await stage.clock.advance(SOON)
    assert [each.result.number for each in heard] == [1]
    assert await store.reminders(1) == []


async def test_a_move_that_was_not_saved_is_not_announced(stage, store, heard, monkeypatch):
    ann, _ = await stage.table("countdown", slow=True)
    await stage.play_one(ann)

    async def fail(*_):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(store, "append", fail)
    assert (await ann.move(ann.legal[0]))["code"] == "not-saved"
    await stage.clock.advance(SOON)
    assert heard.turns() == [ann.key]


async def test_after_a_restart_a_bot_moves_and_the_next_turn_is_announced(stage, heard):
    _, ben = await leave_to_the_bot(stage)
    stage.restart()
    await stage.clock.advance(SOON)
    assert heard.turns() == [ben.key]


async def test_a_stuck_subscriber_holds_up_no_move_and_a_crash_repeats_its_event(stage, heard):
    async def stuck(event):
        called.set()
        await asyncio.Event().wait()

    called = asyncio.Event()
    stage.service.events.subscribe(stuck)
    ann, _ = await stage.table("countdown", slow=True)
    waiting = asyncio.create_task(stage.clock.advance(0))
    await called.wait()
    await stage.play_one(ann)
    stage.restart()
    await asyncio.gather(waiting, return_exceptions=True)
    await stage.clock.advance(SOON)
    assert heard == [TurnDue(stage.code, ann.key, heard[0].entry)] * 2


@pytest.mark.parametrize("trouble", [None, ValueError, StoreError])
async def test_a_failing_subscriber_is_called_again_only_for_the_stores_sake(
    stage, heard, monkeypatch, trouble
):
    async def failing(event):
        if not calls.append(event) and len(calls) == 1:
            await asyncio.sleep(0 if trouble else 60)
            raise trouble

    calls = []
    monkeypatch.setattr(events, "LONGEST_CALL", 0.01)
    stage.subscribe(failing)
    await stage.table("countdown", slow=True)
    await stage.clock.advance(SOON)
    assert calls == heard
    assert len(calls) == (2 if trouble is StoreError else 1)


async def test_expiry_is_announced_once_and_a_move_puts_it_off():
    with closing(Stage(MemoryStore())) as stage:
        stage.subscribe(heard := Heard())
        ann, ben = await stage.table("countdown", slow=True)
        await stage.clock.advance(26 * DAY)
        await stage.play_one(ann)
        await stage.clock.advance(27 * DAY - 1)
        assert len(heard) == 1
        for _ in range(2):
            stage.restart()
            await stage.clock.advance(DAY)
        assert heard[1:] == [Expiring(stage.code, [ann.key, ben.key], NEW_YEAR + 56 * DAY)]


async def test_a_start_reads_no_log_of_an_idle_table(stage, store, monkeypatch):
    for slow in (True, False) * 3:
        await stage.table("countdown", slow=slow)
    await stage.clock.advance(SOON)
    await leave_to_the_bot(stage)
    load, read = store.load, set()
    monkeypatch.setattr(store, "load", lambda code: read.add(code) or load(code))
    stage.restart()
    await stage.clock.advance(SOON)
    assert read == {stage.code}


async def test_a_damaged_or_deleted_log_stops_no_other_table(stage, store, heard):
    for code in ("AAAAAAA", "GONE"):
        await store.append(code, 0, [b"{"], 0)
    await store.expire(-60, ["GONE"])
    _, ben = await leave_to_the_bot(stage)
    stage.restart()
    await stage.clock.advance(SOON)
    assert heard.turns() == [ben.key]
    assert [each.code for each in await store.reminders(9)] == ["AAAAAAA", stage.code]


@pytest.mark.parametrize("either_db", ["postgres"], indirect=True)
@pytest.mark.parametrize("dies", [False, True])
async def test_one_node_of_several_goes_on_with_a_table(stage, heard, node, db, dies):
    ann, ben = await leave_to_the_bot(stage)
    for _ in range(3):
        await node(db)
    if dies:
        stage.service.close()
    await stage.clock.advance(4 * SOON)
    assert heard.turns() == [ben.key]
    assert await takeovers(stage) == 1 + dies
    assert (await glance(stage, ann.token)).waiting == [2]


@pytest.mark.parametrize("either_db", ["postgres"], indirect=True)
async def test_a_node_keeps_a_table_whose_bot_waits_for_a_reader(stage, node, db):
    (ann,) = await stage.table("countdown", "normal human", slow=True)
    await ann.do("hold", on=True)
    await node(db)
    await stage.clock.advance(4 * SOON)
    assert (ann.goodbye, ann.legal, await takeovers(stage)) == (None, [], 1)


async def test_an_earlier_releases_table_that_is_stuck_on_a_bot_goes_on(stage, heard, node, db):
    await stage.table("countdown", slow=True)
    _, ben = await leave_to_the_bot(stage)
    stage.service.close()
    await stage.store._run(stage.store._database.close)
    if stage.store.shared:
        sql(db, "DROP TABLE boomtable_reminders")
    else:
        with closing(sqlite3.connect(db)) as old:
            old.execute("DROP TABLE reminders")
    await node(db)
    await stage.clock.advance(SOON)
    assert heard.turns() == [ben.key]


async def test_a_table_too_full_for_its_bots_move_is_left_in_peace(stage):
    await leave_to_the_bot(stage)
    [length] = await stage.store.lengths([stage.code])
    stage.settings = replace(stage.settings, max_log=length)
    stage.restart()
    await stage.clock.advance(3 * stage.settings.idle_seconds)
    assert not stage.service.registry.tables
    [reminder] = await stage.store.reminders(1)
    assert reminder.due > NEW_YEAR + DAY


async def test_a_table_whose_bot_meets_a_bug_is_tried_again_only_now_and_then(stage, monkeypatch):
    await leave_to_the_bot(stage)
    with monkeypatch.context() as patch:
        patch.setattr(autoplay, "decide", broken := Mock(side_effect=ZeroDivisionError))
        await stage.clock.advance(180)
    assert 1 <= broken.call_count <= 4
    await stage.clock.advance(60 + SOON)
    async with (await stage.live()).writer as table:
        assert table.waiting() == [2]


async def test_a_backup_and_a_copy_keep_what_is_due(stage, heard, node, tmp_path, db):
    stage.code = None
    first = await node(str(tmp_path / "first.db"))
    _, ben = await leave_to_the_bot(first)
    first.service.close()
    back_up(str(tmp_path / "first.db"), tmp_path / "backup.db", Outputs())
    stage.service.close()
    await stage.store._run(stage.store._database.close)
    copy_tables(str(tmp_path / "backup.db"), db)
    await node(db)
    await stage.clock.advance(SOON)
    assert heard.turns() == [ben.key]


async def test_a_server_killed_on_a_bots_turn_goes_on_with_nobody_asking(tmp_path):
    def moves():
        with closing(sqlite3.connect(db)) as store:
            bodies = [json.loads(body) for (body,) in store.execute("SELECT body FROM entries")]
        return sum(body["is"] == "played" for body in bodies)

    with Server(db := tmp_path / "tables.db", "--tempo", "0.1") as server:
        table = {"game": "countdown", "seats": ["bot:normal", "human"], "slow": True}
        opened = server.call("/api/tables", table)
        server.call(f"/api/tables/{opened['code']}/seats", {"name": "Ann"})
        server.call(f"/api/tables/{opened['code']}/start", {}, opened["host_token"])
    assert moves() == 0
    with Server(db, "--tempo", "100"):
        async with asyncio.timeout(SOON):
            while not moves():  # noqa: ASYNC110 - it is another process
                await asyncio.sleep(0.05)
