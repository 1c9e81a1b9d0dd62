"""``boomtable status`` and ``boomtable delete``, on both kinds of store, beside a server."""

import asyncio
import json
from contextlib import closing

import pytest
from click.testing import CliRunner

from boomtable.cli import app
from boomtable.people import families
from boomtable.protocol import Goodbye
from boomtable.server.process import serving
from boomtable.server.settings import Settings
from boomtable.server.store import visit
from boomtable.server.store.database import PUSH_TABLES
from boomtable.server.store.deleting import delete_family
from boomtable.tables.running.registry import WATCH_EVERY
from tests.client import seat_players
from tests.people.home import Home, pad_game, refused
from tests.released.files import copy_database
from tests.server.stores import alter, dump


@pytest.fixture
def db(either_db):
    return either_db


@pytest.fixture
async def home(store):
    with closing(Home(store)) as home:
        home.service.registry.watch_store()
        yield home


async def stored(store):
    tables = ["entries", "reminders", *PUSH_TABLES]
    return str([(await store.execute(f"SELECT * FROM {{prefix}}{it}")).rows for it in tables])


async def test_status_tells_what_there_is(home, db, boomtable):
    ann, ben = await home.family("Ann", "Ben")
    await ann.at_home("keep_ours", {"games": [pad_game(1)]})
    await home.family_table(ann, ben)
    await home.store.append("LATER", 0, [b'{"is":"new"}'])
    told = json.loads(boomtable("status", "--json", "--db", db).stdout)
    assert told["families"] == [
        {
            "code": home.family_code,
            "name": "Home",
            "members": ["Ann", "Ben"],
            "games": 1,
            "problem": None,
        }
    ]
    assert {it["code"]: (it["players"], it["family"], it["problem"]) for it in told["tables"]} == {
        home.code: (["Ann", "Ben"], home.family_code, None),
        "LATER": ([], None, "from a later version"),
    }
    assert (told["bytes"] > 0, told["backups"] is None) == (True, home.store.shared)
    assert "countdown, playing, of family" in boomtable("status", "--db", db).stdout


def test_an_earlier_store_is_not_migrated_and_its_names_stay_text(tmp_path, boomtable):
    db = copy_database("9a82cdf/tables.db", tmp_path / "old.db")
    alter(db, r"""UPDATE entries SET body = replace(body, '"name":"', '"name":"\u001b[2J')""")
    before, told = dump(db), boomtable("status", "--db", db).stdout
    assert ("\\x1b[2J" in told, "\x1b" in told, dump(db)) == (True, False, before)
    code = told.splitlines()[-1].split()[0]
    assert "\\x1b[2J" in boomtable("delete", "table", code, "--yes", "--db", db).stdout
    assert code not in str(dump(db))


def test_neither_makes_a_store(db, boomtable, tmp_path):
    for words in (["status"], ["delete", "table", "CCCCCCC"]):
        done = boomtable(*words, "--db", db)
        assert (done.exit_code, done.stderr[:12]) == (1, "There is no ")
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("moving", [False, True])
async def test_a_deleted_tables_people_are_sent_away_and_nothing_comes_back(
    home, db, boomtable, moving
):
    other, _ = await home.table("countdown")
    ann, ben = await home.table("countdown", slow=True)
    letter = "INSERT INTO {prefix}push_letters VALUES ('', :code, '', '', '', '', 0, 0)"
    await home.store.execute(letter, code=home.code)
    assert boomtable("delete", "table", home.code.lower(), "--yes", "--db", db).exit_code == 0
    if moving:
        assert (await ann.move(ann.legal[0]))["type"] == "refused"
    else:
        await home.clock.advance(WATCH_EVERY)
    assert ann.goodbye == ben.goodbye == Goodbye.NO_TABLE
    await home.clock.advance(10)
    assert home.code not in await stored(home.store)
    assert (await other.move(other.legal[0]))["type"] == "accepted"


async def test_a_real_server_knows_at_once(db, http):
    async with serving(Settings(db=db, port=0)) as node:
        url = f"http://127.0.0.1:{node.settings.port}"
        code, _ = await seat_players(http, url, "countdown", ["human", "human"])
        with closing(visit(db)) as database:
            database.delete_table(code)
        assert (await http.get(f"{url}/api/tables/{code}")).status == 404
        await http.close()


async def test_a_family_goes_with_its_records_and_tables_once_the_owner_agrees(home, db):
    [neighbour], theirs = await home.family("Eve"), home.family_code
    [ann] = await home.family("Ann")
    await ann.at_home("keep_ours", {"games": [pad_game(n) for n in range(120)]})
    [player] = await home.family_table(ann)
    words = ["delete", "family", home.family_code, "--db", db]
    for answer, status in [("", 1), ("n\n", 1), ("y\n", 0), ("y\n", 1)]:
        assert CliRunner().invoke(app, words, answer, catch_exceptions=False).exit_code == status
    await home.clock.advance(WATCH_EVERY)
    assert player.goodbye == Goodbye.NO_TABLE
    with refused("no-such-family"):
        await ann.page()
    assert f"family/{home.family_code}" not in await stored(home.store)
    assert await home.store.load(home.code) == []
    assert (await neighbour.ask("family", code=theirs))["name"] == "Home"


@pytest.mark.parametrize("before", ["its records", "its cover"])
async def test_an_upload_that_is_under_way_writes_nothing_back(home, db, monkeypatch, before):
    [ann] = await home.family("Ann")
    records = home.service.people.records
    owner, name = (records, "save") if before == "its records" else (families, "sum_up")
    step = getattr(owner, name)

    async def delete_first(*args):
        with closing(visit(db)) as database:
            delete_family(database, home.family_code)
        return await step(*args)

    monkeypatch.setattr(owner, name, delete_first)
    upload = ann.at_home("keep_ours", {"games": [pad_game(1)]})
    await asyncio.gather(upload, return_exceptions=True)
    assert f"family/{home.family_code}" not in await stored(home.store)
