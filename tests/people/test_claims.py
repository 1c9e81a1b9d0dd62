"""Getting back a seat, or a place in a family, from a fresh browser."""

import pytest

from boomtable.protocol import Goodbye
from boomtable.service.limits import CLAIMS_AN_HOUR
from boomtable.service.people.places import PROBATION
from tests.people.home import Phone, pad_game, refused


def claims(guest):
    return (guest.you["aside"] or {}).get("claims", [])


async def vouch(guest, yes=True):
    return await guest.do("vouch", claim=claims(guest)[-1]["id"], yes=yes)


async def test_only_a_seats_own_device_answers_while_it_is_connected(home):
    ann, ben = await home.table("countdown")
    watcher, fresh = await home.connect(), Phone(home)
    asked = await fresh.claim_seat(0)
    [claim] = claims(ann)
    assert (claim["number"], claims(ben), claims(watcher)) == (asked["number"], [], [])
    assert await ben.do("vouch", claim=claim["id"], yes=True) == "not-yours-to-answer"
    assert await watcher.do("vouch", claim=claim["id"], yes=True) == "not-seated"
    assert (await fresh.connect()).goodbye == Goodbye.WRONG_TOKEN
    await vouch(ann, yes=False)
    assert await fresh.claim_state() == "refused"

    await fresh.claim_seat(0)
    await home.clock.advance(0)
    id = claims(ann)[0]["id"]
    await ann.hear(f'{{"type": "vouch", "claim": {id}, "yes": true}}')
    assert (await fresh.claim_state(), ann.goodbye) == ("granted", Goodbye.LET_IN)
    assert (await fresh.connect()).state["view"]["hand"] == ann.state["view"]["hand"]


@pytest.mark.parametrize("slow", [False, True])
async def test_everyone_is_told_of_a_vouching_and_the_owner_can_undo_it(home, slow):
    ann, ben, cy = await home.table("countdown", "human human human", slow=slow)
    await ann.leave()
    spy = Phone(home)
    await spy.claim_seat(0)
    assert await vouch(ben) == "done"
    spying = await spy.connect()
    assert spying.you["seat"] == 0
    assert [(it["name"], it["by"]) for it in cy.you["aside"]["let_in"]] == [("Ann", "Ben")]
    assert "Ann came back on a new device." in str(cy.inbox)

    back = await home.connect(ann.token, take=True)
    assert (back.goodbye, back.inbox, back.farewell[:7]) == (Goodbye.LET_IN, [], "Ben let")
    tickets = {"tickets": [{"code": home.code, "tokens": [ann.token]}]}
    [glance] = (await home.ask("glance", tickets))["tables"]
    assert (glance["taken_by"], glance["seats"]) == ("Ben", [])
    assert (await home.connect(ann.token, take_back=True)).you["seat"] == 0
    assert (spying.goodbye, cy.you["aside"]["let_in"][-1]["by"]) == (Goodbye.TAKEN_BACK, None)
    home.restart()
    assert (await spy.connect(take_back=True)).goodbye == Goodbye.TAKEN_BACK


async def test_leaving_the_seat_does_not_hide_that_it_was_looked_at(home):
    ann, ben = await home.table("countdown")
    await ann.leave()
    await (spy := Phone(home)).claim_seat(0)
    await vouch(ben)
    await (await spy.connect()).do("leave")
    assert (await home.connect(ann.token)).goodbye == Goodbye.LET_IN
    assert (await home.connect(ann.token, take_back=True)).goodbye == Goodbye.WRONG_TOKEN


async def test_nobody_lets_their_own_browser_into_a_second_seat(home):
    ann, ben = await home.family("Ann", "Ben")
    away, here = await home.family_table(ann, ben, start=False)
    await away.leave()
    await ben.claim_seat(0)
    assert claims(here) == []
    await here.do("take-over")
    await (await home.live()).start(home.host_token)
    with refused("held-a-seat"):
        await ben.claim_seat(0)


async def test_a_bots_seat_cannot_be_claimed_and_a_table_cannot_be_pestered(home):
    await home.table("countdown", "human easy")
    with refused("no-such-seat"):
        await Phone(home).claim_seat(1)
    for _ in range(CLAIMS_AN_HOUR):
        await Phone(home).claim_seat(0)
    with refused("too-many-claims"):
        await Phone(home).claim_seat(0)


async def test_a_wiped_browser_gets_back_its_place_its_seat_and_its_games(home):
    ann, ben = await home.family("Ann", "Ben")
    await ann.at_home("keep_ours", {"games": [pad_game(1), pad_game(2, names=["Ben", "Cy"])]})
    await ben.at_home("keep_ours", {"games": [pad_game(3, names=["Ben", "Cy"])]})
    gone, here = await home.family_table(ann, ben, slow=True)
    await ann.page()
    fresh = Phone(home, "Ann")
    door = await home.ask("family_door", {"invite": home.invite}, code=home.family_code)
    assert (await fresh.claim_place(door["members"][0]["id"]))["state"] == "waiting"
    with refused("no-such-family"):
        await fresh.page()
    await gone.leave()
    [claim] = (await ann.page())["claims"]
    with refused("not-yours-to-answer"):  # her own page is open
        await ben.at_home("answer_place", {"yes": True}, claim=claim["id"])

    await home.clock.advance(60)
    await ben.vouch()
    assert (await fresh.at_home("place_claim", {"invite": home.invite}))["state"] == "granted"
    assert (await fresh.play()).state["view"]["hand"] == gone.state["view"]["hand"]
    assert here.you["aside"]["let_in"][0]["by"] == "Ben"
    games = (await fresh.ask("sync"))["changes"][1]["games"]
    assert [(it["id"], it["own"]) for it in games] == [("pad-1", [0]), ("pad-2", [])]


async def test_the_old_device_is_told_and_takes_its_place_and_seats_back(home):
    ann, ben = await home.family("Ann", "Ben")
    away, _ = await home.family_table(ann, ben, slow=True)
    await away.leave()
    await (spy := Phone(home)).claim_place(ann.member)
    await ben.vouch()
    spying = await spy.play()
    with refused("place-taken"):
        await ann.page()
    assert (await ann.ask("me"))["families"][0]["taken_by"] == "Ben"

    page = await ann.at_home("take_place_back")
    assert [it["by"] for it in page["let_in"]] == ["Ben", None]
    assert spying.goodbye == Goodbye.TAKEN_BACK
    with refused("no-such-family"):
        await spy.page()
    assert (await ann.play()).goodbye == Goodbye.LET_IN
    assert (await ann.play(take_back=True)).you["seat"] == 0


async def test_a_place_does_not_push_a_connected_device_out_of_its_seat(home):
    ann, ben = await home.family("Ann", "Ben")
    away, _ = await home.family_table(ann, ben)
    await away.leave()
    await (spy := Phone(home)).claim_place(ann.member)
    await ben.vouch()
    back = await ann.connect()
    with refused("seat-held"):
        await spy.sit()
    assert back.goodbye is None


async def test_vouching_for_oneself_is_no_quick_way_to_be_a_keeper(home):
    ann, ben = await home.family("Ann", "Ben")
    await (spy := Phone(home)).claim_place(ann.member)
    await ben.vouch()
    with refused("not-keeper"):
        await spy.at_home("delete_family")
    await spy.at_home("remove_member", member=ann.member)
    assert [(await it.page())["keeper"] for it in (ann, ben)] == [True, False]

    await home.clock.advance(60)
    await spy.claim_place(ann.member)
    await ben.vouch()
    home.clock.now += PROBATION
    assert (await spy.page())["keeper"]
