"""A family's own rules: made, named, played, remembered and sent."""

import random
import re

import pytest
from playwright.sync_api import expect

from boomtable.games import BOXES
from tests.browser.conftest import LAN_NAME
from tests.browser.pages import (
    code_of,
    crew,
    expect_game,
    keep_seats,
    open_for_friends,
    set_up,
    share_this_device,
    sheet,
    tap,
    unusual,
)
from tests.browser.players import kaboom
from tests.browser.waiting import play_to_the_end, until

GRANS = {"sevens": "mirror", "nines": "reverse", "jokers": "mirror"}
FOR_TWO = BOXES["boom"].preset("For two")


@pytest.fixture(scope="module")
def tempo():
    return 100


def give(page, card, power):
    page.get_by_role("button", name=f"{card}:").click()
    page.get_by_role("radiogroup", name=card).get_by_role("radio", name=power).click()
    expect(page.get_by_role("button", name=f"{card}: {power}")).to_be_visible()


def table_of(server, page):
    page.wait_for_url("**/t/*")
    return server.call(f"/api/tables/{code_of(page)}")


def test_rules_are_made_named_played_found_the_next_day_and_sent(phone, server, audit, scale):
    page = phone()
    set_up(page, "Kaboom")
    for card, power in GRANS.items():
        give(page, card.title(), power.title())
    tap(page, "Players: less")
    page.get_by_label("Name these rules").fill("Gran’s <b>")
    tap(page, "Keep")
    expect(page.get_by_role("radio", name="Gran’s <b>")).to_be_checked()
    tap(page, "Send as a link")
    link = page.get_by_text("/rules/kaboom?").inner_text().split()[-1]
    audit(page, "the rules' form")
    page.get_by_role("button", name="Play", exact=True).click()
    expect_game(page, "Kaboom")
    dice = random.Random(1)
    for _ in range(5):
        until(page, lambda: kaboom.move(page, dice))
    assert table_of(server, page)["rules"] == GRANS
    # These rules make a long game, and a test below plays other house rules to the end.
    if scale(False, True):
        play_to_the_end([page], lambda page: kaboom.move(page, dice))
        assert server.call(f"/api/tables/{code_of(page)}/record")["rules"] == GRANS

    tomorrow = phone(storage_state=page.context.storage_state())
    expect(tomorrow.get_by_text("Gran’s <b> 2 players")).to_be_visible()
    tap(tomorrow, "Play Kaboom")
    table = table_of(server, tomorrow)
    assert (table["rules"], len(table["seats"])) == (GRANS, 2)
    tomorrow.go_back()
    share_this_device(tomorrow)
    tap(tomorrow, "Deal Kaboom")
    assert table_of(server, tomorrow)["rules"] == GRANS

    cousin = phone(link)
    expect(cousin.get_by_role("dialog")).to_contain_text("Nines: Reverse.")
    tap(cousin, "Keep these rules")
    cousin.reload()
    open_for_friends(cousin)
    cousin.get_by_label("Your name").fill("Cy")
    tap(cousin, "Sit down")
    cousin.get_by_role("radio", name="Kaboom").click()
    expect(unusual(cousin)).to_have_text("House rules: Gran’s <b>")


def test_a_broken_link_names_its_fault_and_changes_nothing(phone, server, errors):
    page = phone()
    for path, words in {
        "kaboom?sevens=invisible&name=A": "sevens cannot be 'invisible'",
        "kaboom?fours=wild&name=A": "fours cannot be 'wild'",
        "kaboom?sevens=low&nines=rev": "cut short",
        "snap?name=A": "no game called “snap”",
    }.items():
        page.goto(f"http://{LAN_NAME}:{server.port}/rules/{path}")
        expect(page.get_by_role("alert")).to_contain_text(words)
    tap(page, "Close")
    expect(page).to_have_url(re.compile(r"\d/$"))
    assert page.evaluate("localStorage['boomtable.rules.v1']") is None
    errors[:] = [each for each in errors if "400" not in each]


@pytest.mark.long
def test_the_other_house_rules_can_be_played_by_tapping(deal):
    rules = BOXES["kaboom"].preset("Plain Palace")
    rules |= {"chance": "allowed", "quads": "anywhere", "jokers": "reverse", "tens": "in-order"}
    [page] = deal("kaboom", ["Ann", "bot:random"], rules)
    dice = random.Random(2)
    play_to_the_end([page], lambda page: kaboom.move(page, dice))
    expect(page.get_by_role("dialog")).to_contain_text("was left holding cards")


def test_two_seats_of_boom_start_from_their_own_deck_and_a_third_ends_that(phone, server):
    page = phone()
    open_for_friends(page)
    page.get_by_label("Your name").fill("Ann")
    tap(page, "Sit down")
    keep_seats(page, 2)
    expect(unusual(page)).to_have_text("House rules: For two")
    assert table_of(server, page)["rules"] == FOR_TWO
    with sheet(page, "Players"):
        tap(page, "Add seat")
    expect(crew(page)).to_have_count(3)
    expect(unusual(page)).to_have_count(0)


def test_an_open_page_follows_a_second_link(visit):
    page = visit("#/rules/kaboom?sevens=low&name=A", service_workers="block")
    expect(page.get_by_role("dialog")).to_contain_text("Sevens: Low.", timeout=60_000)
    page.evaluate("location.hash = '/rules/kaboom?name=B&nines=skip'")
    expect(page.get_by_role("dialog")).to_contain_text("Nines: Skip.")


def test_the_rules_print_whole_with_those_in_force(deal):
    [page] = deal("kaboom", ["Ann", "bot:easy"], GRANS)
    page.get_by_role("button", name="Rules").last.click()
    expect(page.get_by_role("dialog")).to_contain_text("Nines: Reverse.")
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) > 1
    page.emulate_media(media="print")
    expect(page.locator("[data-hand]")).to_be_hidden()
    clipped = "(all) => all.filter((it) => it.scrollHeight > it.clientHeight + 8).length"
    assert page.locator("dialog, dialog > *").evaluate_all(clipped) == 0
