"""A store's own backups: when they are made, which are kept, and what a failure leaves."""

import asyncio
import json
import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest

from boomtable.server.process import serving
from boomtable.server.settings import Settings
from boomtable.server.store import connect, sqlite_schema
from boomtable.server.store.backups import folder
from boomtable.server.store.backups.daily import AFTER_FAILURE, LOOK_EVERY, DailyBackups
from boomtable.server.store.backups.folder import Backups
from boomtable.server.store.database import Row
from boomtable.tables.settings import DAY
from boomtable.tables.store import StoreError
from tests.client import seat_players
from tests.released.files import RELEASES, copy_database, read_json
from tests.server.stores import dump, pad
from tests.serving import Server
from tests.tables.stage import NEW_YEAR, FakeClock


class Calendar:
    now = NEW_YEAR

    def __call__(self):
        return self.now


@pytest.fixture
def calendar():
    return Calendar()


def filled(path):
    with closing(connect(str(path))) as database:
        database.insert([Row("A", 0, 0, "kept")])
    return path


@pytest.fixture
def backups(tmp_path, calendar):
    return Backups(filled(tmp_path / "tables.db"), calendar=calendar)


def days_pass(backups, calendar, days):
    for _ in range(days):
        calendar.now += DAY
        assert backups.make_if_due()


async def test_one_is_made_each_day_though_the_laptop_sleeps_or_the_clock_jumps(backups, calendar):
    daily = DailyBackups(backups, clock := FakeClock())
    await daily.start()
    for jump, count in [(DAY - 1, 1), (1, 2), (9 * DAY, 3), (-400 * DAY, 4), (60, 4), (DAY, 5)]:
        calendar.now += jump
        await clock.advance(LOOK_EVERY)
        assert len(backups.own()) == count
    await daily.close()
    assert {it.stat().st_mode & 0o777 for it in backups.folder.iterdir()} == {0o600}


async def test_a_failure_is_logged_and_kept_until_a_backup_works(backups, caplog):
    backups.folder.touch()
    daily = DailyBackups(backups, clock := FakeClock())
    await daily.start()
    assert [it.event for it in caplog.records] == ["backup-failed"]
    assert backups.failure() == caplog.records[0].getMessage()
    backups.folder.unlink()
    await clock.advance(AFTER_FAILURE)
    assert (len(backups.own()), backups.failure()) == (1, None)
    await daily.close()


async def test_a_server_makes_one_at_its_start_if_the_last_is_a_day_old(db, tmp_path):
    for age, count in [(0, 1), (DAY - 60, 1), (DAY, 2)]:
        for each in tmp_path.glob("mine/*.db"):
            os.utime(each, (time.time() - age,) * 2)
        async with serving(Settings(db=db, port=0, backups=str(tmp_path / "mine"))):
            assert len([*tmp_path.glob("mine/*.db")]) == count


async def test_postgres_is_told_that_it_gets_none(postgres, tmp_path, caplog):
    async with serving(Settings(db=postgres.new_store(), port=0, backups=str(tmp_path / "mine"))):
        assert "pg_dump" in caplog.text
    assert not (tmp_path / "mine").exists()


async def test_play_goes_on_during_one(serve, http, monkeypatch):
    begun, may_end, write_copy = threading.Event(), threading.Event(), folder.write_copy

    def held_up(store, draft, _):
        """SQLite itself calls this, in the middle of its reading."""
        write_copy(store, draft, lambda: begun.set() or not may_end.wait(60))

    monkeypatch.setattr(folder, "write_copy", held_up)
    monkeypatch.setattr("boomtable.server.store.backups.snapshot.STEPS_BETWEEN_LOOKS", 100)
    monkeypatch.setattr("boomtable.server.store.backups.daily.HEAD_START", 0)
    try:
        url = await serve()
        assert await asyncio.to_thread(begun.wait, 60)
        _, (ann, _) = await seat_players(http, url, "countdown", ["human", "human"])
        assert (await ann.move(ann.state["legal"][0]))["type"] == "accepted"
    finally:
        may_end.set()


def test_a_week_of_days_and_four_weeks_are_kept_and_no_other_file_goes(backups, calendar):
    upgrade = backups.make(before_upgrade=True).path
    others = [backups.folder / it for it in ("tables.db", f"old-{upgrade.name}", ".tables.part")]
    for each in others:
        each.touch()
    days_pass(backups, calendar, 45)
    ages = [(calendar.now - it.at) // DAY for it in backups.own()]
    assert ages == [0, 1, 2, 3, 4, 5, 6, 7, 9, 16, 23, 45]
    assert all(it.exists() for it in [upgrade, *others])


def test_the_bound_on_disk_spares_the_last_backup_and_the_last_upgrades(backups, calendar):
    size = backups.make(before_upgrade=True).size
    for most, count in [(4 * size, 4), (1, 2)]:
        bounded = Backups(backups.folder.with_name("tables.db"), None, most, calendar)
        days_pass(bounded, calendar, 5)
        assert [it.kind for it in bounded.own()] == ["daily"] * (count - 1) + ["upgrade"]


@pytest.mark.parametrize("mishap", ["emptied", "made anew", "copied", "clock set back"])
def test_no_mishap_rotates_the_good_ones_away(backups, calendar, tmp_path, mishap):
    days_pass(backups, calendar, 3)
    good, store = backups.own(), tmp_path / "tables.db"
    if mishap == "emptied":
        with closing(connect(str(store))) as database:
            database.delete_table("A")
    elif mishap == "made anew":
        store.unlink()
        filled(store)
    elif mishap == "copied":
        (tmp_path / "other").mkdir()
        store = shutil.copyfile(store, tmp_path / "other/tables.db")
    else:
        calendar.now -= 3000 * DAY
    days_pass(Backups(store, str(backups.folder), calendar=calendar), calendar, 16)
    assert all(it.path.exists() for it in good)
    assert len([*backups.folder.iterdir()]) < 16


@pytest.mark.parametrize("release", RELEASES)
def test_an_upgrade_is_backed_up_first_and_undone_in_one_step(release, tmp_path, boomtable):
    before = dump(db := copy_database(f"{release}tables.db", tmp_path / "tables.db"))
    for _ in range(2):
        connect(db).close()
    [backup] = (backups := Backups(tmp_path / "tables.db")).own()
    assert dump(backup.path) == before != dump(db)
    backups.make()
    assert boomtable("restore", "--undo-upgrade", "--db", db).exit_code == 0
    assert (dump(db), len(backups.own())) == (before, 2)


def test_a_new_release_with_the_same_schema_is_an_upgrade_too(backups, db, monkeypatch, boomtable):
    with monkeypatch.context() as patch:
        patch.setattr(sqlite_schema, "VERSION", "99")
        connect(db).close()
    connect(db).close()
    assert [it.kind for it in backups.own()] == ["upgrade"]
    monkeypatch.setattr(sqlite_schema, "VERSION", "100")
    before, undone = dump(db), boomtable("restore", "--undo-upgrade", "--db", db)
    assert (undone.exit_code, "nothing to undo" in undone.stderr, dump(db)) == (0, True, before)


def test_with_no_backup_there_is_no_upgrade(tmp_path):
    before = dump(db := copy_database("9a82cdf/tables.db", tmp_path / "tables.db"))
    (tmp_path / "tables-backups").touch()
    with pytest.raises(StoreError, match="has not been upgraded"):
        connect(db)
    assert dump(db) == before


def test_a_copy_that_fails_its_check_never_takes_a_name(backups, monkeypatch):
    def spoil(draft):
        draft.write_bytes(draft.read_bytes()[:-4096] + bytes(4096))

    monkeypatch.setattr("boomtable.server.store.backups.snapshot.sync", spoil)
    with pytest.raises(StoreError, match="cannot be written"):
        backups.make()
    assert not any(backups.folder.iterdir())


def test_backup_with_no_name_works_every_night(backups, db, boomtable):
    assert [boomtable("backup", "--db", db).exit_code for _ in range(2)] == [0, 0]
    assert [dump(it.path) for it in backups.own()] == [dump(db)] * 2


def test_a_write_that_fails_half_way_harms_nothing_and_is_shown(tmp_path, boomtable):
    pad(db := filled(tmp_path / "tables.db"), megabytes=1)
    good = Backups(db).make().path
    before = db.read_bytes(), good.read_bytes()
    done = subprocess.run(
        [sys.executable, "-B", "-m", "boomtable", "backup", "--db", db],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert ([*good.parent.iterdir()], (db.read_bytes(), good.read_bytes())) == ([good], before)
    assert f"failed. {done.stderr}" in boomtable("status", "--db", db).stdout


def test_after_an_upgrade_a_kill_in_mid_backup_and_a_lost_store_all_is_restored(
    tmp_path, boomtable
):
    copy_database("9a82cdf/tables.db", db := tmp_path / "tables.db")
    codes, backups = {it["code"] for it in read_json("9a82cdf/tables.json").values()}, Backups(db)
    with Server(db) as server:
        home = server.call("/api/families", {"name": "Home", "member": "Ann"})
        asked = {"game": "boom", "seats": ["human"] * 2, "family": home["code"]}
        codes.add(server.call("/api/tables", asked, home["token"])["code"])
        assert boomtable("backup", "--db", db).exit_code == 0
        too_late = server.call("/api/tables", asked, home["token"])["code"]
        server.kill()

        for age, each in enumerate(good := backups.own(), 2):
            os.utime(each.path, (each.at - age * DAY,) * 2)
        pad(db, megabytes=40)
        with subprocess.Popen(
            [*server.command, "--port", "0"], stdout=subprocess.DEVNULL
        ) as doomed:
            deadline = time.monotonic() + 60
            try:
                while not any(it.stat().st_size for it in backups.folder.glob(".*.part")):
                    assert time.monotonic() < deadline
                    time.sleep(0.001)
            finally:
                doomed.kill()
        assert [it.path for it in backups.own()] == [it.path for it in good]
        assert (
            "cut short"
            in json.loads(boomtable("status", "--json", "--db", db).stdout)["backups"]["failure"]
        )
        with closing(sqlite3.connect(db)) as store:
            assert store.execute("PRAGMA integrity_check").fetchone() == ("ok",)

        db.unlink()
        last = boomtable("status", "--db", db).stderr.split()[-1]
        restored = boomtable("restore", last, "--db", db)
        assert (restored.exit_code, restored.stdout, last) == (0, "", str(good[0].path))
        server.start()
        assert {server.call(f"/api/tables/{code}")["code"] for code in codes} == codes
        assert server.call(f"/api/families/{home['code']}", token=home["token"])["name"] == "Home"
        assert too_late not in boomtable("status", "--all", "--db", db).stdout
        assert "cut short" in server.log()
        assert {it.suffix for it in backups.folder.iterdir()} == {".db"}
