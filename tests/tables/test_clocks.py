"""No stalls: the turn clock, breaks, Pauses and nudges."""


async def test_there_is_no_turn_clock_unless_the_host_sets_one(stage):
    ann, _ = await stage.table("countdown")
    await stage.clock.advance(3600)
    assert (ann.state["seq"], ann.state["deadlines"]) == (1, [])


async def test_when_the_turn_clock_runs_out_the_whole_turn_is_played(stage):
    ann, ben = await stage.table("countdown")
    await ann.do("setup", turn_seconds=30)
    assert ben.state["deadlines"] == [{"seat": 0, "ms": 30_000, "full_ms": 30_000}]
    await stage.clock.advance(29)
    assert ann.legal
    await stage.clock.advance(3)
    assert ben.legal
    assert ben.state["news"][0]["text"] == "Ann ran out of time."


async def test_a_break_stops_bots_clocks_and_moves_until_anyone_ends_it(stage):
    ann, ben = await stage.table("kaboom", "human human easy")
    await ann.do("setup", turn_seconds=10)
    move = ann.legal[0]
    await ben.do("break", on=True)
    await stage.clock.advance(3600)
    assert (ann.state["seq"], ann.legal, ann.state["table"]["break_by"]) == (1, [], "Ben")
    assert (await ann.move(move))["code"] == "too-late"
    assert await (await stage.connect()).do("break", on=False) == "not-seated"
    await ann.do("break", on=False)
    assert [each["ms"] for each in ann.state["deadlines"]] == [10_000, 10_000]
    await stage.clock.advance(5)
    assert ann.state["view"]["swapping"] == [0, 1]


async def test_a_race_is_counted_in_again_after_a_break(race):
    ann, _ = await race("4 1 1 5 5", "4 1 1 5 5")
    await ann.do("break", on=True)
    await ann.do("break", on=False)
    assert (ann.legal, ann.state["wait"]["kind"]) == ([], "ready")


async def test_a_pause_ends_by_itself(race, stage):
    ann, ben = await race("pause 4 1 1 1", "4 1 1 5 5")
    await ann.move("pause")
    assert (ben.legal, ben.state["deadlines"][0]["seat"]) == ([], 0)
    await stage.clock.advance(7)
    assert ben.legal == ["4"]
    assert ben.state["news"][-1]["kind"] == "resume"


async def test_the_only_play_is_nudged_in_private_and_then_made(race, stage):
    ann, ben = await race("4 1 1 5 5", "1 1 1 5 5")
    told = len(ben.inbox)
    await stage.clock.advance(7)
    assert len(ben.inbox) == told
    assert (ann.state["you"]["nudge"], ben.state["you"]["nudge"]) == (True, False)
    assert ben.state["deadlines"] == []
    await stage.clock.advance(8)
    assert ben.state["view"]["count"] == 4
    assert not ann.state["you"]["nudge"]


async def test_someone_alone_with_bots_is_nudged_but_never_played_for(race, stage):
    (ann,) = await race("4 1 1 5 5", "1 1 1 5 5", seats="human easy")
    await stage.clock.advance(3600)
    assert (ann.state["seq"], ann.state["you"]["nudge"]) == (1, True)


async def test_a_bot_that_holds_back_tells_nothing_and_plays_in_the_end(race, stage):
    (ann,) = await race("1 1 1 5 5", "pause 1 1 5 5", seats="human normal")
    told = len(ann.inbox)
    await stage.clock.advance(10, lambda: len(ann.inbox) > told)
    assert ann.state["news"][0]["kind"] == "pause"
