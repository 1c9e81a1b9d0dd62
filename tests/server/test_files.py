"""SQLite files: those that must not be touched, backups, and copies into another store."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from boomtable.server.store import StoreError, connect, open_store
from boomtable.server.store.copying import copy_tables
from boomtable.server.store.database import Row
from tests.client import seat_players
from tests.server.stage import Stage


def boomtable(*words):
    command = [sys.executable, "-m", "boomtable", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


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


async def test_a_game_goes_on_in_the_store_that_it_was_copied_into(either_db, tmp_path):
    source = await open_store(str(tmp_path / "old.db"))
    before = Stage(source)
    ann, _ = await before.table("countdown")
    answer = await ann.move(ann.legal[0], id="tap")
    words = ["copy", tmp_path / "old.db", "--db", either_db]
    assert "already running" in boomtable(*words).stderr
    await source.close()
    assert boomtable(*words).stdout == "Copied 1 table into the store.\n"
    after = Stage(await open_store(either_db))
    after.code = before.code
    back = await after.connect(ann.token)
    assert back.state["view"] == ann.state["view"]
    assert await back.move("draw deck", id="tap") == answer
    assert (await back.move("draw deck"))["seq"] == 3
    await after.hall.store.close()


def test_a_copy_adds_only_what_is_missing_and_overwrites_nothing(either_db, tmp_path):
    def fill(db, **logs):
        with closing(connect(db)) as database:
            for code, log in logs.items():
                database.insert([Row(code, n, 7, body) for n, body in enumerate(log)])

    fill(str(tmp_path / "old.db"), NEW="ab", BEHIND="abc", AHEAD="a", OTHER="abc")
    fill(either_db, BEHIND="a", AHEAD="ab", OTHER="ax")
    done = boomtable("copy", tmp_path / "old.db", "--db", either_db)
    assert (done.returncode, done.stdout) == (
        1,
        "Copied 2 tables into the store. It had 1 already.\n",
    )
    assert done.stderr.startswith("Table OTHER was not copied")
    with closing(connect(either_db)) as database:
        logs = ["".join(database.load(code)) for code in ("NEW", "BEHIND", "AHEAD", "OTHER")]
        assert logs == ["ab", "abc", "ab", "ax"]
        assert (database.expire(7, set()), database.expire(8, set())) == (
            0,
            4,
        )  # as old as they were


@pytest.mark.parametrize("copied", [False, True])
async def test_a_store_of_version_1_opens_whole(tmp_path, request, copied):
    db = str(tmp_path / "old.db")
    with closing(sqlite3.connect(db)) as old:
        old.executescript(Path(__file__).with_name("store-1.sql").read_text("utf-8"))
    if copied:
        copy_tables(db, db := request.getfixturevalue("postgres").new_store())
    stage = Stage(await open_store(db))
    stage.code = "KMR4W7X"
    host = await stage.connect("ben")
    table = host.state["table"]
    assert [seat["name"] for seat in table["seats"]] == ["Zoë 🎲", "Gizmo", "Sprocket"]
    assert (table["games"], table["turn_seconds"], host.state["you"]["host"]) == (2, 30, True)
    assert host.state["view"]["piles"] == [["7"], ["4", "9", "9"]]
    assert (await host.move("draw deck", id="kept"))["seq"] == 6
    assert (await host.move("draw deck"))["seq"] == 7
    await stage.clock.advance(0)
    await stage.hall.store.close()
