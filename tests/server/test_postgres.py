"""What only PostgreSQL can do to a store."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count

import pytest

from boomtable.server.store import connect
from boomtable.server.store.database import Row
from boomtable.tables.running.writer import LONGEST_OUTAGE
from boomtable.tables.store import DoubtError, StoreError
from tests.services import free_port, sql

module = pytest.importorskip("boomtable.server.store.postgres")


@pytest.fixture
def db(postgres):
    return postgres.new_store()


@pytest.fixture(autouse=True)
def _no_rest(monkeypatch):
    monkeypatch.setattr(module, "REST", 0)


def start_together(db):
    with ThreadPoolExecutor(8) as nodes:
        for database in nodes.map(connect, [db] * 8):
            database.close()


def test_nodes_that_start_together_run_each_migration_once(db, monkeypatch):
    db += "%20-cdefault_transaction_isolation%3Dserializable"
    start_together(db)
    with closing(connect(db)) as old_node:
        old_node.insert([Row("A", 0, 0, "kept")])
        later = "SELECT pg_sleep(0.05); ALTER TABLE boomtable_store ADD note text"
        monkeypatch.setattr(module, "MIGRATIONS", [*module.MIGRATIONS, later])
        start_together(db)
        assert old_node.load("A") == ["kept"]
    assert sql(db, "SELECT version, note FROM boomtable_store") == [(2, None)]


def test_a_migration_that_fails_changes_nothing(db, monkeypatch):
    monkeypatch.setattr(module, "MIGRATIONS", [*module.MIGRATIONS, "SELECT 1 / 0"])
    with pytest.raises(StoreError, match="division by zero"):
        connect(db)
    assert sql(db, "SELECT to_regclass('boomtable_entries')") == [(None,)]


def test_a_later_version_is_explained_and_left_alone(db):
    connect(db).close()
    sql(db, "UPDATE boomtable_store SET version = 99")
    with pytest.raises(StoreError, match="later version"):
        connect(db)
    assert sql(db, "SELECT version FROM boomtable_store") == [(99,)]


def test_a_database_that_cannot_hold_every_name_is_refused(postgres):
    sql(postgres.url("postgres"), "CREATE DATABASE latin TEMPLATE template0 ENCODING LATIN1")
    with pytest.raises(StoreError, match="LATIN1"):
        connect(postgres.url("latin"))


@pytest.mark.parametrize(
    ("url", "sentence"),
    [
        ("postgresql://ann:hunter2@127.0.0.1:{unused}/cards", "Connection refused"),
        ("postgres://ann:hunter2@127.0.0.1:{port}/cards", '"cards" does not exist'),
        ("postgresql://ann:hunter2%zz@127.0.0.1:{port}/cards", "cannot be read"),
        ("postgresql://ann:hunter2@127.0.0.1:{port}/cards?colour=red", "cannot be read"),
        ("postgresql://ann:x@hunter2@127.0.0.1:{port}/cards", "%40"),
        ("postgresql://ann:hunter2/x@127.0.0.1:{port}/cards", "%2F"),
        ("postgresql://ann:hunter2@127.0.0.1:{port}/cards?connect_timeout=soon", "connect_timeout"),
        ("postgresql:/ann:hunter2@127.0.0.1:{unused}/cards", "starts with postgresql://"),
        ("host=127.0.0.1 port={unused} password=hunter2", "starts with postgresql://"),
        ("mysql://ann:hunter2@127.0.0.1:{unused}/cards", "starts with postgresql://"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(postgres, url, sentence):
    with pytest.raises(StoreError, match=sentence) as caught:
        connect(url.format(port=postgres.port, unused=free_port()))
    assert "hunter2" not in str(caught.value)


def test_commits_wait_for_the_disk_whatever_the_servers_setting(db):
    with closing(connect(f"{db}%20-csynchronous_commit%3Doff")) as database:
        assert database._db.execute("SHOW synchronous_commit").fetchone() == ("on",)


async def test_while_it_is_down_moves_are_refused_and_then_play_resumes(stage, postgres, caplog):
    ann, ben = await stage.table("countdown")
    discard = ann.legal[0]
    accepted = await ann.move(discard, id="before")
    with postgres.down():
        assert (await ann.move("draw deck", id="tap"))["code"] == "not-saved"
        assert await ann.move(discard, seen=1, id="before") == accepted
        await stage.clock.advance(10)
    assert ben.inbox[-1]["code"] == "not-saved"
    await stage.clock.advance(1)
    assert ben.inbox[-1]["type"] == "state"
    assert (await ann.move("draw deck", id="tap"))["seq"] == ben.state["seq"] == 3
    assert [each.event for each in caplog.records] == ["store-failing", "store-back"]


async def test_after_a_long_outage_players_are_sent_to_try_another_node(stage, postgres):
    ann, ben = await stage.table("countdown")
    with postgres.down():
        await ann.move(ann.legal[0])
        await stage.clock.advance(LONGEST_OUTAGE + 1)
    assert ben.goodbye == 1012
    ann = await stage.connect(ann.token)
    assert (await ann.move(ann.legal[0]))["seq"] == 2


def test_all_that_queued_behind_a_stall_fails_without_a_wait_of_its_own(db, monkeypatch):
    monkeypatch.setattr(module, "REST", 3600)
    with closing(connect(db)) as database, closing(connect(db)) as other:
        database._db.execute("SET lock_timeout = 1")
        with other._db.transaction():
            other._db.execute("LOCK TABLE boomtable_entries")
            with pytest.raises(StoreError, match="lock timeout"):
                database.load("A")
        with pytest.raises(StoreError, match="lock timeout"):  # so it was not even tried
            database.load("B")


def test_a_restart_between_two_saves_fails_neither(db, postgres):
    with closing(connect(db)) as database:
        database.insert([Row("A", 0, 0, "before")])
        with postgres.down():
            pass
        database.insert([Row("A", 1, 0, "after")])
        assert database.load("A") == ["before", "after"]


def test_a_server_that_falls_silent_leaves_the_save_in_doubt_and_is_redialled(db, monkeypatch):
    with closing(connect(db)) as database:
        backend = database._db.info.backend_pid
        os.kill(backend, signal.SIGSTOP)
        try:
            with monkeypatch.context() as patch:
                patch.setattr(module, "PATIENCE", 0.01)
                with pytest.raises(DoubtError):
                    database.insert([Row("A", 0, 0, "unheard")])
            database.insert([Row("B", 0, 0, "heard")])
            assert database.lengths(["A", "B"]) == [0, 1]
        finally:
            os.kill(backend, signal.SIGCONT)


@contextmanager
def standby_lost(postgres):
    def name(standby):
        url = postgres.url("postgres")
        sql(url, f"ALTER SYSTEM SET synchronous_standby_names = '{standby}'")
        sql(url, "SELECT pg_reload_conf()")

    name("absent")
    try:
        yield
    finally:
        name("")
        wait_for(lambda: not waiting_for_the_standby(postgres))


def waiting_for_the_standby(postgres):
    query = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
    return sql(postgres.url("postgres"), query)[0][0]


def wait_for(holds):
    """PostgreSQL takes in new settings in its own time."""
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline


def test_a_lost_standby_holds_one_connection_and_its_save_stays_in_doubt(db, postgres, monkeypatch):
    codes = map(str, count())

    def left_in_doubt():
        try:
            database.insert([Row(code := next(codes), 0, 0, "sent")])
        except DoubtError:
            doubtful.append(code)
        return doubtful and waiting_for_the_standby(postgres)

    doubtful = []
    with closing(connect(db)) as database:
        monkeypatch.setattr(module, "PATIENCE", 1.0)
        with standby_lost(postgres):
            wait_for(left_in_doubt)
            for attempt in [
                lambda: database.insert([Row("REFUSED", 0, 0, "never sent")]),
                database.probe,
                lambda: database.load(doubtful[-1]),  # it would seem not to have been saved
                lambda: connect(db),
            ] * 2:
                with pytest.raises(StoreError, match="synchronous standby") as caught:
                    attempt()
                assert caught.type is StoreError
            assert waiting_for_the_standby(postgres) == 1
        monkeypatch.undo()
        database.insert([Row("AFTER", 0, 0, "saved")])
        assert database.lengths([doubtful[-1], "REFUSED", "AFTER"]) == [1, 0, 1]
