"""Races go to the quicker player, not the nearer one."""

import pytest


async def contest(stage, players, trips, reactions):
    """Each plays a 4, so long after seeing the count. Returns the answers."""
    for player, trip in zip(players, trips, strict=True):
        player.round_trip = trip
    start, sent = stage.clock.now, {}
    arrivals = [trip + reaction for trip, reaction in zip(trips, reactions, strict=True)]
    for arrival, seat in sorted((arrival, seat) for seat, arrival in enumerate(arrivals)):
        await stage.clock.advance(start + arrival - stage.clock.now)
        sent[seat] = await players[seat].send_move("4", seen=1)
    await stage.clock.advance(1)
    return [player.answers(sent[seat]) for seat, player in enumerate(players)]


@pytest.mark.parametrize(
    ("trips", "reactions", "winner"),
    [
        ((0.02, 0.2), (0.500, 0.495), 1),
        ((0.02, 0.2), (0.495, 0.500), 0),
        ((0.002, 0.003), (0.500, 0.499), 1),
        ((0.02, 0.6), (0.500, 0.400), 0),  # lag beyond 250 ms is not made up for
        ((0.02, 0.6), (0.500, 0.100), 1),
    ],
)
async def test_the_quicker_reaction_wins(race, stage, trips, reactions, winner):
    players = await race("4 1 1 5 5", "4 1 1 5 5")
    answers = await contest(stage, players, trips, reactions)
    assert [each["type"] for each in answers[winner]] == ["accepted"]
    assert [(each["code"], each["by"]) for each in answers[1 - winner]] == [("too-late", winner)]


async def test_the_record_keeps_the_reaction_time_and_who_was_outraced(race, stage):
    ann, ben = await race("4 1 1 5 5", "4 1 1 5 5")
    await contest(stage, [ann, ben], (0.02, 0.2), (0.5, 0.45))
    stage.restart()
    async with (await stage.live()).writer as table:
        event = table.match.record.events[1]
    assert (event.seat, event.ms, event.beat) == (1, 450, [0])


async def test_a_play_that_comes_just_after_the_end_leaves_the_record_as_it_was(race, stage):
    ann, ben = await race("4 1 1 5 5", "4 1 1 5 5", rules={"target": 15})
    while not ann.state["over"]:
        await stage.clock.advance(60, lambda: ann.legal or ben.legal)
        seen, late = ben.state["seq"], ben.legal
        await stage.play_one(ann if ann.legal else ben)
    record = (await ann.live.record()).dumps()
    assert (await ben.move(late[0], seen=seen)).get("by") == 0
    assert (await ann.live.record()).dumps() == record


async def test_a_bot_waits_out_the_tables_lag_too(race, stage, monkeypatch):
    monkeypatch.setattr("boomtable.tables.decisions.schedule.reaction_time", lambda *_: 1.0)
    (ann,) = await race("4 1 1 5 5", "4 1 1 5 5", seats="human easy")
    (answers,) = await contest(stage, [ann], [0.2], [0.95])
    assert answers[0]["type"] == "accepted"


async def test_games_with_turns_hold_nothing(stage):
    ann, ben = await stage.table("countdown")
    ben.round_trip = 0.2
    assert (await ann.move(ann.legal[0]))["type"] == "accepted"


async def test_everyone_can_see_each_players_ping(race):
    ann, ben = await race("4 1 1 5 5", "4 1 1 5 5", "1 1 1 3 3", seats="human human easy")
    ann.round_trip, ben.round_trip = 0.02, 0.4
    assert ann.live.publisher.snapshots.pings().ms == [20, 400, None]


@pytest.mark.parametrize(("reactions", "winner"), [((0.4, 0.85), 1), ((0.4, 0.95), 0)])
async def test_a_handicap_makes_a_seats_plays_wait(race, stage, reactions, winner):
    ann, ben = await race("4 1 1 5 5", "4 1 1 5 5")
    assert await ann.do("handicap", seat=0, ms=500) == "done"
    answers = await contest(stage, [ann, ben], (0, 0), reactions)
    assert [each["type"] for each in answers[winner]] == ["accepted"]


async def test_a_bot_can_have_a_handicap(race, stage, monkeypatch):
    monkeypatch.setattr("boomtable.tables.decisions.schedule.reaction_time", lambda *_: 1.0)
    (ann,) = await race("4 1 1 5 5", "4 1 1 5 5", seats="human easy")
    await ann.do("handicap", seat=1, ms=2000)
    (answers,) = await contest(stage, [ann], [0], [2.9])
    assert answers[0]["type"] == "accepted"


async def test_a_handicap_is_the_hosts_to_set_and_goes_with_its_player_for_all_to_see(stage):
    ann, ben, cy = await stage.table("boom", "human human human", start=False)
    await cy.do("leave")
    assert await ben.do("handicap", seat=0, ms=1000) == "not-host"
    assert await ann.do("handicap", seat=2, ms=1000) == "no-such-seat"
    assert await ann.do("handicap", seat=0, ms=3001) == "bad-message"
    await ann.do("handicap", seat=0, ms=1000)
    await ann.do("swap-seats", seat=0, other=1)
    await ann.do("profile", name="Mum", avatar=3)
    stage.restart()
    watcher = await stage.connect()
    assert [seat["handicap_ms"] for seat in watcher.table["seats"]] == [0, 1000, 0]
