"""One person has one seat, on one device, and sees no other hand."""

import pytest

from boomtable.games.errors import BoomtableError
from boomtable.protocol import Goodbye
from boomtable.tables import tokens
from tests.tables.stage import PHONE, TABLET


async def test_sitting_down_twice_with_one_token_gives_one_seat(stage):
    ann, _ = await stage.table("kaboom", start=False, grow=True)
    token = tokens.new_token()
    await stage.sit("Cy", token=token)
    await ann.do("setup", locked=True)
    assert (await stage.sit("Cy", token=token)).you["seat"] == 2
    assert len(ann.table["seats"]) == 3


@pytest.mark.parametrize("known_by", ["host token", "seat token", "device"])
@pytest.mark.parametrize("leaves_first", [False, True])
async def test_nobody_takes_a_second_seat_in_a_deal(stage, known_by, leaves_first):
    ann, _, cy = await stage.table("countdown", "human human human", start=False)
    ann = await stage.connect(ann.token, device=PHONE)
    await ann.do("start")
    await ann.do("remove", seat=1)
    await ann.do("set-seat", seat=1, kind="human")
    if leaves_first:
        await ann.do("leave")
    stage.restart()
    who = {
        "host token": {"host": True},
        "seat token": {"bearer": ann.token},
        "device": {"device": PHONE},
    }[known_by]
    with pytest.raises(BoomtableError, match="another seat's cards"):
        await stage.sit("Nosy", **who)
    assert (await stage.sit("Dee", device=TABLET)).you["seat"] == 1
    cy = await stage.connect(cy.token)
    assert cy.state["news"][-1]["text"] == "Dee took over a bot's cards."


async def test_someone_who_left_may_have_their_own_cards_back_or_any_in_the_next_deal(stage):
    ann, ben = await stage.table("countdown", "human easy human", start=False)
    ben = await stage.connect(ben.token, device=PHONE)
    await ann.do("start")
    await ben.do("leave")
    for seat in (1, 2):
        await ann.do("set-seat", seat=seat, kind="human")
    ben = await stage.sit("Ben", device=PHONE)
    assert ben.you["seat"] == 2
    await ben.do("leave")
    while ann.state["view"]["round"] == 1:
        await (stage.play_one(ann) if ann.legal else stage.clock.advance(1))
    assert (await stage.sit("Ben", device=PHONE)).you["seat"] == 1


async def test_a_moved_seat_is_not_taken_back_without_a_tap(stage):
    ann, ben = await stage.table("kaboom", device=TABLET)
    await ben.leave()
    await stage.connect(ben.token, device=PHONE, take=True)
    stage.restart()
    assert (await stage.connect(ben.token, device=TABLET)).goodbye == Goodbye.REPLACED
    assert (await stage.connect(ann.token, device=TABLET)).goodbye is None
    on_phone = await stage.connect(ben.token, device=PHONE)
    assert (await stage.connect(ben.token, device=TABLET)).goodbye == Goodbye.REPLACED
    assert on_phone.goodbye is None
    await stage.connect(ben.token, device=TABLET, take=True)
    assert on_phone.goodbye == Goodbye.REPLACED


async def test_a_browser_does_not_take_a_seat_back_from_a_program(stage):
    ann, _ = await stage.table("kaboom", device=TABLET)
    assert (await stage.connect(ann.token)).goodbye is None
    assert (await stage.connect(ann.token, device=TABLET)).goodbye == Goodbye.REPLACED


async def test_a_watcher_who_was_there_before_the_lock_can_come_back(stage):
    ann, _ = await stage.table("kaboom")
    watch_pass = (await stage.connect()).you["watch_pass"]
    await ann.do("setup", locked=True)
    stage.restart()
    assert ann.you["watch_pass"] is None
    assert (await stage.connect(watch_pass=watch_pass)).goodbye is None
    assert (await stage.connect(watch_pass="0" * 32)).goodbye == Goodbye.REMOVED


async def test_the_last_one_out_unlocks_the_table(stage):
    ann, ben = await stage.table("kaboom", start=False)
    await ann.do("setup", locked=True)
    await ann.do("leave")
    assert ben.table["locked"]
    await ben.do("leave")
    cy = await stage.sit("Cy")
    await stage.clock.advance(0)
    assert cy.you["host"]


async def test_people_on_one_device_each_get_a_whole_clock_in_the_swap(stage):
    ann, ben = await stage.table("kaboom", device=TABLET)
    await ann.do("setup", turn_seconds=20)
    await stage.clock.advance(15)
    assert [(it["seat"], it["ms"]) for it in ann.state["deadlines"]] == [(0, 20_000)]
    await stage.play_one(ann)
    assert [(it["seat"], it["ms"]) for it in ben.state["deadlines"]] == [(1, 20_000)]


async def test_a_host_elsewhere_can_tell_who_shares_a_device(stage):
    ann, _ = await stage.table("boom", start=False, grow=True)
    for name in ("Cy", "Dee"):
        await stage.sit(name, device=TABLET)
    assert [seat["shares_with"] for seat in ann.table["seats"]] == [None, None, None, 2]


async def test_offering_a_bots_seat_and_taking_it_back_keeps_the_bot(stage):
    (ann,) = await stage.table("kaboom", "human easy normal")
    await ann.do("set-seat", seat=1, kind="human")
    await stage.sit("Cy")
    before = ann.table["seats"][2]
    await ann.do("set-seat", seat=2, kind="human")
    offered = ann.table["seats"][2]
    assert (offered["name"], offered["stand_in"]) == (before["name"], "normal")
    await ann.do("set-seat", seat=2, kind="bot:normal")
    assert ann.table["seats"][2] == before
