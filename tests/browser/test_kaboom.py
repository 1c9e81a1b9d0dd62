import random

import pytest
from playwright.sync_api import expect

from tests.browser.pages import tap
from tests.browser.players.fingers import by_mouse
from tests.browser.players.kaboom import move
from tests.browser.waiting import play_to_the_end


@pytest.fixture(scope="module")
def tempo():
    return 1000


@pytest.mark.long  # test_every_screen.py plays a game too
@pytest.mark.parametrize("palace", [False, True], ids=["published", "palace"])
def test_two_people_and_a_bot_play_to_the_end(server, deal, palace):
    kaboom = next(game for game in server.call("/api/games")["games"] if game["name"] == "kaboom")
    rules = kaboom["presets"][0]["rules"] if palace else None
    pages = deal("kaboom", ["Ann", "Ben", "bot:normal"], rules)
    dice = random.Random(1)
    play_to_the_end(pages, lambda page: move(page, dice, press=by_mouse))

    for page in pages:
        expect(page.get_by_role("dialog")).to_contain_text("win")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_keyboard_swaps_and_plays_and_updates_keep_its_place(deal):
    ann, ben = deal("kaboom", ["Ann", "Ben"])
    face_up = ann.get_by_role("group", name="Face up").get_by_role("button").first
    in_hand = ann.get_by_role("group", name="In hand").get_by_role("button").first
    rising = in_hand.get_attribute("aria-label")
    face_up.press("Space")

    expect(ben.get_by_role("button", name="Ready")).to_be_visible()
    move(ben)
    expect(ann.get_by_text("Not ready: You", exact=True)).to_be_visible()
    expect(face_up).to_be_focused()
    expect(face_up).to_have_attribute("aria-pressed", "true")

    for key in ["ArrowRight"] * 3 + ["Space"]:
        ann.keyboard.press(key)
    expect(face_up).to_have_attribute("aria-label", rising)

    ann.get_by_role("button", name="Ready").press("Enter")
    lowest = ann.get_by_role("group", name="Cards to play").get_by_role("button").first
    expect(lowest).to_be_focused()
    ann.keyboard.press("Space")
    if "Wild" in lowest.get_attribute("aria-label"):
        ann.get_by_role("button", name="As a 4").press("Space")
    ann.get_by_role("button", name="Play ").press("Enter")
    tap(ben, "History")  # The last move may be the clear that her card caused.
    expect(ben.get_by_role("dialog")).to_contain_text("Ann played")
