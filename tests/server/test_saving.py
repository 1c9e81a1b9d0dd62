"""Nothing is lost: failed saves, restarts, and files that must not be touched."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from boomtable.games.errors import BoomtableError
from boomtable.server.store import StoreError, open_store
from boomtable.server.table import Table
from tests.client import seat_players
from tests.server.stage import Stage


def boomtable(*words):
    command = [sys.executable, "-m", "boomtable", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


async def fill_disk(store, full):
    """SQLite's own "database or disk is full", by leaving no room for another page."""
    db = store._database._db

    def run():
        db.execute("DROP TRIGGER IF EXISTS filler")
        db.execute("CREATE TABLE IF NOT EXISTS fill (blob)")
        if full:
            db.execute(
                "CREATE TRIGGER filler AFTER INSERT ON entries "
                "BEGIN INSERT INTO fill VALUES (zeroblob(100000)); END"
            )
        db.execute(f"PRAGMA max_page_count = {1 if full else 1_000_000}")

    await store._run(run)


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


async def test_a_save_that_fails_after_going_through_is_accepted_once(stage, store, monkeypatch):
    ann, ben = await stage.table("countdown")
    append = store.append

    async def lose_the_reply(*args):
        await append(*args)
        raise StoreError("the connection broke")

    monkeypatch.setattr(store, "append", lose_the_reply)
    id = await ann.send_move(ann.legal[0])
    assert ann.answers(id) == [{"type": "accepted", "id": id, "seq": 2}]
    assert ben.state["seq"] == 2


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
        patch.setattr(Table, "_tell", lambda *_: 1 / 0)
        assert (await ann.move(ann.legal[0]))["code"] == "table-stopped"
    assert (await other.move(other.legal[0]))["seq"] == 2
    assert (await ann.move(ann.legal[0]))["seq"] == 2


async def test_unused_tables_expire_but_not_those_in_use(store, monkeypatch):
    stage = Stage(store, expire_days=2)
    await stage.table("kaboom", "easy easy")
    unused = stage.code
    await stage.table("kaboom")
    await stage.clock.advance(3601)
    assert await store.load(unused)
    monkeypatch.setattr("boomtable.server.store.base.time.time", lambda: 2**40)
    await stage.clock.advance(3601)
    assert await store.load(stage.code)
    with pytest.raises(BoomtableError, match="no table"):
        await stage.hall.room(unused)


def test_a_second_server_on_the_same_file_is_refused(store, tmp_path):
    done = boomtable("serve", "--port", 0, "--db", tmp_path / "tables.db")
    assert done.returncode == 1
    assert done.stderr.startswith("Another Boomtable is already running")


def later_version(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


def scribbled_on(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xa5" * (len(data) - 4096))


def another_programs(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "sentence"),
    [
        (later_version, "later version"),
        (scribbled_on, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
        (lambda path: path.write_text("Dear diary" * 100), "not a database"),
        (another_programs, "another program"),
    ],
)
async def test_a_file_that_is_not_fit_is_explained_and_left_alone(tmp_path, spoil, sentence):
    path = tmp_path / "tables.db"
    await (await open_store(str(path))).close()
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=sentence):
        await open_store(str(path))
    assert path.read_bytes() == before


async def test_a_backup_made_while_serving_holds_every_move(url, http, tmp_path):
    code, (ann, _) = await seat_players(http, url, "countdown", ["human", "human"])
    await ann.move(ann.state["legal"][0])
    words = ["backup", tmp_path / "copy.db", "--db", tmp_path / "served.db"]
    assert boomtable(*words).returncode == 0
    assert "exists already" in boomtable(*words).stderr
    copy = await open_store(str(tmp_path / "copy.db"))
    stage = Stage(copy)
    stage.code = code
    assert (await stage.connect(ann.token)).legal == ["draw discard", "draw deck"]
    await stage.clock.advance(0)
    await copy.close()


async def test_health_follows_the_store(serve, http):
    url = await serve()
    assert (await http.get(f"{url}/healthz")).status == 200
    store = serve.hall.store
    await store._run(lambda: store._database._db.execute("PRAGMA query_only = ON"))
    assert (await http.get(f"{url}/healthz")).status == 503
