"""Playing with no server: from a static host's sub-path, after that host has stopped."""

import json
import math
import random
import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from boomtable import Record
from tests.browser.conftest import PHONE, PLAIN_SALT, TEST_FLAGS, THRIFTY, find_chromium
from tests.browser.installed import deal_again_with, deal_alone, seed_the_site
from tests.browser.pages import (
    code_of,
    crew,
    from_more,
    open_details,
    open_for_friends,
    play_with_friends,
    share_this_device,
    tap,
)
from tests.browser.players import boom, countdown, kaboom
from tests.browser.static_host import StaticHost, wait_until_stored
from tests.browser.test_history import export
from tests.browser.test_lessons import follow
from tests.browser.test_pad import write
from tests.browser.test_review import blunder, choose  # noqa: F401
from tests.browser.waiting import play_to_the_end, until

DAMAGE = """async (code) => {
    const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const database = await answer(indexedDB.open('boomtable.tables'));
    const entries = database.transaction('entries', 'readwrite').objectStore('entries');
    const row = await answer(entries.get([code, 1]));
    if (row) entries.put({...row, body: row.body.slice(0, 9)});
    await new Promise((done) => (entries.transaction.oncomplete = done));
    database.close();
    return Boolean(row);
}"""
BACKDATE = """async () => {
    const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const database = await answer(indexedDB.open('boomtable.tables'));
    const entries = database.transaction('entries', 'readwrite').objectStore('entries');
    const rows = await answer(entries.getAll());
    for (const row of rows) if (row.saved_at) entries.put({...row, saved_at: 0});
    await new Promise((done) => (entries.transaction.oncomplete = done));
    database.close();
    return rows.map((row) => row.code);
}"""
# Until the page is loaded again. Playwright's own clock would hold for the whole profile.
SET_THE_DATE = """(moment) => {
    window.Date = class extends Date {
        constructor(...given) { super(...(given.length ? given : [moment])); }
    };
}"""
STALL_THE_HISTORY = """() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name, version) =>
        name === "boomtable.history" ? new EventTarget() : open(name, version);
}"""


@pytest.fixture(scope="module")
def host(tmp_path_factory, pytestconfig):
    host = StaticHost(tmp_path_factory.mktemp("host"), tempo=40)
    seed_the_site(host, pytestconfig.getoption("--seed") + countdown.SHORT_WITH_A_BOT)
    return host


@pytest.fixture(scope="module")
def profile(browser, host, tmp_path_factory):
    context = browser.browser_type.launch_persistent_context(
        tmp_path_factory.mktemp("profile"),
        executable_path=find_chromium(),
        args=[*TEST_FLAGS, *THRIFTY],
        viewport=PHONE,
        reduced_motion="reduce",
    )
    context.set_default_timeout(30_000)
    context.add_init_script("delete window.AudioContext")
    context.add_init_script(PLAIN_SALT)
    with host:
        context.pages[0].goto(host.url)
        wait_until_stored(context.pages[0])
        context.pages[0].goto("about:blank")
    yield context
    context.close()


@pytest.fixture
def app(profile, host, errors):
    """``app("#/pad")`` opens a tab."""
    pages = []

    def open_tab(path=""):
        pages.append(page := profile.new_page())
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(path if "://" in path else host.url + path)
        return page

    yield open_tab
    for page in pages:
        page.close()


def cards(page):
    return page.locator("[data-hand]").aria_snapshot()


def moves_shown(page):
    return int(page.locator("[data-moves]").get_attribute("data-moves"))


def wait_for_a_turn(page):
    expect(page).to_have_title(re.compile("^Your turn"))


def expect_no_way_in(page):
    for name in ["Show on a TV", "Switch device", "Copy link", "Offer seat"]:
        expect(page.get_by_role("button", name=name)).to_have_count(0)
    expect(page.get_by_role("radio", name="Locked")).to_have_count(0)


def test_boom_is_played_to_its_end_and_checked_and_reviewed(app):
    page = app()
    deal_alone(page, "boom")
    tap(page, "Menu")
    expect_no_way_in(page)
    page.get_by_role("button", name="Players", exact=True).click()
    expect(crew(page)).to_have_count(4)
    expect_no_way_in(page)
    page.keyboard.press("Escape")
    deal_again_with(page, {"Target": 15})
    play_to_the_end([page], boom.move)
    open_details(page)
    tap(page, "Shuffles checked by your browser")
    expect(page.get_by_text("This device dealt the cards itself")).to_be_visible()
    expect(page.get_by_text("The server")).to_have_count(0)
    page.keyboard.press("Escape")

    tap(page, "Review")
    page.reload()
    expect(page.get_by_text("The review is ready.")).to_be_attached(timeout=60_000)
    tap(page, "Back to the table")
    tap(page, "Change game")
    expect(page.get_by_role("heading", name="On this device")).to_be_visible()
    expect_no_way_in(page)
    page.reload()
    expect(page.get_by_role("button", name="Start Boom")).to_be_visible()


def test_countdown_has_a_hint_and_a_take_back_and_is_kept_though_its_tab_closes(app):
    page = app("#/history")
    tap(page, "Export or import")
    before = len(json.loads(export(page))["games"])
    page.close()
    page = app("#/rules/countdown?rounds=1&call_at=20&name=Short")
    # This tab never gets as far as the history.
    page.evaluate(STALL_THE_HISTORY)
    tap(page, "Keep these rules")
    tap(page, "Play Countdown")
    wait_for_a_turn(page)
    tap(page, "Hint")
    expect(page.get_by_role("button", name="Hint", expanded=True)).to_be_visible()
    page.get_by_role("button", name="Hint", expanded=True).click()
    hand = cards(page)
    until(page, lambda: countdown.turn(page))
    tap(page, "Menu")
    tap(page, "Take back my last move")
    until(page, lambda: cards(page) == hand)
    play_to_the_end([page], countdown.move)

    expect(page.get_by_role("link", name="this game had help")).to_be_visible()
    open_details(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save record").click()
    assert Record.loads(download.value.path().read_bytes()).rules == {"rounds": 1, "call_at": 20}
    page.close()

    page = app("#/history")
    expect(page.get_by_text(re.compile(rf"^{before + 1} games?$"))).to_be_visible()


@pytest.mark.long
def test_the_deal_of_the_day_is_the_same_offline_as_on_a_server(app, phone):
    here, there = app(), phone()
    for page in (here, there):
        page.evaluate(SET_THE_DATE, "2030-01-31T12:00")
        from_more(page, "Deal of the day")
        expect(page.get_by_role("region", name="Kaboom")).to_contain_text("January 31")
        tap(page, "Play Kaboom")
        expect(page.get_by_role("button", name="Ready")).to_be_visible()
    assert cards(here) == cards(there)
    expect(here.get_by_role("button", name="Hint")).to_have_count(0)

    table = there.url
    there.go_back()
    tap(there, "Go on with Kaboom")
    expect(there).to_have_url(table)
    dice = random.Random(1)
    play_to_the_end([here], lambda page: kaboom.move(page, dice))
    expect(here.get_by_role("button", name="Watch the expert")).to_be_visible(timeout=120_000)
    tap(here, "Your streak")
    expect(here.get_by_role("heading", name="1 day in a row")).to_be_visible()
    expect(here.get_by_role("button", name="Play Kaboom")).to_have_count(0)
    tap(here, "Share")
    line = r"^Boomtable’s Kaboom of January 31: (Won in|Lost after) \d+ moves\. "
    line += r"http\S+daily\?date=2030-01-31$"
    expect(here.get_by_text(re.compile(line))).to_be_visible()
    tap(here, "Watch the expert")
    expect(here.get_by_label("Player")).to_contain_text("The expert")


@pytest.mark.long  # test_private.py has the page review a file, and test_review.py retries a move
def test_a_record_is_opened_and_its_blunder_is_tried_again(app, blunder):  # noqa: F811
    page = app("#/review")
    choose(page, blunder.dumps().encode())
    page.get_by_label("Player").select_option("Ann")
    expect(page.get_by_role("article")).to_contain_text("Discard six 10s", timeout=60_000)
    tap(page, "Try again from here")
    expect(page.locator("[data-hand]").get_by_role("button", name="six 10s")).to_be_visible()


def test_kaboom_goes_on_though_its_page_is_killed(app, scale):
    page, dice = app(), random.Random(1)
    deal_alone(page, "kaboom")
    table = page.url
    for kill in range(scale(2, 20)):
        if page.locator("button.result").count():
            tap(page, "Rematch")
        wait_for_a_turn(page)
        until(page, lambda page=page: kaboom.move(page, dice))
        # Some die while the bots are still moving, and the rest once the table is at rest.
        if at_rest := kill % 2:
            expect(page.locator("header.lit, button.result")).to_be_visible()
        shown, hand = moves_shown(page), cards(page)
        with page.expect_event("crash"), suppress(Error):
            page.goto("chrome://kill")
        page = app(table)
        assert moves_shown(page) >= shown
        if at_rest:
            assert (moves_shown(page), cards(page)) == (shown, hand)
    # The deal of the day plays Kaboom to its end, so only the long run does it here too.
    enough, result = shown + scale(6, math.inf), page.locator("button.result")
    until(
        page,
        lambda: result.count() or moves_shown(page) >= enough,
        lambda: kaboom.move(page, dice),
    )


@pytest.mark.long
def test_a_lesson_is_finished_and_the_pad_scores(app):
    page = app("#/pad")
    page.get_by_role("radio", name="Countdown", exact=True).click()
    page.get_by_label("Players", exact=True).fill("2")
    page.keyboard.press("Tab")
    for number, name in enumerate(["Ann", "Ben"], 1):
        page.get_by_label(f"Player {number}").fill(name)
    tap(page, "Start scoring")
    tap(page, "Score a round")
    write(page, "Ann", {"Ann": 3, "Ben": 20})
    expect(page.get_by_role("listitem", name="Ann")).to_contain_text("+4")
    page.reload()
    expect(page.get_by_role("listitem", name="Ann")).to_contain_text("+4")

    page = app("#/learn/boom")
    page.reload()
    follow(page, lambda button: button.click())


def test_whatever_needs_a_server_says_so_and_offers_this_room(app, host, audit):
    page = app()
    page.reload()
    play_with_friends(page)
    ways = page.get_by_role("dialog").get_by_role("button", name=re.compile("^(?!Close)"))
    expect(ways).to_have_text([re.compile("On this device"), re.compile("In this room")])
    audit(page, "where")
    for path in ["t", "tv", "tv/CFHJKLM", "f", "link"]:
        page.goto(f"{host.url}#/{path}")
        expect(page.get_by_role("alert")).to_contain_text("need a Boomtable server")
        expect(page.get_by_role("button", name="In this room")).to_be_visible()
    audit(page, "no server")
    tap(page, "In this room")
    expect(page.locator("[data-nearby]")).to_have_count(2)
    audit(page, "nearby")
    for path, words in {
        "review": "Watch a saved game",
        "t/CFHJKLM": "This device has no table with that code",
    }.items():
        page.goto(f"{host.url}#/{path}")
        page.reload()
        expect(page.get_by_role("main")).to_contain_text(words)


def test_a_shared_game_outlasts_another_tab_and_the_loss_of_local_storage(app):
    first = app()
    share_this_device(first)
    first.get_by_label("Player 1").fill("Zoë")
    tap(first, "Deal Kaboom")
    tap(first, "Show my cards")
    hand = cards(first)

    first.evaluate("localStorage.clear()")
    second = app()
    tap(second, "My tables")
    tap(second, "Zoë, Player 2")
    tap(second, "Show my cards")
    assert cards(second) == hand
    expect(first.get_by_role("alert")).to_have_text("This table is now open in another tab.")

    tap(first, "Play here")
    tap(first, "Show my cards")
    assert cards(first) == hand
    expect(second.get_by_role("button", name="Play here")).to_be_visible()


@pytest.mark.long
def test_after_a_year_only_a_game_under_way_stays_and_if_damaged_it_can_be_removed(app, errors):
    page = app()
    deal_alone(page, "countdown")
    table, playing = page.url, code_of(page)
    page.go_back()
    deal_alone(page, "kaboom")
    resting = code_of(page)
    tap(page, "Menu")
    tap(page, "End the game")
    page.get_by_role("button", name="End the game", exact=True).click()
    expect(page.get_by_role("button", name="Start Kaboom")).to_be_visible()
    page.go_back()
    assert {playing, resting} <= set(page.evaluate(BACKDATE))
    page.reload()
    until(page, lambda: resting not in page.evaluate(BACKDATE), seconds=30)
    assert playing in page.evaluate(BACKDATE)

    assert page.evaluate(DAMAGE, playing)
    page.goto(table)
    expect(page.get_by_role("alert")).to_contain_text("saved moves are damaged")
    tap(page, "Remove this table")
    tap(page, "Remove it")
    expect(page.locator("[data-play=boom]")).to_be_visible()
    assert not page.evaluate(DAMAGE, playing)
    errors.clear()  # Python has logged the fault


def test_games_alone_outlast_the_server_that_gave_the_app(app, server, errors):
    page = app(f"http://localhost:{server.port}/")
    wait_until_stored(page)
    open_for_friends(page)
    expect(page.get_by_label("Your name")).to_be_visible()
    page.go_back()
    deal_alone(page, "kaboom")
    page.go_back()
    tap(page, "My tables")
    tables = page.get_by_role("dialog").get_by_role("button", name="Back to")
    expect(tables).to_have_text([re.compile("Kaboom"), re.compile("Boom")])

    server.kill()
    page.keyboard.press("Escape")
    open_for_friends(page)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached just now")
    page.keyboard.press("Escape")
    tap(page, "My tables")
    tap(page, "Back to Kaboom")
    page.reload()
    until(page, lambda: kaboom.move(page))
    errors[:] = [each for each in errors if "ERR_CONNECTION_REFUSED" not in each]
