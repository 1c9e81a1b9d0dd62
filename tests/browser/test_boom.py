"""Boom's table, played by tapping and by keyboard."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import code_of
from tests.browser.players import boom
from tests.browser.waiting import play_to_the_end, until


@pytest.fixture(scope="module")
def tempo():
    """Slow enough for the people to win some races against the bot."""
    return 6


@pytest.fixture
def unhurried(serve):
    """A server whose paced beat lasts long enough to be looked at."""
    with serve() as server:
        yield server


def slots(page):
    """The card in each of the five slots."""
    return page.locator("[data-slot] .card").evaluate_all("all => all.map(c => c.ariaLabel)")


@pytest.mark.long
def test_two_people_and_a_bot_play_to_the_end(deal, server, scale):
    pages = deal("boom", ["Ann", "Ben", "bot:easy"], {"target": scale(15, 30)})
    play_to_the_end(pages, boom.move)

    for page in pages:
        expect(page.get_by_role("heading", name=re.compile("wins?!"))).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    record = server.call(f"/api/tables/{code_of(pages[0])}/record")
    assert {0, 1} & {event.get("seat") for event in record["events"]}


# Almost nothing but numbers, so that a hand holds some that fit and some that do not.
NUMBERS = {"deck": {"1": 28, "2": 28, "3": 28, "4": 28, "5": 27, "boom": 1}}


def first_slot(pages, name):
    """The first page to have a slot of this name while the race is on, and that slot's index."""

    def look():
        for page in pages:
            found = page.get_by_role("button", name=re.compile(name), disabled=False)
            for label in found.evaluate_all("all => all.map(button => button.ariaLabel)"):
                return page, int(label.split()[1].rstrip(":")) - 1
        return None

    return until(pages[0], look, seconds=30)


def test_a_misfit_says_why_and_a_key_plays_its_slot_alone(deal):
    pages = deal("boom", ["Ann", "Ben"], NUMBERS)
    for page in pages:
        page.get_by_role("button", name="Assist", pressed=False).click()

    page, slot = first_slot(pages, r"^Slot \d: \d$")
    page.get_by_role("button", name=f"Slot {slot + 1}:").click()
    expect(page.get_by_text(re.compile(r"You need a \d"))).to_be_visible()

    page.reload()
    expect(page.get_by_role("button", name="Assist", pressed=True)).to_be_visible()

    page, slot = first_slot(pages, r"^Slot \d: \d, playable$")
    before = slots(page)
    page.keyboard.press(str(slot + 1))
    expect(page.get_by_role("button", name=f"played a {before[slot]}.")).to_be_visible()
    after = slots(page)
    del before[slot], after[slot]
    assert after == before


def test_a_wild_rises_when_pressed_on_its_number(deal):
    rules = {"deck": dict.fromkeys("12345", 8) | {"wild": 39, "boom": 1}}
    [page] = deal("boom", ["Ann"], rules, idle=["Ben"])
    wild = page.locator("[data-holds=wild]").first
    wild.locator("[data-control=wild-up][aria-disabled=false] span").hover()
    page.mouse.down()
    expect(wild).not_to_have_css("transform", "none")


@pytest.mark.long
def test_a_paced_choice_stays_ticked_and_can_be_changed_until_the_beat_ends(unhurried, sit):
    # Wilds and Pauses always fit, so both players all but surely have a choice.
    rules = {"deck": dict.fromkeys("12345", 8) | {"wild": 28, "pause": 11, "boom": 1}}
    body = {"game": "boom", "seats": ["human"] * 2, "rules": rules, "paced": True, "speed": "slow"}
    table = unhurried.call("/api/tables", body)
    pages = [sit(table["code"], name, base_url=unhurried.url) for name in ["Ann", "Ben"]]
    unhurried.call(f"/api/tables/{table['code']}/start", {}, table["host_token"])
    expect(pages[0].get_by_text("Priority: You")).to_be_visible()
    expect(pages[1].get_by_text("Priority: Ann")).to_be_visible()

    def playable(page):
        return page.get_by_role("button", name=re.compile("playable$"))

    passer, chooser = sorted(pages, key=lambda page: playable(page).count())
    first, second = playable(chooser).first, playable(chooser).last
    first.click()
    second.click()
    expect(second).to_have_attribute("aria-pressed", "true")
    expect(first).to_have_attribute("aria-pressed", "false")
    expect(chooser.get_by_role("timer")).to_be_visible()

    card = second.get_attribute("aria-label").split()[2].rstrip(",")
    passer.get_by_role("button", name="Pass").click()
    expect(passer.get_by_role("button", name=f"played a {card}")).to_be_visible(timeout=15_000)


def test_a_reload_leaves_each_card_in_its_slot(deal):
    [page] = deal("boom", ["Ann"], NUMBERS, idle=["Ben"])
    expect(page.locator("[data-slot] .card")).to_have_count(5)
    # As after some play, the slots are not in the order that the server sends.
    page.add_init_script("""{
        const kept = JSON.parse(sessionStorage['boomtable.slots.v1']);
        kept[0].slots.reverse();
        sessionStorage['boomtable.slots.v1'] = JSON.stringify(kept);
    }""")
    before = slots(page)
    page.reload()
    expect(page.locator("[data-slot] .card")).to_have_count(5)
    assert slots(page) == before[::-1]


def test_alone_a_hint_holds_the_bots_until_it_is_obeyed(deal):
    [page] = deal("boom", ["Ann", "bot:normal", "bot:normal"], NUMBERS | {"target": 1000})
    sent = []
    page.on(
        "websocket", lambda line: line.on("framesent", lambda text: sent.append(json.loads(text)))
    )
    page.reload()
    note, table = page.get_by_role("note"), page.locator("[data-moves]")
    # The button's second tap closes a hint, so it is never tapped while one is open.
    ask = "button => button.ariaExpanded === 'false' && button.click()"
    until(
        page, note.count, lambda: page.get_by_role("button", name="Hint", exact=True).evaluate(ask)
    )
    # A hint may also last because no bot has a play, so see that the hold went first.
    asked = [(each["type"], each.get("on")) for each in sent if each["type"] in ("hold", "hint")]
    assert asked[-2:] == [("hold", True), ("hint", None)]
    moves = table.get_attribute("data-moves")
    page.wait_for_timeout(500)
    assert table.get_attribute("data-moves") == moves

    card = re.search(r"Tap your (\w+)", note.inner_text())[1]
    page.get_by_role("button", name=re.compile(rf"^Slot \d: {card}")).first.click()
    expect(note).to_be_hidden()
    until(page, lambda: int(table.get_attribute("data-moves")) != int(moves))
