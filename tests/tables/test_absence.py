"""Nobody is stranded: sleeping phones, second devices, absent hosts and latecomers."""

import pytest

from boomtable.games.errors import BoomtableError
from boomtable.protocol import Goodbye
from boomtable.tables import tokens


def seat(guest, number):
    return guest.state["table"]["seats"][number]


async def test_after_the_grace_time_a_bot_minds_a_seat_and_then_gives_it_back(stage):
    ann, ben = await stage.table("countdown")
    await ann.leave()
    await stage.clock.advance(19)
    assert (ben.state["seq"], seat(ben, 0)["present"], seat(ben, 0)["minded"]) == (1, False, False)
    await stage.clock.advance(10)
    assert seat(ben, 0)["minded"]
    assert ben.legal

    ann = await stage.connect(ann.token)
    assert (ann.state["you"]["seat"], seat(ben, 0)["minded"]) == (0, False)
    while ben.legal:
        await stage.play_one(ben)
    seq = ann.state["seq"]
    await stage.clock.advance(600)
    assert ann.state["seq"] == seq
    assert ann.legal


async def test_with_no_person_present_the_table_waits(stage):
    ann, ben = await stage.table("kaboom", "human human easy")
    watcher = await stage.connect()
    await ann.leave()
    await ben.leave()
    await stage.clock.advance(100)
    assert watcher.state["seq"] == 1
    ann = await stage.connect(ann.token)
    await stage.clock.advance(10)
    assert ann.state["view"]["swapping"] == [0, 1]  # Ben's grace began only when Ann came back


async def test_a_table_of_bots_plays_while_somebody_watches(stage):
    await stage.table("kaboom", "easy normal")
    watcher = await stage.connect()
    await stage.clock.advance(3600, lambda: watcher.state["over"])
    assert watcher.state["over"]


async def test_the_newest_connection_takes_the_seat(stage):
    old, ben = await stage.table("countdown")
    new = await stage.connect(old.token)
    assert old.goodbye == Goodbye.REPLACED
    await old.leave()  # the dead socket is noticed late
    assert seat(ben, 0)["present"]
    assert (await new.move(new.legal[0]))["type"] == "accepted"


async def test_hosting_passes_on_and_the_absent_host_can_be_removed(stage):
    ann, ben = await stage.table("countdown")
    await ann.leave()
    assert await ben.do("remove", seat=0) == "not-host"
    await stage.clock.advance(21)
    assert ben.state["you"]["host"]
    assert await ben.do("remove", seat=0) == "done"
    assert seat(ben, 0)["bot"] == "easy"
    assert (await stage.connect(ann.token)).goodbye == Goodbye.WRONG_TOKEN
    assert (await stage.connect(stage.host_token)).goodbye == Goodbye.WRONG_TOKEN


async def test_hosting_passes_at_once_when_the_host_leaves_for_good(stage):
    ann, ben = await stage.table("countdown", start=False)
    await ann.do("leave")
    await stage.clock.advance(0)
    assert (ann.state["you"]["host"], ben.state["you"]["host"]) == (False, True)


async def test_a_script_that_never_sits_keeps_its_host_token(stage):
    await stage.table("countdown", "easy easy", start=False, grow=True)
    cy = await stage.sit("Cy")
    await stage.clock.advance(21)
    assert cy.state["you"]["host"]
    dee = await stage.sit("Dee")
    await cy.leave()
    await stage.clock.advance(21)
    assert dee.state["you"]["host"]
    async with cy.live.writer as table:
        assert table.is_owner(tokens.key_of(stage.host_token))


async def test_someone_removed_is_told_and_sees_no_more(stage):
    ann, ben = await stage.table("countdown")
    told = len(ben.inbox)
    await ann.do("remove", seat=1)
    assert (ben.goodbye, len(ben.inbox)) == (Goodbye.REMOVED, told)


async def test_a_locked_table_takes_nobody_new_but_its_players_can_return(stage):
    ann, ben = await stage.table("boom", start=False, grow=True)
    await ann.do("setup", locked=True)
    with pytest.raises(BoomtableError, match="locked"):
        await stage.sit("Cy")
    assert (await stage.connect()).goodbye == Goodbye.REMOVED
    assert (await stage.connect(ben.token)).state["you"]["seat"] == 1


async def test_a_latecomer_takes_over_a_bots_cards(stage):
    (ann,) = await stage.table("countdown", "human easy")
    await ann.do("set-seat", seat=1, kind="human")
    while ann.legal:
        await stage.play_one(ann)
    await stage.clock.advance(5)
    assert ann.legal  # a bot played on for the free seat
    cy = await stage.sit("Cy")
    assert len(cy.state["view"]["hand"]) == ann.state["view"]["hand_sizes"][1]


async def test_a_game_that_the_host_ends_has_no_winner_and_no_record(stage):
    ann, ben = await stage.table("kaboom")
    await ann.do("stop")
    assert (ben.state["table"]["phase"], ben.state["over"], ben.state["seq"]) == ("lobby", False, 1)
    async with ann.live.writer as table:
        assert table.finished is None


async def test_an_idle_table_leaves_memory_and_comes_back_whole(stage):
    ann, ben = await stage.table("kaboom")
    await ben.leave()
    await stage.clock.advance(200)
    assert stage.service.registry.tables
    view = ann.state["view"]
    await ann.leave()
    await stage.clock.advance(200)
    assert not stage.service.registry.tables
    assert (await stage.connect(ann.token)).state["view"] == view


async def test_grace_counts_from_when_a_line_went_silent(stage):
    ann, ben = await stage.table("countdown")
    await stage.clock.advance(25)
    ann.silent_for = 20
    await ann.leave()
    assert seat(ben, 0)["minded"]


async def test_no_bot_plays_when_every_line_went_silent_together(stage):
    ann, ben = await stage.table("countdown")
    ann.silent_for, ben.silent_for = 20, 16
    await ann.leave()
    await stage.clock.advance(4)
    ben.silent_for = 20
    await ben.leave()
    await stage.clock.advance(60)
    assert (await stage.connect(ann.token)).state["seq"] == 1


async def test_everyone_is_told_that_the_host_ended_a_game(stage):
    ann, ben = await stage.table("kaboom")
    await ann.do("stop")
    assert [each["kind"] for each in ben.state["news"]] == ["stopped"]
    stage.restart()
    ann = await stage.connect(ann.token)
    assert ann.table["called_off"]
    await ann.do("start")
    assert not ann.table["called_off"]


async def test_a_bot_whose_seat_nobody_took_plays_the_rematch_as_itself(stage):
    (ann,) = await stage.table("countdown", "human expert")
    await ann.do("set-seat", seat=1, kind="human")
    assert seat(ann, 1)["present"]
    await ann.do("stop")
    assert (seat(ann, 1)["free"], seat(ann, 1)["stand_in"]) == (True, "expert")
    await ann.do("set-seat", seat=2, kind="human")
    await ann.do("start", fill="easy")
    assert [each["bot"] for each in ann.table["seats"]] == ["expert", "easy", None]
