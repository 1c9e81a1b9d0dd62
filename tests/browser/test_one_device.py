"""Passing one device round."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    code_of,
    crew,
    expect_game,
    open_details,
    share_this_device,
    sheet,
    tap,
)
from tests.browser.players import countdown, kaboom
from tests.browser.sleeping import Line, frozen

SPY = """() => {
  window.seen = [];
  const note = (what) => what === seen.at(-1) || seen.push(what);
  addEventListener('click', ({ target }) => {
    if (target.closest('button')?.textContent.includes('Show my cards'))
      note(`taken by ${document.querySelector('h1 span').textContent}`);
  }, true);
  new MutationObserver(() => {
    const hand = document.querySelector('[aria-label="Your hand"]');
    if (!hand) note('hidden');
    else note(document.querySelector('[aria-label="Round result"]') ? 'reveal' : 'hand');
  }).observe(document.body, { childList: true, subtree: true });
}"""
"""Notes each change in what is on the page, however brief."""


@pytest.fixture(scope="module")
def luck():
    return countdown.SHORT_ROUNDS


@pytest.fixture(scope="module")
def tempo():
    """True to life, so that a reveal waits for its button."""
    return 1


def hand_over(page):
    return page.get_by_role("heading", name="Pass to")


def hand(page):
    return page.get_by_role("region", name="Your cards")


def add_player(page, name):
    with sheet(page, "Players"):
        tap(page, "Add a player on this device")
        page.get_by_label("Their name").fill(name)
        tap(page, "Add player")
        expect(crew(page).filter(has_text=name)).to_contain_text("On this device")


@pytest.fixture
def shared(server, phone):
    """A game of Kaboom that Ann and Ben play on one page."""
    table = server.call("/api/tables", {"game": "kaboom", "seats": ["human"] * 2})
    path = f"/api/tables/{table['code']}/seats"
    token = server.call(path, {"name": "Ann"}, table["host_token"])["token"]
    page = phone(f"/t/{table['code']}#seat={token}")
    add_player(page, "Ben")
    server.call(f"/api/tables/{table['code']}/start", {}, table["host_token"])
    expect(hand_over(page)).to_have_text("Pass to Ann")
    return page


def show_cards(page):
    tap(page, "Show my cards")
    expect(hand(page)).to_be_visible()


def expect_put_away(page):
    expect(hand_over(page)).to_have_text("Pass to Ann")
    expect(hand(page)).to_have_count(0)


def test_a_game_on_one_device_shows_each_hand_only_to_its_player(phone, server):
    page = phone()
    rules = {"rounds": 2, "call_at": 20}
    page.route(
        "**/api/tables",
        lambda route: route.continue_(post_data=route.request.post_data_json | {"rules": rules}),
    )
    share_this_device(page)
    page.get_by_role("radio", name="Countdown").click()
    page.get_by_role("textbox", name="Player 1").fill("Ann")
    page.get_by_role("textbox", name="Player 2").fill("Ben")
    states, finished_reading = {}, set()

    def hear(frame):
        message = json.loads(frame)
        if message["type"] == "state":
            states[message["table"]["seats"][message["you"]["seat"]]["name"]] = message

    def overhear(socket, frame):
        message = json.loads(frame)
        if message["type"] == "next" and message["seen"] >= 0:
            finished_reading.add(socket)

    def listen(socket):
        socket.on("framereceived", hear)
        socket.on("framesent", lambda frame: overhear(socket, frame))

    page.on("websocket", listen)
    page.evaluate(SPY)
    tap(page, "Deal Countdown")

    result = page.get_by_role("button", name="Result", exact=True)
    skip = page.get_by_role("button", name=re.compile("Hide my cards|Next round|On to the"))
    takers = []
    while not result.count():
        skip.evaluate_all("all => all[0]?.click()")
        name = hand_over(page).locator("span").inner_text()
        takers.append(name)
        tap(page, "Show my cards")
        held = page.get_by_role("group", name="Your hand")
        expect(held).to_be_visible()
        assert states[name]["legal"]
        numbers = sorted(set(states[name]["view"]["hand"]), key=int)
        assert re.findall(r'button "\D*(\d+)', held.aria_snapshot()) == numbers
        assert countdown.move(page)
        expect(skip.or_(result).or_(hand_over(page)).first).to_be_visible()

    assert set(takers) == {"Ann", "Ben"}
    assert len(finished_reading) == 2
    seen = page.evaluate("seen")
    # A hand only ever appears straight after its player's tap, even when a new round is dealt.
    before_hands = [seen[at - 1] for at, what in enumerate(seen) if what == "hand"]
    assert before_hands == [f"taken by {name}" for name in takers]

    result.dispatch_event("click")
    expect(page.get_by_role("region", name="tally")).to_contain_text("1 win")
    open_details(page)
    expect(page.get_by_text("Shuffles checked by your browser")).to_be_visible()
    assert len(server.call(f"/api/tables/{code_of(page)}/record")["fairness"]["salts"]) == 2
    tap(page, "Rematch")
    expect(hand_over(page)).to_be_visible()


@pytest.mark.long
def test_a_child_with_no_phone_joins_a_table_and_later_moves_to_one(server, sit, phone):
    table = server.call("/api/tables", {"game": "kaboom", "seats": ["human"] * 3})
    ann = sit(table["code"], "Ann")
    add_player(ann, "Ben")
    cy = sit(table["code"], "Cy")
    server.call(f"/api/tables/{table['code']}/start", {}, table["host_token"])
    expect(hand(cy)).to_be_visible()

    expect(hand_over(ann)).to_have_text("Pass to Ann")
    tap(ann, "Show my cards")
    expect(hand(ann)).to_be_visible()
    ann.reload()
    expect(hand_over(ann)).to_have_text("Pass to Ann")
    expect(hand(ann)).to_have_count(0)
    tap(ann, "Show my cards")
    expect(hand(ann)).to_be_visible()
    assert kaboom.move(ann)
    expect(ann.get_by_role("button", name="Hide my cards before you pass to Ben")).to_be_visible()
    expect(hand_over(ann)).to_have_text("Pass to Ben")
    tap(ann, "Show my cards")
    expect(hand(ann)).to_be_visible()
    assert kaboom.move(ann)

    # While the table waits for Cy, this device shows it with no hand at all.
    expect(hand(ann)).to_have_count(0)
    expect_game(ann, "Kaboom")

    tap(ann, "Menu")
    ann.get_by_role("button", name="Players", exact=True).click()
    tap(ann, "Edit Ben")
    tap(ann, "Switch device")
    expect(ann.get_by_role("img", name="QR code of the private link")).to_be_visible()
    ben = phone(ann.get_by_text("#seat=").inner_text())
    expect(hand(ben)).to_be_visible()
    expect(hand(ann)).to_be_attached()
    ann.reload()
    expect(hand(ann)).to_be_visible()
    expect(hand(ben)).to_be_visible()


def test_every_interruption_puts_the_hand_away(shared):
    line = Line(shared)
    show_cards(shared)
    tap(shared, "Take a break")
    tap(shared, "Play on")
    expect_put_away(shared)

    show_cards(shared)
    with frozen(shared):
        pass
    expect_put_away(shared)

    show_cards(shared)
    line.drop()
    expect_put_away(shared)


def test_the_pass_screen_has_a_menu_a_break_and_the_clock_and_opens_no_hand(shared, audit):
    shared.clock.install()
    tap(shared, "Take a break")
    expect(shared.get_by_role("region", name="Break")).to_be_visible()
    expect(hand(shared)).to_have_count(0)
    tap(shared, "Play on")
    expect_put_away(shared)

    tap(shared, "Menu")
    shared.get_by_role("radio", name="60 s").click()
    tap(shared, "Close")
    clock = shared.get_by_role("timer")
    expect(clock).to_be_visible()
    audit(shared, "pass screen")
    shared.clock.set_system_time(shared.evaluate("Date.now()") / 1000 + 30)
    show_cards(shared)
    assert int(clock.locator(".display").inner_text()) <= 30


def test_a_second_tab_takes_every_seat_and_loses_none(shared):
    other = shared.context.new_page()
    other.goto(shared.url)
    tap(shared, "Play here")
    expect_put_away(shared)
    expect(other.get_by_role("button", name="Play here")).to_be_visible()


def test_a_seat_that_moved_while_the_tablet_was_away_leaves_it_and_uncovers_no_hand(shared, phone):
    line = Line(shared)
    token = shared.evaluate("JSON.parse(localStorage['boomtable.v1']).tickets[0].token")
    show_cards(shared)
    with line.down():
        ann = phone(f"{shared.url}#seat={token}")
        expect(hand(ann)).to_be_visible()
    expect(shared.get_by_text("Ann is no longer playing on this device.")).to_be_visible()
    expect(hand_over(shared)).to_have_text("Pass to Ben")
    show_cards(shared)
    assert kaboom.move(ann)
