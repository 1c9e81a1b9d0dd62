"""How a move is judged against the state that its player saw."""

import pytest


async def test_a_move_is_accepted_with_its_own_number_and_everyone_is_told(race):
    ann, ben = await race("4 1 1 5 5", "4 1 1 5 5")
    assert (await ann.move("4"))["seq"] == 2
    assert ben.state["seq"] == 2
    assert [news["text"] for news in ben.state["news"]] == ["Ann played a 4."]


async def test_the_loser_of_a_race_is_told_who_was_quicker(race):
    ann, ben = await race("4 1 1 5 5", "4 1 1 5 5")
    await ann.move("4", seen=1)
    answer = await ben.move("4", seen=1)
    assert (answer["code"], answer["by"]) == ("too-late", 0)
    assert "Ann" in answer["error"]


async def test_the_second_of_two_moves_at_once_stands_if_it_still_fits(race):
    ann, ben = await race("shelter 1 1 5 5", "3 1 1 5 5", opening="2")
    await ann.move("shelter", seen=1)
    assert (await ben.move("3", seen=1))["seq"] == 3


async def test_a_move_that_only_fits_by_luck_is_refused(race):
    ann, ben = await race("4 1 1 1 1", "5 1 1 1 1")
    await ann.move("4", seen=1)
    assert "5" in ben.legal
    assert (await ben.move("5", seen=1))["code"] == "does-not-fit"


async def test_a_second_tap_under_lag_does_not_play_again(race):
    ann, _ = await race("pause pause 4 1 1", "5 1 1 1 1")
    await ann.move("pause", seen=1)
    assert "pause" in ann.legal
    assert (await ann.move("pause", seen=1))["code"] == "too-late"


async def test_a_move_sent_twice_is_answered_alike_and_made_once(race, stage):
    ann, _ = await race("4 1 1 5 5", "4 1 1 5 5")
    first = await ann.move("4", seen=1, id="tap")
    assert await ann.move("4", seen=1, id="tap") == first
    stage.restart()
    ann = await stage.connect(ann.token)
    assert await ann.move("4", seen=1, id="tap") == first
    assert ann.state["seq"] == 2


async def test_two_seats_may_choose_the_same_id(race):
    ann, ben = await race("4 1 1 1 1", "5 1 1 1 1")
    assert (await ann.move("4", id="1"))["seq"] == 2
    assert (await ben.move("5", id="1"))["seq"] == 3


async def test_two_winning_cards_at_once_make_one_winner(race):
    ann, ben = await race("boom 5 5 4 4", "boom 5 5 4 4", opening="1", rules={"target": 15})
    await ann.move("boom", seen=1)
    assert (await ben.move("boom", seen=1))["code"] == "too-late"
    assert ben.state["over"]
    assert ben.state["view"]["scores"] == [15, 0]


async def test_a_move_from_before_a_new_deal_is_too_late(stage):
    people = await stage.table("countdown")
    stale = people[0].legal[0]
    while not people[0].state["wait"]:
        await stage.play_one(next(each for each in people if each.legal))
    await stage.clock.advance(10)
    assert people[0].state["view"]["round"] == 2
    assert (await people[0].move(stale, seen=1))["code"] == "too-late"


async def test_nothing_is_offered_or_taken_during_the_countdown_to_a_race(stage):
    ann, _ = await stage.table("boom")
    assert (ann.legal, ann.state["wait"]) == ([], {"kind": "ready", "ms": 3000})
    await stage.clock.advance(3)
    assert ann.state["wait"] is None


async def test_a_move_after_the_host_has_ended_the_game_is_too_late(race):
    ann, _ = await race("4 1 1 5 5", "4 1 1 5 5")
    await ann.do("stop")
    assert (await ann.move("4"))["code"] == "too-late"


async def test_coming_back_takes_no_move_off_offer(race, stage):
    (ann,) = await race("4 1 1 5 5", "1 1 1 5 5", seats="human easy")
    await ann.leave()
    assert (await stage.connect(ann.token)).legal == ["4"]
    stage.restart()
    assert (await stage.connect(ann.token)).legal == ["4"]


async def test_a_boom_is_followed_by_a_shared_beat(race, stage):
    ann, ben = await race("boom 5 5 4 4", "pause 4 4 4 1", opening="1")
    await ann.move("boom")
    assert (ben.legal, ben.state["wait"]["kind"]) == ([], "beat")
    assert (await ben.move("4"))["code"] == "not-yet"
    assert (await ben.move("pause", seen=1))["code"] == "too-late"
    await stage.clock.advance(2)
    assert (await ben.move("4"))["type"] == "accepted"


@pytest.mark.parametrize(
    ("move", "seen", "code"),
    [("juggle", 1, "unreadable"), ("draw deck", 1, "must-discard"), ("countdown", 99, "bad-seen")],
)
async def test_a_bad_move_changes_nothing(stage, move, seen, code):
    ann, _ = await stage.table("countdown")
    before = ann.state
    assert (await ann.move(move, seen))["code"] == code
    assert (await stage.connect(ann.token)).state["view"] == before["view"]


async def test_neither_a_spectator_nor_a_player_out_of_turn_can_move(stage):
    ann, ben = await stage.table("countdown")
    assert (await ben.move(ann.legal[0]))["code"] == "not-your-turn"
    assert (await (await stage.connect()).move(ann.legal[0]))["code"] == "not-seated"


async def test_no_message_tells_a_secret(race, stage):
    """Two tables that differ only in Ben's hand look the same to Ann and to a spectator."""
    pictures = []
    for bens in ("4 4 wild boom pause", "1 1 1 5 5"):
        ann, _ = await race("4 1 1 3 3", bens)
        watcher = await stage.connect()
        await ann.move("4")
        states = [each for each in ann.inbox + watcher.inbox if each["type"] == "state"]
        for state in states:
            state["table"] = state["table"]["seats"]
            del state["you"]["watch_pass"]
        pictures.append(states)
    assert pictures[0] == pictures[1]
