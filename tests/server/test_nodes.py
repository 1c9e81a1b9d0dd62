"""Two nodes that share PostgreSQL, on fake clocks."""

import pytest

from boomtable import protocol
from boomtable.server.store import open_store
from boomtable.tables.running.registry import WATCH_EVERY
from tests.services import sql
from tests.tables.stage import Stage

COME_BACK = 1012


@pytest.fixture
def db(postgres):
    return postgres.new_store()


@pytest.fixture
async def other(db):
    """``other(stage)`` is the second node, looking at the same table."""
    second = Stage(await open_store(db))

    def other(stage):
        second.code, second.host_token = stage.code, stage.host_token
        return second

    yield other
    second.close()
    await second.store.close()


async def test_people_who_are_only_waiting_are_sent_after_their_table(stage, other):
    ann, ben = await stage.table("countdown")
    await stage.clock.advance(5)
    assert ben.goodbye is None
    ann = await other(stage).connect(ann.token)
    await stage.clock.advance(WATCH_EVERY)
    assert ben.goodbye == COME_BACK
    ben = await other(stage).connect(ben.token)
    await ann.move(ann.legal[0])
    assert ben.state["seq"] == 2


async def test_a_move_at_the_old_node_is_not_made_until_it_is_sent_to_the_new(stage, other):
    ann, ben = await stage.table("countdown")
    ben = await other(stage).connect(ben.token)
    for _ in range(2):  # the second was queued behind the first, and finds the table gone
        await ann.send_move(ann.legal[0], id="tap")
    assert (ann.answers("tap"), ann.goodbye, ann.state["seq"]) == ([], COME_BACK, 1)
    ann = await other(stage).connect(ann.token)
    assert (await ann.move(ann.legal[0], id="tap"))["seq"] == ben.state["seq"] == 2


async def test_the_old_nodes_bots_do_not_play_on(stage, other):
    (ann,) = await stage.table("countdown", "easy human")
    await other(stage).connect(ann.token)
    length = await stage.store.lengths([stage.code])
    await stage.clock.advance(60)
    assert await stage.store.lengths([stage.code]) == length
    assert (ann.goodbye, ann.state["seq"]) == (COME_BACK, 1)
    assert not [each for each in ann.inbox if each["type"] == "notice"]


async def test_a_node_that_gets_a_table_back_does_not_trust_its_memory(stage, other):
    ann, _ = await stage.table("countdown")
    away = await other(stage).connect(ann.token)
    answer = await away.move(away.legal[0], id="tap")
    back = await stage.connect(ann.token)
    assert back.state["view"] == away.state["view"]
    assert await back.move(ann.legal[0], seen=1, id="tap") == answer


async def test_a_table_is_taken_over_even_from_a_node_that_keeps_playing(stage, other, monkeypatch):
    ann, ben = await stage.table("countdown")
    store = other(stage).store
    append, lead = store.append, [ben, ann, ann]

    async def after_a_move_at_the_old_node(*args):
        if lead:
            await stage.play_one(lead.pop())
        await append(*args)

    monkeypatch.setattr(store, "append", after_a_move_at_the_old_node)
    assert (await other(stage).connect(ben.token)).state["view"] == ben.state["view"]
    assert ben.state["seq"] == 4


async def test_looking_sitting_down_or_a_wrong_token_takes_no_table_away(stage, other):
    (ann,) = await stage.table("boom", "human easy", start=False, grow=True)
    live = await other(stage).live()
    await live.describe()
    await other(stage).connect("no such token")
    await live.sit(protocol.NewSeat("Ben"))
    await stage.clock.advance(WATCH_EVERY)
    assert ann.goodbye is None
    assert ann.state["table"]["seats"][2]["name"] == "Ben"


async def test_a_database_restored_from_before_a_move_gets_no_gap(stage, db):
    ann, ben = await stage.table("countdown")
    first = ann.legal[0]
    await ann.move(first)
    sql(db, "DELETE FROM boomtable_entries WHERE body LIKE '%played%'")
    assert (await ann.move(ann.legal[0]))["code"] == "not-saved"
    await stage.clock.advance(2)
    assert (await ann.move(first))["seq"] == ben.state["seq"] == 2
