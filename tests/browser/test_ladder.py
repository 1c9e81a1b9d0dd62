"""The ladder, the characters at a table, and the result of a game against them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import choose, tap
from tests.browser.players import boom, countdown
from tests.browser.test_finished_games import open_result
from tests.browser.waiting import play_to_the_end, until

MOST_GAMES = 25
LOSE_THE_RECORDS = """async () => {
    const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const database = await answer(indexedDB.open('boomtable.history'));
    await answer(database.transaction('records', 'readwrite').objectStore('records').clear());
    database.close();
}"""


@pytest.fixture(scope="module")
def tempo():
    return 50


def rating_in(part):
    return int(re.search(r"Your rating: \W?(\d+)", part.inner_text())[1])


@pytest.mark.long
def test_a_newcomer_climbs_a_rung(phone, audit):
    page = phone("/rules/countdown?rounds=1&call_at=20&name=Short")
    tap(page, "Keep these rules")
    page.goto("/ladder/countdown")
    rungs = page.get_by_role("region", name="The rungs").get_by_role("button")
    expect(rungs.last).to_contain_text("Next")
    faces = page.locator("[data-rival]").evaluate_all(
        "(all) => all.map((it) => [it.dataset.rival, it.querySelector('svg').dataset.face])"
    )
    assert len(faces) > 8
    assert all(rival == face for rival, face in faces)
    audit(page, "ladder")
    rating = rating_in(page.get_by_role("main"))
    habit = page.locator(".habit").inner_text()
    tap(page, "Play Pip")
    page.get_by_role("group", name="Pip").click()
    expect(page.get_by_text(habit).first).to_be_attached()

    for _ in range(MOST_GAMES):
        play_to_the_end([page], countdown.move)
        result = open_result(page)
        by = int(result.locator("[data-rating-change]").get_attribute("data-rating-change"))
        rating += by
        assert rating_in(result) == rating
        expect(result.locator(".primary")).to_have_count(1)
        expect(result.get_by_role("link", name="Save record")).to_be_hidden()
        if by > 0:
            break
        expect(result.get_by_role("link", name="One thing to learn")).to_be_visible()
        tap(result, "Rematch")
        expect(page.locator("button.result")).to_be_hidden()

    page.reload()
    result = open_result(page)
    expect(result).to_have_accessible_name("You win!")
    expect(result).to_contain_text("First win against")
    assert rating_in(result) == rating
    expect(result).to_contain_text("The turning point")
    expect(result.locator(".confetti svg").first).to_be_visible()

    onward = result.get_by_role("button", name="Next rival")
    rival = onward.locator("[data-face]").get_attribute("data-face")
    onward.click()
    expect(page.locator("button.result")).to_be_hidden()
    expect(page.get_by_role("main").locator("[data-face]")).to_have_attribute("data-face", rival)
    expect(page.get_by_role("group", name="Pip")).to_have_count(0)

    page.goto("/ladder")
    expect(page.locator("[data-rival=pip]")).to_contain_text("Beaten")
    expect(page.locator(f"[data-rival={rival}]")).to_contain_text("Next")
    assert rating_in(page.get_by_role("main")) == rating

    page.evaluate(LOSE_THE_RECORDS)
    page.goto("/history")
    tap(page, "You won")
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    expect(page.get_by_role("dialog").get_by_role("button", name="Review")).to_be_hidden()


def test_bots_are_hushed_and_a_late_look_back_moves_nothing(deal):
    lines, held = [], []

    def pass_on(line):
        lines.append(line)
        line.connect_to_server()

    def prepare(context):
        context.route_web_socket(re.compile("^ws"), pass_on)
        context.route("**/look-back/**", lambda route: held.append(route))

    [page] = deal("boom", ["Ann", "bot:pip", "bot:rex"], {"target": 15}, prepare=prepare)
    stickers = page.locator(".row-of-reactions")

    def react(name, reaction):
        seat = ["Ann", "Pip", "Rex"].index(name)
        lines[-1].send(json.dumps({"type": "reacted", "seat": seat, "reaction": reaction}))

    tap(page, "Menu")
    react("Pip", "thanks")
    expect(stickers).to_contain_text("Thanks")
    choose(page, "Bots’ stickers", "Off")
    react("Rex", "oops")
    react("Ann", "well-played")
    expect(stickers).to_contain_text("Well played")
    assert "Oops" not in stickers.text_content()
    page.keyboard.press("Escape")

    play_to_the_end([page], boom.move)
    result = open_result(page)
    expect(result).to_contain_text("Looking back")
    expect(result.locator("[data-rating-change]")).to_be_visible()
    parts = [result, result.get_by_role("table"), result.locator(".primary")]
    before = [part.bounding_box() for part in parts]
    until(page, lambda: held)[0].continue_()
    expect(result).to_contain_text(re.compile("One thing to learn|The turning point"))
    assert [part.bounding_box() for part in parts] == before
