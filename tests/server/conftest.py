import contextlib
import itertools

import aiohttp
import pytest

from boomtable import fairness
from boomtable.server.process import serving
from boomtable.server.settings import Settings
from boomtable.server.store import open_store
from tests.server.stage import Stage, boom_deck


@pytest.fixture(autouse=True)
def _repeatable_deals(monkeypatch):
    numbers = itertools.count()
    monkeypatch.setattr(fairness, "new_seed", lambda: f"{next(numbers):064x}")
    monkeypatch.setattr("boomtable.tables.registry.secrets.randbits", lambda bits: 1)


@pytest.fixture
def db(tmp_path):
    return str(tmp_path / "tables.db")


@pytest.fixture(params=["sqlite", "postgres"])
def either_db(request, tmp_path):
    """A file whose own ``db`` is this runs its tests on both kinds of store."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgres").new_store()


@pytest.fixture
async def store(db):
    store = await open_store(db)
    yield store
    await store.close()


@pytest.fixture
def stage(store):
    stage = Stage(store)
    yield stage
    stage.hall.close()


@pytest.fixture
def race(stage, monkeypatch):
    """``await race("4 1 1 5 5", "4 1 1 5 5")``: Boom on a count of 3, just after the 3-2-1."""

    async def race(*hands, seats=None, opening="3", **table):
        with monkeypatch.context() as patch:
            patch.setattr(fairness, "shuffled", lambda *_: boom_deck(*hands, opening=opening))
            people = await stage.table("boom", seats or "human " * len(hands), **table)
        await stage.clock.advance(3)
        return people

    return race


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
async def serve(tmp_path, http):
    """``await serve(**settings)`` starts a server in this process, and returns its URL."""
    async with contextlib.AsyncExitStack() as stack:

        async def serve(**settings):
            chosen = Settings(db=str(tmp_path / "served.db"), port=0, **{"tempo": 1e4, **settings})
            serve.hall = await stack.enter_async_context(serving(chosen))
            return f"http://127.0.0.1:{serve.hall.settings.port}"

        yield serve
        await http.close()


@pytest.fixture
async def url(serve):
    return await serve()
