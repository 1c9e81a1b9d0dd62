"""A table's work grows no faster than its log, and every game can end."""

import asyncio
from collections import Counter

import pytest

from boomtable import Record, resume
from boomtable.tables.log import match, table_log
from tests.tables.stage import Stage


async def play_lowest(stage, people):
    """Everyone always makes the same choice. Returns the positions that they saw."""
    seen = Counter()
    while not people[0].state["over"]:
        mover = next(each for each in people if each.legal)
        await mover.move(mover.legal[0])
        view = people[0].state["view"]
        hands = [each.state["view"]["hand"] for each in people]
        table = [view[it] for it in ("pile", "face_up", "face_down")]
        seen[str([hands, table, people.index(mover)])] += 1
    return seen


async def test_the_fifth_time_round_a_circle_ends_the_game_with_no_winner(stage):
    ann, ben = await stage.table("kaboom", rules={"threes": "mirror", "sevens": "low"})
    while True:
        seen = await play_lowest(stage, [ann, ben])
        if ann.table["result"]["ending"] == "repetition":
            break
        assert max(seen.values()) < 5
        await ann.do("start")
    assert Counter(seen.values())[5] == 1
    assert max(seen.values()) == 5
    assert (ann.legal, ben.legal, ann.state["view"]["winners"]) == ([], [], [])
    assert "no winner" in ann.state["news"][-1]["text"]
    record = Record.loads((await ann.live.record(None)).dumps())
    assert record.verify()
    assert record.ended == "repetition"

    stage.restart()
    ann = await stage.connect(ann.token)
    assert ann.state["over"]
    assert await ann.do("start") == "done"


async def test_whoever_went_out_first_wins_though_the_rest_go_round(stage):
    rules = {"threes": "plain", "ending": "last-left"}
    ann, *_ = people = await stage.table("kaboom", "human human human", rules=rules)
    while True:
        await play_lowest(stage, people)
        if ann.table["result"]["ending"] == "repetition" and ann.state["view"]["out"]:
            break
        await ann.do("start")
    [first] = ann.state["view"]["out"]
    assert [each["kind"] for each in ann.state["news"][-2:]] == ["repetition", "win"]
    stage.restart()
    ann = await stage.connect(ann.token)
    outcomes = [(each["won"], each["score"]) for each in ann.table["result"]["players"]]
    assert outcomes == [(True, 2) if seat == first else (False, 0) for seat in range(3)]
    assert resume(Record.loads((await ann.live.record(None)).dumps())).winners == [first]


async def test_a_take_back_in_kaboom_undoes_one_decision(stage):
    (ann,) = await stage.table("kaboom", "human easy")
    await stage.clock.advance(5)
    views = []
    while len(views) < 12:
        await stage.clock.advance(60, lambda: ann.legal)
        views.append(ann.state["view"])
        await ann.move(max(ann.legal, key=lambda move: "10" in move))
    for view in reversed(views):
        assert await ann.do("take-back") == "done"
        assert ann.state["view"] == view


async def test_being_left_alone_lets_nobody_take_back_what_another_person_played(stage):
    ann, ben = await stage.table("countdown")
    for person in (ann, ann, ben, ben):
        await stage.play_one(person)
    await ann.do("remove", seat=1)
    assert await ann.do("take-back") == "no-turn"
    await stage.play_one(ann)
    assert await ann.do("take-back") == "done"


async def long_race(stage, events):
    (ann,) = await stage.table("boom", "human easy easy easy", {"target": 5000})
    while ann.state["seq"] < events:
        await stage.clock.advance(60, lambda: ann.legal)
        await ann.move(ann.legal[0])
    return ann


async def test_take_backs_and_reopening_replay_a_bounded_number_of_events(stage, monkeypatch):
    ann = await long_race(stage, 600)
    replayed, advance = [], match.advance
    monkeypatch.setattr(match, "advance", lambda *it: (replayed.append(1), advance(*it)))
    for _ in range(20):
        assert await ann.do("take-back") == "done"
    assert len(replayed) <= 20 * match.CHECKPOINT_EVERY

    replayed.clear()
    stage.restart()
    assert (await stage.connect(ann.token)).state["view"] == ann.state["view"]
    assert len(replayed) <= ann.state["seq"] + 20 * match.CHECKPOINT_EVERY


async def test_others_get_their_turn_while_a_long_log_is_read(stage, monkeypatch):
    await long_race(stage, 600)
    stage.restart()
    since_last_turn, most, advance = [], 0, match.advance
    monkeypatch.setattr(match, "advance", lambda *it: (since_last_turn.append(1), advance(*it)))
    opening = asyncio.create_task(stage.live())
    while not opening.done():
        await asyncio.sleep(0)
        most = max(most, len(since_last_turn))
        since_last_turn.clear()
    assert 0 < most <= table_log.READ_AT_ONCE


@pytest.mark.parametrize("limit", ["entries", "bytes"])
async def test_a_full_table_can_still_be_stopped_and_left(store, monkeypatch, limit):
    stage = Stage(store, max_log=8 if limit == "entries" else 1000)
    if limit == "bytes":
        monkeypatch.setattr(table_log, "RECORD_ROOM", 1500)
    ann, ben = await stage.table("countdown")
    answer = {}
    while "code" not in answer:
        mover = ann if ann.legal else ben
        answer = await mover.move(mover.legal[0])
    assert answer["code"] == "table-too-long"
    assert await ann.do("leave") == "done"
    await stage.clock.advance(0)
    assert await ben.do("stop") == await ben.do("leave") == "done"


@pytest.mark.parametrize("game", ["boom", "kaboom", "countdown"])
async def test_a_table_never_underestimates_its_record(stage, game):
    (ann,) = await stage.table(game, "human easy easy")
    await stage.play_out(ann)
    async with ann.live.writer as table:
        events = table.finished.dumps().partition("\n")[2]
        assert len(events) <= table.match.record_bytes
