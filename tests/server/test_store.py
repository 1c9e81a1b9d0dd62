"""What every kind of store promises."""

import asyncio

import pytest

from boomtable.server.store import connect, open_store
from boomtable.server.store.database import Row
from boomtable.tables.store import ConflictError, StoreError


@pytest.fixture
def db(either_db):
    return either_db


async def test_a_log_comes_back_as_it_was_saved_after_reopening(db):
    bodies = ['{"name":"Zoë 🎲"}', "'); DROP TABLE entries; -- %s {a,b} \\u0000", "NULL", ""]
    store = await open_store(db)
    await store.append("A", 0, [each.encode() for each in bodies[:3]])
    await store.append("A", 3, [bodies[3].encode()])
    await store.close()
    store = await open_store(db)
    assert [await store.load(code) for code in "AB"] == [bodies, []]
    await store.close()


async def test_a_number_is_taken_once_and_a_save_is_all_or_nothing(store):
    await store.append("A", 0, [b"a", b"b"])
    with pytest.raises(ConflictError):
        await store.append("A", 1, [b"x", b"y"])
    assert await store.load("A") == ["a", "b"]


async def test_one_tables_conflict_costs_the_others_in_its_commit_nothing(store):
    codes = list("ABCDEFG")
    await asyncio.gather(*(store.append(code, 0, [b"first"]) for code in "BF"))
    saves = (store.append(code, 0, [b"second", b"third"]) for code in codes)
    outcomes = await asyncio.gather(*saves, return_exceptions=True)
    assert [code for code, error in zip(codes, outcomes, strict=True) if error] == ["B", "F"]
    assert await store.lengths(codes) == [2, 1, 2, 2, 2, 1, 2]


async def test_a_crowd_of_saves_and_lengths_keeps_its_order(store):
    lengths = {f"T{number}": number % 7 for number in range(3000)}
    await asyncio.gather(*(store.append(code, 0, [b"x"] * n) for code, n in lengths.items() if n))
    assert await store.lengths(list(lengths)) == list(lengths.values())


async def test_expiry_goes_by_the_last_change_and_takes_only_the_tables_named(db):
    old = ["OLD1", "OLD2"]
    database = connect(db)
    database.insert([Row(code, n, 0, "x") for code in [*old, "OPEN", "LATE"] for n in (0, 1)])
    database.close()
    store = await open_store(db)
    await store.append("LATE", 2, [b"x"])
    assert sorted(await store.unused(60)) == [*old, "OPEN"]
    await store.expire(60, [])
    await store.expire(60, [*old, "LATE"])
    assert await store.lengths([*old, "OPEN", "LATE"]) == [0] * len(old) + [2, 3]
    await store.close()


async def test_lengths_that_are_asked_together_share_a_statement(store, monkeypatch):
    await store.append("A", 0, [b"a"])
    await store.append("B", 0, [b"a", b"b"])
    lengths, statements = store._database.lengths, []
    monkeypatch.setattr(store._database, "lengths", lambda it: statements.append(it) or lengths(it))
    asked = [["B"], [], ["A", "C", "B"], ["A"]]
    assert await asyncio.gather(*map(store.lengths, asked)) == [[2], [], [1, 0, 2], [1]]
    assert len(statements) == 1


async def test_all_who_shared_a_failed_statement_are_told_and_the_next_is_tried(store, monkeypatch):
    def fail(codes):
        raise StoreError("it is down")

    with monkeypatch.context() as patch:
        patch.setattr(store._database, "lengths", fail)
        asked = store.lengths(["A"]), store.lengths(["B"])
        errors = await asyncio.gather(*asked, return_exceptions=True)
    assert [type(error) for error in errors] == [StoreError, StoreError]
    assert await store.lengths(["A"]) == [0]


async def test_a_gap_late_in_a_large_commit_saves_none_of_it(store):
    await store.append("A", 0, [b"a"])
    rows = [Row("B", number, 0, "x") for number in range(150)]
    with pytest.raises(ConflictError):
        await store._run(store._database.insert, [*rows, Row("A", 2, 0, "x")])
    assert await store.lengths(["A", "B"]) == [1, 0]
