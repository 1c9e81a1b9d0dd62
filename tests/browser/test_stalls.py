"""Breaks, clocks, nudges and pings, as the players see them."""

import re

from playwright.sync_api import expect

from tests.browser.waiting import until

HIDE = """() => {
    Object.defineProperty(document, 'hidden', {value: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def break_screen(page):
    return page.get_by_role("region", name="Break")


def test_one_player_calls_a_break_and_another_ends_it(deal):
    ann, ben = deal("countdown", ["Ann", "Ben"])
    expect(button(ben, "Take a break")).to_be_visible()
    ben.evaluate(HIDE)  # With company, this calls no break.
    button(ann, "Take a break").click()
    expect(break_screen(ben)).to_contain_text("Ann called it")

    button(ben, "Rules").click()
    button(ben, "Close").click()
    button(ben, "Play on").click()
    expect(break_screen(ann)).to_be_hidden()
    expect(ann.get_by_text("Your turn: tap cards")).to_be_visible()


def test_a_game_alone_halts_when_hidden_but_not_for_a_reload(deal):
    [ann] = deal("countdown", ["Ann", "bot:easy"])
    expect(ann.get_by_text("Your turn: tap cards")).to_be_visible()
    ann.reload()
    expect(ann.get_by_text("Your turn: tap cards")).to_be_visible()
    ann.evaluate(HIDE)
    expect(break_screen(ann)).to_contain_text("Your game will wait")


def test_the_turn_clock_runs_down_and_a_move_is_made(server, sit):
    table = server.call("/api/tables", {"game": "countdown", "seats": ["human", "human"]})
    ann, ben = (sit(table["code"], name) for name in ("Ann", "Ben"))
    ann.evaluate(
        """({code, host_token}) => {
            const socket = new WebSocket(`ws://${location.host}/api/tables/${code}/socket`);
            socket.onopen = () => [
                {type: 'hello', token: host_token},
                {type: 'setup', turn_seconds: 5},
                {type: 'start'},
            ].forEach(message => socket.send(JSON.stringify(message)));
        }""",
        table,
    )
    expect(ben.get_by_role("group", name="Ann").get_by_role("timer")).to_be_visible()
    expect(ben.get_by_role("timer", name="Your time")).to_be_hidden()
    expect(ann.get_by_role("timer", name="Your time")).to_have_text(re.compile(r"[1-3]\s*Hurry"))
    expect(ben.get_by_role("button", name="Out of time: Ann")).to_be_visible()


def test_boom_shows_pings_a_nudge_and_who_is_away(deal):
    pages = ann, ben = deal("boom", ["Ann", "Ben"])
    expect(ben.get_by_role("group", name="Ann")).to_contain_text(re.compile(r"\d+ ms"))

    # The deal decides who has a play.
    page, *_ = until(ann, lambda: [at for at in pages if at.get_by_text("Tap a lit card").count()])
    expect(page.get_by_role("button", name=re.compile("playable$")).first).to_be_visible()
    expect(button(page, "Assist")).to_have_attribute("aria-pressed", "false")

    (ben if page is ann else ann).close()
    expect(page.get_by_role("list", name="Players")).to_contain_text("Away")
