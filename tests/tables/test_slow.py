"""A slow table waits for everyone, and its players can see how it stands without going there."""

from datetime import UTC, datetime

import pytest

from boomtable.protocol.returning import Ticket, Tickets
from boomtable.tables.log import entries
from boomtable.tables.refusal import RefusalError
from boomtable.tables.settings import DAY
from tests.tables.stage import NEW_YEAR


async def glance(stage, *tokens, since=0):
    [found] = (
        await stage.service.glance(Tickets([Ticket(stage.code, list(tokens), since)]))
    ).tables
    return found


async def apart(stage, game, seats, rules=None):
    """Deal a slow game, and have everyone go. Returns their tokens."""
    people = await stage.table(game, seats, rules, slow=True)
    await people[0].do("setup", turn_seconds=15)
    for person in people:
        await person.leave()
    return [person.token for person in people]


@pytest.mark.parametrize(("game", "rules"), [("kaboom", None), ("countdown", {"rounds": 2})])
async def test_two_who_are_never_there_together_finish_over_ten_days(stage, store, game, rules):
    tokens = await apart(stage, game, "human normal human", rules)
    visits = 0
    while (await glance(stage, tokens[0])).table.phase == "playing":
        token = tokens[visits % 2]
        seen = await glance(stage, token)
        person = await stage.connect(token)
        assert bool(person.legal) == (seen.seats[0] in seen.waiting)
        assert person.you["host"] == (token == tokens[0])
        assert not person.state["deadlines"]
        while person.legal:
            await stage.play_one(person)
        await person.leave()
        visits += 1
        if visits in (3, 6):
            stage.restart()  # before the bot has answered
        await stage.clock.advance(DAY if visits <= 10 else 60)
        assert visits < 1000

    assert stage.clock.now > 10 * DAY
    played = map(entries.decode, await store.load(stage.code))
    moves = [each for each in played if isinstance(each, entries.Played)]
    assert {(each.seat, each.id is not None) for each in moves} == {
        (0, True),
        (1, False),
        (2, True),
    }
    record = await (await stage.service.table(stage.code)).record()
    assert record.date == datetime.fromtimestamp(moves[-1].at, UTC)


async def test_a_look_opens_no_table_and_a_bot_needs_no_look_to_go_on(stage):
    ann, _ = await apart(stage, "countdown", "human normal human")
    stage.restart()
    await stage.clock.advance(DAY)
    seen = await glance(stage, ann)
    assert (seen.waiting, seen.expires) == ([0], NEW_YEAR + 30 * DAY)
    assert not stage.service.registry.tables

    person = await stage.connect(ann)
    while person.legal:
        await stage.play_one(person)
    stage.restart()
    assert (await glance(stage, ann)).waiting == [1]
    assert not stage.service.registry.tables
    await stage.clock.advance(10)
    seen = await glance(stage, ann)
    assert (seen.waiting, seen.expires // DAY) == ([2], NEW_YEAR // DAY + 31)
    assert [seat.present for seat in seen.table.seats] == [False, True, False]


async def test_nobody_takes_over_but_the_host_can_give_a_deserted_seat_to_a_bot(stage):
    ann, ben, cy = await stage.table("countdown", "human human human", slow=True)
    await ann.leave()
    await stage.clock.advance(DAY)
    assert not ben.you["host"]
    assert await cy.do("take-over") == "not-stalled"
    assert ben.state["slow"]["waiting"] == [0]
    ann = await stage.connect(ann.token)
    while ann.legal:
        await stage.play_one(ann)
    assert await ann.do("remove", seat=1) == "done"
    await stage.clock.advance(10)
    assert cy.legal


async def test_a_table_that_stops_being_slow_minds_absent_seats_again(stage):
    ann, ben = await stage.table("kaboom", slow=True)
    await ben.leave()
    await stage.clock.advance(DAY)
    await ann.do("setup", slow=False)
    await stage.clock.advance(19)
    assert not ann.table["seats"][1]["minded"]
    await stage.clock.advance(2)
    assert ann.table["seats"][1]["minded"]


async def test_a_race_is_never_slow(stage):
    with pytest.raises(RefusalError, match="Boom is a race"):
        await stage.table("boom", slow=True)
    ann, _ = await stage.table("kaboom", start=False, slow=True)
    await ann.do("setup", game="boom")
    assert not ann.table["slow"]
    assert await ann.do("setup", slow=True) == "not-slow"


async def test_a_look_brings_the_results_that_were_missed_and_nothing_to_a_stranger(stage):
    ann, ben = await stage.table("countdown", rules={"rounds": 1})
    for _ in range(2):
        await stage.play_out(ann, ben)
        await ann.do("start")
    stage.restart()
    found = (await glance(stage, ben.token)).results
    assert [(each.result.number, each.seats) for each in found] == [(1, [1]), (2, [0])]
    assert [
        each.seats for each in (await glance(stage, ann.token, ben.token, since=1)).results
    ] == [[1, 0]]

    tickets = [Ticket(stage.code, ["wrong"]), Ticket("CFHJKLM", [ann.token]), Ticket("?")]
    reply = await stage.service.glance(Tickets(tickets))
    assert (reply.tables, reply.gone) == ([], [stage.code, "CFHJKLM", "?"])


@pytest.mark.parametrize("removed", [True, False])
async def test_someone_who_has_gone_can_still_collect_the_games_that_they_finished(stage, removed):
    ann, ben = await stage.table("countdown", rules={"rounds": 1})
    await stage.play_out(ann, ben)
    await (ann.do("remove", seat=1) if removed else ben.do("leave"))
    await ann.do("start", fill="easy")
    await stage.play_out(ann)
    for _ in range(2):
        seen = await glance(stage, ben.token)
        assert seen.seats == []
        assert [(each.result.number, each.seats) for each in seen.results] == [(1, [1])]
        stage.restart()
    collected = await stage.service.glance(Tickets([Ticket(stage.code, [ben.token], 1)]))
    assert (collected.tables, collected.gone) == ([], [stage.code])


async def come_back(stage, person, after=DAY):
    """Long after the table has left memory."""
    await person.leave()
    await stage.clock.advance(1)
    stage.restart()
    await stage.clock.advance(after)
    return await stage.connect(person.token)


async def test_after_two_days_the_others_can_get_past_a_host_who_has_stopped_playing(stage):
    ann, ben = await stage.table("countdown", slow=True)
    await ann.leave()
    ben = await come_back(stage, ben)
    await ben.do("salt", seed_hash=ben.table["next_seed_hash"], salt="a" * 32)
    assert await ben.do("take-over") == "not-stalled"
    await stage.clock.advance(DAY)
    assert ben.you["can_take_over"]
    assert await ben.do("take-over") == "done"
    ben = await come_back(stage, ben)
    assert await ben.do("remove", seat=0) == "done"
    await stage.clock.advance(10)
    assert (ben.table["seats"][1]["owner"], bool(ben.legal)) == (True, True)


async def test_a_slow_host_who_was_passed_over_has_the_table_back_by_moving(stage):
    ann, ben = await stage.table("countdown", slow=True)
    await ann.leave()
    ben = await come_back(stage, ben, 3 * DAY)
    await ben.do("take-over")
    await stage.clock.advance(1)
    ann = await stage.connect(ann.token)
    assert ben.you["host"]
    await stage.play_one(ann)
    await ann.leave()
    assert not (await come_back(stage, ben)).you["host"]


async def test_a_rematch_can_be_had_without_a_host_who_has_lost_their_seat(stage):
    ann, ben = await stage.table("countdown", rules={"rounds": 1}, slow=True)
    await stage.play_out(ann, ben)
    await ann.leave()
    ben = await come_back(stage, ben, 2 * DAY)
    assert await ben.do("take-over") == await ben.do("start") == "done"


async def test_a_stand_in_who_makes_the_game_slow_hosts_until_the_owner_is_back(stage):
    ann, ben = await stage.table("countdown", start=False)
    await ann.leave()
    await stage.clock.advance(21)
    assert await ben.do("setup", slow=True) == "done"
    assert ben.you["host"]
    ben = await come_back(stage, ben)
    assert await ben.do("start") == "done"
    await (await stage.connect(ann.token)).leave()
    assert not ben.you["host"]
    assert not (await come_back(stage, ben)).you["host"]


async def test_when_the_host_only_watched_and_has_gone_whoever_is_there_hosts(stage):
    await stage.table("countdown", "easy easy", start=False, grow=True, slow=True)
    watcher = await stage.connect(stage.host_token)
    ben, cy = await stage.sit("Ben"), await stage.sit("Cy")
    assert not ben.you["host"]
    await watcher.leave()
    assert (ben.you["host"], cy.you["host"]) == (True, False)
    await ben.leave()
    assert await (await come_back(stage, cy)).do("start") == "done"


@pytest.mark.parametrize("finished", [True, False])
async def test_a_rematch_keeps_the_last_ending_for_each_player_until_they_move(stage, finished):
    ann, ben = await stage.table("countdown", rules={"rounds": 1}, slow=True)
    await (stage.play_out(ann, ben) if finished else ann.do("stop"))
    result = ann.table["result"]
    assert ben.state["slow"]["missed"] is None
    await ann.do("start")
    ben = await come_back(stage, ben)
    missed = ben.state["slow"]["missed"]
    assert (missed["game"], missed["result"]) == ("countdown", result)
    assert missed["news"][-1]["kind"] == ("win" if finished else "stopped")
    assert missed["news"][-1]["n"] < ben.state["news"][0]["n"]
    assert (await stage.connect()).state["slow"]["missed"] is None
    await stage.play_one(ben)
    assert ben.state["slow"]["missed"] is None
