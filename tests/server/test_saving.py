"""Nothing is lost, in either kind of store: failed saves, restarts and stopping."""

import asyncio
from contextlib import closing

import pytest

from boomtable.games.errors import BoomtableError
from boomtable.protocol import Goodbye
from boomtable.tables.store import DoubtError, StoreError
from tests.tables.stage import Stage


@pytest.fixture
def db(either_db):
    return either_db


async def fill_disk(store, full):
    db = store._database._db

    def in_postgres():
        with closing(store._database._connect()) as db:
            db.execute("DROP FUNCTION IF EXISTS filler CASCADE")
            if full:
                db.execute(
                    "CREATE FUNCTION filler() RETURNS trigger LANGUAGE plpgsql AS "
                    "'BEGIN RAISE disk_full; END'; CREATE TRIGGER filler "
                    "AFTER INSERT ON boomtable_entries EXECUTE FUNCTION filler()"
                )

    def in_sqlite():
        """Its own "database or disk is full", by leaving no room for another page."""
        db.execute("DROP TRIGGER IF EXISTS filler")
        db.execute("CREATE TABLE IF NOT EXISTS fill (blob)")
        if full:
            db.execute(
                "CREATE TRIGGER filler AFTER INSERT ON entries "
                "BEGIN INSERT INTO fill VALUES (zeroblob(100000)); END"
            )
        db.execute(f"PRAGMA max_page_count = {1 if full else 1_000_000}")

    await store._run(in_postgres if store.shared else in_sqlite)


async def test_a_full_disk_refuses_the_move_says_so_and_recovers(stage, store):
    ann, ben = await stage.table("countdown")
    move, view = ann.legal[0], ann.state["view"]
    await fill_disk(store, True)
    assert (await ann.move(move, id="tap"))["code"] == "not-saved"
    await stage.clock.advance(5)
    assert (ann.state["view"], ben.state["seq"]) == (view, 1)
    await fill_disk(store, False)
    assert (await ann.move(move, id="tap"))["seq"] == 2


async def test_a_bot_whose_move_cannot_be_saved_says_so_and_tries_again(stage, store):
    (ann,) = await stage.table("countdown", "easy human")
    await fill_disk(store, True)
    await stage.clock.advance(10)
    assert {each["code"] for each in ann.inbox if each["type"] == "notice"} == {"not-saved"}
    assert ann.state["seq"] == 1
    await fill_disk(store, False)
    await stage.clock.advance(10)
    assert ann.legal


def lose_replies(store, patch):
    append = store.append

    async def lose_the_reply(*args):
        await append(*args)
        raise DoubtError("the connection broke")

    patch.setattr(store, "append", lose_the_reply)


async def test_a_save_that_fails_after_going_through_is_accepted_once(stage, store, monkeypatch):
    ann, ben = await stage.table("countdown")
    lose_replies(store, monkeypatch)
    id = await ann.send_move(ann.legal[0])
    assert ann.answers(id) == [{"type": "accepted", "id": id, "seq": 2}]
    assert ben.state["seq"] == 2


async def test_a_save_in_doubt_is_not_said_to_have_failed(stage, store, monkeypatch):
    ann, ben = await stage.table("countdown")
    append, move = store.append, ann.legal[0]

    async def unreachable(*args):
        raise StoreError("it is down")

    async def save_and_go_down(*args):
        await append(*args)
        patch.setattr(store, "load", unreachable)
        raise DoubtError("the connection broke")

    with monkeypatch.context() as patch:
        patch.setattr(store, "append", save_and_go_down)
        for _ in range(2):
            assert (await ann.move(move, id="tap"))["code"] == "maybe-saved"
    await stage.clock.advance(1)
    assert ben.state["seq"] == (await ann.move(move, seen=1, id="tap"))["seq"] == 2


async def test_a_removal_that_was_in_doubt_still_sends_the_guest_away(stage, store, monkeypatch):
    ann, ben = await stage.table("countdown")
    with monkeypatch.context() as patch:
        lose_replies(store, patch)
        assert await ann.do("remove", seat=1) == "maybe-saved"
    await stage.clock.advance(1)
    assert ben.goodbye == Goodbye.REMOVED


async def test_draining_answers_the_move_being_saved_before_it_says_goodbye(stage, monkeypatch):
    ann, _ = await stage.table("countdown")
    monkeypatch.setattr(ann, "dismiss", lambda why, _: ann.inbox.append({"type": why}))
    await asyncio.gather(ann.move(ann.legal[0]), stage.service.registry.drain())
    assert [each["type"] for each in ann.inbox[-3:]] == ["accepted", "state", 1012]


async def test_nobody_is_told_of_a_move_before_it_is_saved(stage, store, monkeypatch):
    ann, ben = await stage.table("countdown")
    append, told_first = store.append, []

    async def watch(*args):
        await append(*args)
        told_first.append((ann.state["seq"], ben.state["seq"], ann.answers("tap")))

    monkeypatch.setattr(store, "append", watch)
    await ann.move(ann.legal[0], id="tap")
    assert told_first == [(1, 1, [])]


async def test_a_game_restored_on_a_bots_turn_goes_on_with_its_clock(stage):
    (ann,) = await stage.table("countdown", "easy human")
    await ann.do("setup", turn_seconds=20)
    stage.restart()
    ann = await stage.connect(ann.token)
    await stage.clock.advance(5)
    assert ann.legal
    assert ann.state["deadlines"][0]["full_ms"] == 20_000


async def test_a_break_and_the_history_outlast_a_restart(stage):
    ann, ben = await stage.table("kaboom")
    await ann.move(ann.legal[0])
    await ben.do("break", on=True)
    stage.restart()
    state = (await stage.connect(ann.token)).state
    assert state["table"]["break_by"] == "Ben"
    assert [news["kind"] for news in state["news"]] == ["deal", "ready"]


async def test_the_last_move_of_a_game_is_still_confirmed_after_the_rematch(race, stage):
    ann, _ = await race("boom 5 5 4 4", "4 5 5 4 4", opening="1", rules={"target": 15})
    answer = await ann.move("boom", seen=1, id="last")
    await ann.do("start")
    assert await ann.move("boom", seen=1, id="last") == answer


async def test_a_bug_stops_one_table_alone_and_keeps_its_log(stage, monkeypatch):
    ann, _ = await stage.table("countdown")
    other, _ = await stage.table("countdown")
    with monkeypatch.context() as patch:
        patch.setattr("boomtable.tables.log.entries.encode", lambda entry: 1 / 0)
        assert (await ann.move(ann.legal[0]))["code"] == "table-stopped"
    assert (await other.move(other.legal[0]))["seq"] == 2
    assert (await ann.move(ann.legal[0]))["seq"] == 2


async def test_unused_tables_expire_but_not_those_in_use(store, monkeypatch):
    stage = Stage(store, expire_days=300 / 86_400)
    await stage.table("kaboom", "easy easy")
    unused = stage.code
    await stage.table("kaboom")
    await stage.clock.advance(301)
    assert await store.load(unused)
    monkeypatch.setattr("boomtable.server.store.commits.time.time", lambda: 2**40)
    await stage.clock.advance(301)
    assert await store.load(stage.code)
    with pytest.raises(BoomtableError, match="no table"):
        await stage.service.table(unused)
