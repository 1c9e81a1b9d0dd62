"""Boom's paced mode: everyone chooses within a slow beat, and priority rotates."""

import pytest


async def test_priority_and_not_speed_decides_and_it_rotates(race, stage):
    ann, ben = await race("4 3 3 1 1", "4 3 3 1 1", paced=True)
    for move, quick, slow in [("4", ben, ann), ("3", ann, ben)]:
        assert ann.state["choosing"]["first"] == slow.state["you"]["seat"]
        early = await quick.send_move(move)
        await stage.clock.advance(7)
        assert quick.answers(early) == []
        late = await slow.send_move(move)
        await stage.clock.advance(1)
        assert [each["type"] for each in slow.answers(late)] == ["accepted"]
        assert [each["by"] for each in quick.answers(early)] == [slow.state["you"]["seat"]]


async def test_a_bot_waits_for_the_person_to_choose_or_pass(race, stage):
    (ann,) = await race("4 1 1 1 1", "4 1 1 1 1", seats="human normal", paced=True)
    await stage.clock.advance(11)
    assert ann.state["seq"] == 1
    await ann.do("next", seen=1)
    await stage.clock.advance(0)
    assert ann.state["news"][0]["seat"] == 1


async def test_the_beat_ends_without_someone_who_does_not_choose(race, stage):
    _, ben = await race("4 1 1 1 1", "4 1 1 1 1", paced=True)
    id = await ben.send_move("4")
    await stage.clock.advance(12)
    assert ben.answers(id)[0]["type"] == "accepted"


async def test_a_change_of_mind_or_a_break_answers_the_waiting_move(race):
    ann, ben = await race("4 2 1 1 1", "4 1 1 1 1", paced=True)
    first, second = await ann.send_move("4"), await ann.send_move("2")
    await ann.send_move("2", id=second)
    assert (len(ann.answers(first)), len(ann.answers(second))) == (1, 0)
    await ben.do("break", on=True)
    assert [each["code"] for each in ann.answers(second)] == ["too-late"]


async def test_a_paced_game_reaches_its_end(stage):
    (ann,) = await stage.table("boom", "human easy normal", {"target": 60}, paced=True)
    while not ann.state["over"]:
        if ann.legal:
            await ann.send_move(ann.legal[0])
        await stage.clock.advance(3)
    assert max(ann.state["view"]["scores"]) >= 60


@pytest.mark.parametrize(
    ("hand", "does"),
    [("4 1 1 1 1", "4"), ("4 1 1 1 1", None), ("1 1 1 1 1", "pass"), ("1 1 1 1 1", None)],
)
async def test_with_company_a_beat_is_as_long_whoever_could_play(race, stage, hand, does):
    ann, ben = await race("4 1 1 1 1", hand, paced=True)
    began = stage.clock.now
    assert ann.state["choosing"]["full_ms"] == 8000
    await ann.send_move("4")
    if does:
        await (ben.do("next", seen=1) if does == "pass" else ben.send_move(does))
    await stage.clock.advance(60, lambda: ann.state["seq"] > 1)
    assert (stage.clock.now - began, ann.state["seq"]) == (8, 2)


@pytest.mark.parametrize("hands", [("4 1 1 1 1", "1 1 1 1 1"), ("1 1 1 1 1", "4 1 1 1 1")])
async def test_someone_who_comes_back_does_not_show_by_the_beat_that_they_can_play(
    race, stage, hands
):
    ann, ben = await race(*hands, paced=True)
    await stage.clock.advance(1)
    ben.silent_for = 20
    await ben.leave()
    await stage.connect(ben.token)
    assert ann.state["choosing"]["ms"] == 7000
