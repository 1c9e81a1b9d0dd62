import itertools

import pytest

from boomtable import fairness
from boomtable.tables.store import MemoryStore
from tests.tables.stage import Stage, boom_deck


@pytest.fixture(autouse=True)
def _repeatable_deals(monkeypatch):
    numbers = itertools.count()
    monkeypatch.setattr(fairness, "new_seed", lambda: f"{next(numbers):064x}")
    monkeypatch.setattr("boomtable.tables.running.registry.secrets.randbits", lambda bits: 1)


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def stage(store):
    stage = Stage(store)
    yield stage
    stage.close()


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
