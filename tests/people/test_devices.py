"""One person on several devices."""

import subprocess
import sys

import pytest

from boomtable.people.persons import LINK_SECONDS
from boomtable.protocol import Goodbye
from tests.people.home import Phone, pad_game, refused


@pytest.fixture
async def ann(home):
    phone = Phone(home, "Ann")
    await phone.ask("introduce", {"name": "Ann", "language": "fr", "label": "Phone"})
    return phone


async def test_one_evenings_game_stores_nothing_about_anyone(home, store):
    people = await home.table("countdown", rules={"rounds": 1})
    await home.play_out(*people)
    assert (list(store._logs), await store.reminders(9)) == ([home.code], [])


def test_a_page_starts_without_the_code_for_people():
    check = "import sys, boomtable.browser.calls; assert 'boomtable.people' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)


async def test_a_linked_device_has_the_name_presets_history_and_seats(home, ann):
    old, _ = await home.table("countdown")
    await ann.ask("hold_seats", {"tokens": [old.token]}, code=home.code)
    preset = {"name": "preset/boom/Ours", "revision": 1, "value": {"target": 15}}
    await ann.ask("keep_mine", {"games": [pad_game(1)], "items": [preset]})

    laptop = await ann.linked()
    synced = await laptop.ask("sync")
    [mine], me = synced["changes"], synced["me"]
    assert (me["name"], me["language"], me["tables"]) == ("Ann", "fr", [home.code])
    assert (mine["games"], mine["items"]) == ([pad_game(1)], [preset])
    [seat] = (await laptop.ask("hold_seats", code=home.code))["seats"]
    new = await home.connect(seat["token"])
    assert (new.state["view"]["hand"], new.you["host"]) == (old.state["view"]["hand"], True)
    assert new.you["aside"] is None  # it needed nobody's leave


async def test_the_latest_item_stands_and_an_outsized_one_is_left_out(ann):
    deep = []
    for _ in range(50):
        deep = [deep]
    values = [("kept", 2, "new"), ("kept", 1, "old"), ("deep", 1, deep), ("long", 1, "x" * 20_000)]
    items = [{"name": name, "revision": n, "value": value} for name, n, value in values]
    assert await ann.ask("keep_mine", {"items": items}) == {"damaged": ["deep", "long"]}
    assert (await ann.ask("sync"))["changes"][0]["items"] == items[:1]


async def test_a_link_works_once_and_not_for_long(home, ann):
    link = await ann.ask("offer_link")
    assert link["links"][0]["url"] == f"https://cards.example/link#{link['code']}"
    typed, tablet = {"code": link["code"].lower()}, Phone(home)
    assert (await home.ask("peek_link", typed))["name"] == "Ann"
    assert await tablet.ask("use_link", typed) == await tablet.ask("use_link", typed)
    with refused("bad-link"):
        await Phone(home).ask("use_link", typed)
    voided, late = await ann.ask("offer_link"), await ann.ask("offer_link")
    with refused("bad-link"):
        await home.ask("peek_link", voided)
    await home.clock.advance(LINK_SECONDS)
    with refused("bad-link"):
        await Phone(home).ask("use_link", late)
    assert len((await ann.ask("me"))["devices"]) == 2


@pytest.mark.parametrize("settings", [{"max_guesses": 2}])
async def test_guessing_at_links_is_stopped(home, ann):
    link = await ann.ask("offer_link")
    for _ in range(2):
        with refused("bad-link"):
            await home.ask("peek_link", {"code": "CCCCCCCCCC"})
    with refused("too-many-guesses"):
        await Phone(home).ask("use_link", link)


async def test_a_removed_device_opens_nothing(home, ann):
    lost, _ = await home.table("countdown")
    laptop = await ann.linked()
    await ann.ask("hold_seats", {"tokens": [lost.token, home.host_token]}, code=home.code)
    link = await ann.ask("offer_link")
    assert len((await laptop.remove(ann))["devices"]) == 1
    assert lost.goodbye == Goodbye.WRONG_TOKEN

    home.restart()
    for token in (lost.token, home.host_token):
        assert (await home.connect(token, take_back=True)).goodbye == Goodbye.WRONG_TOKEN
        tickets = {"tickets": [{"code": home.code, "tokens": [token]}]}
        assert (await home.ask("glance", tickets))["tables"] == []
    for call in ("me", "sync", "introduce", "offer_link"):
        with refused("device-removed"):
            await ann.ask(call)
    with refused("device-removed"):
        await ann.sit()
    with refused("wrong-token"):
        await home.sit("Thief", token=lost.token)
    with refused("bad-link"):
        await Phone(home).ask("use_link", link)
    assert (await laptop.play()).you["seat"] == 0
    with refused("last-device"):
        await laptop.remove(laptop)


async def test_a_device_that_is_removed_as_it_sits_down_gets_no_seat(home, ann, monkeypatch):
    await home.table("countdown", "easy easy", start=False, grow=True)
    laptop, persons = await ann.linked(), home.service.people.persons
    note_seat = persons.note_seat

    async def and_be_removed(*given):
        await note_seat(*given)
        await laptop.remove(ann)

    monkeypatch.setattr(persons, "note_seat", and_be_removed)
    with refused("device-removed"):
        await ann.sit(token="t" * 32)
    assert (await home.connect("t" * 32)).goodbye == Goodbye.WRONG_TOKEN


async def test_a_private_link_gives_one_seat_and_nothing_of_the_person(home):
    ann, ben = await home.family("Ann", "Ben")
    await home.family_table(ann, ben)
    invite = await home.ask("invite", None, ann.token, code=home.code, private=1)
    assert ann.secret not in invite["links"][0]["url"]
    with refused("no-such-person"):
        await home.ask("me", None, ann.token)
    held = await ben.ask("hold_seats", {"tokens": [ann.token]}, code=home.code)
    assert held["seats"] == [{"seat": 1, "token": ben.token}]


async def test_a_device_that_was_a_person_brings_its_seats_and_families(home, ann):
    tablet, ben = await home.family("Ann", "Ben")
    await home.family_table(tablet, ben)
    await tablet.ask("use_link", await ann.ask("offer_link"))
    assert (await ann.page())["you"] == tablet.member
    assert ((await ann.ask("me"))["tables"], (await ann.sit())["seat"]) == ([home.code], 0)
    with refused("already-linked"):
        await tablet.ask("use_link", await ben.ask("offer_link"))
    await ann.remove(tablet)
    assert (await tablet.connect()).goodbye == Goodbye.WRONG_TOKEN


async def test_a_second_device_does_not_show_a_second_hand(home, ann):
    ben, _ = await home.table("countdown", "human human easy easy")
    for seat in (2, 3):
        await ben.do("set-seat", seat=seat, kind="human")
    await (await ann.play()).do("leave")
    with refused("held-a-seat"):
        await (await ann.linked()).sit()
