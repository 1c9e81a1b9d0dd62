"""Hosting is lent while its owner is away or idle, and always comes back."""

from boomtable.protocol import Goodbye
from tests.tables.stage import TABLET


def hosts(guest):
    return [seat["name"] for seat in guest.table["seats"] if seat["host"]]


async def test_hosting_comes_back_after_a_while_in_another_app(stage):
    ann, ben = await stage.table("kaboom", start=False)
    await ann.leave()
    await stage.clock.advance(21)
    assert (hosts(ben), await ben.do("setup", speed="fast")) == (["Ben"], "done")
    assert await ben.do("hand-over", seat=1) == "not-owner"
    ann = await stage.connect(ann.token)
    assert (hosts(ben), ann.you["host"], await ben.do("start")) == (["Ann"], True, "not-host")


async def test_whoever_opened_the_table_hosts_however_late_they_sit_down(stage):
    await stage.table("kaboom", "easy easy", start=False, grow=True)
    ben = await stage.sit("Ben")
    await stage.clock.advance(21)
    assert hosts(ben) == ["Ben"]
    await stage.sit("Ann", host=True)
    assert (hosts(ben), ben.you["host"]) == (["Ann"], False)


async def test_a_host_can_hand_over_for_good(stage):
    ann, ben = await stage.table("kaboom", "human human easy")
    assert await ann.do("hand-over", seat=2) == "no-such-seat"
    assert await ann.do("hand-over", seat=1) == "done"
    assert (hosts(ben), await ann.do("stop")) == (["Ben"], "not-host")
    stage.restart()
    assert (await stage.connect(ben.token)).you["host"]
    assert (await stage.connect(stage.host_token)).goodbye == Goodbye.WRONG_TOKEN


async def test_the_others_can_get_past_a_host_who_never_moves(stage):
    ann, ben = await stage.table("countdown")
    await stage.clock.advance(59)
    assert await ben.do("take-over") == "not-stalled"
    await stage.clock.advance(1)
    assert (ann.you["can_take_over"], ben.you["can_take_over"]) == (False, True)
    assert await ben.do("take-over") == await ben.do("setup", turn_seconds=10) == "done"
    await stage.clock.advance(12)
    assert ben.legal
    assert await ben.do("remove", seat=0) == "not-owner"
    while not ann.legal:
        await stage.play_one(ben)
    assert hosts(ben) == ["Ben"]
    await stage.play_one(ann)
    assert hosts(ben) == ["Ann"]


async def test_the_others_can_get_past_a_host_who_never_starts(stage):
    _, ben = await stage.table("boom", start=False)
    await stage.clock.advance(60)
    assert await ben.do("take-over") == "done"
    assert await ben.do("remove", seat=0) == "not-owner"
    await ben.do("setup", game="countdown")
    assert await ben.do("start") == "done"
    assert await ben.do("remove", seat=0) == "not-owner"  # she has had no time to move
    await stage.clock.advance(60)
    assert await ben.do("remove", seat=0) == "done"


async def test_an_owner_who_never_sat_gives_up_the_table_by_handing_it_over(stage):
    await stage.table("kaboom", "easy easy", start=False, grow=True)
    await stage.sit("Ben")
    owner = await stage.connect(stage.host_token)
    assert await owner.do("hand-over", seat=2) == "done"
    assert await owner.do("start") == "not-host"


async def test_nobody_gains_the_table_by_holding_it_up_or_during_a_break(stage):
    ann, ben = await stage.table("countdown")
    await ben.do("break", on=True)
    await stage.clock.advance(600)
    assert not ben.you["can_take_over"]
    await ben.do("break", on=False)
    while ann.legal:
        await stage.play_one(ann)
    await stage.clock.advance(600)
    assert await ben.do("take-over") == "not-stalled"


async def test_someone_on_the_hosts_own_device_is_not_asked_to_take_over(stage):
    _, ben = await stage.table("countdown", device=TABLET)
    await stage.clock.advance(600)
    assert not ben.you["can_take_over"]
