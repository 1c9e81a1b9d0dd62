"""Reaching a page by any road, and being told why when it cannot load or run."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAN_NAME
from tests.browser.pages import (
    code_of,
    crew,
    expect_home,
    from_more,
    open_for_friends,
    play_with_friends,
    tap,
)
from tests.browser.players import kaboom
from tests.browser.proxy import proxy
from tests.browser.waiting import until

# As Chrome's does: each text node goes, for two font elements, now and whenever the page changes.
TRANSLATOR = """() => {
    function translate() {
        const walk = document.createTreeWalker(document, NodeFilter.SHOW_TEXT), found = [];
        while (walk.nextNode()) found.push(walk.currentNode);
        for (const text of found) {
            if (!text.data.trim() || text.parentElement.closest('font, svg, head')) continue;
            const [outer, inner] = [0, 1].map(() => document.createElement('font'));
            outer.append(inner);
            inner.append(text.data.toUpperCase());
            text.replaceWith(outer);
        }
    }
    translate();
    const all = {subtree: true, childList: true, characterData: true};
    new MutationObserver(translate).observe(document, all);
}"""


def new_table(server):
    return server.call("/api/tables", {"game": "kaboom", "seats": ["human"] * 2})["code"]


def open_lobby(page):
    open_for_friends(page)
    page.get_by_label("Your name").fill("Ann")
    tap(page, "Sit down")


def test_a_page_whose_code_is_gone_says_so_and_comes_back(phone, errors):
    page = phone()
    page.route("**/assets/Pad-*", lambda route: route.abort())
    from_more(page, "Score pad")
    expect(page.get_by_role("heading", name="This page did not load")).to_be_visible()
    page.route("**/api/games", lambda route: route.abort())
    tap(page, "Try again")
    expect(page.get_by_text("not answering")).to_be_visible()
    page.unroute_all()
    tap(page, "Try again")
    expect(page).to_have_title(re.compile("Score pad"))
    errors.clear()


def test_a_start_that_fails_says_why(phone, errors):
    page = phone()
    for lost, sentence in [
        ("**/assets/index-*.js", "could not load"),
        ("**/assets/index-*.css", "could not load"),
        ("**/{assets/*,start.js}", "has not loaded yet"),
    ]:
        page.route(lost, lambda route: route.abort())
        page.reload()
        expect(page.get_by_text(sentence)).to_be_visible()
        page.unroute_all()
        page.get_by_role("link", name="Try again").click()
        expect_home(page)
        expect(page.get_by_text(sentence)).to_have_count(0)
    page.add_init_script("delete AbortSignal.timeout")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.get_by_role("button", name="Play with friends")).to_have_count(0)
    errors.clear()


def test_a_fault_in_drawing_offers_a_way_on(phone, errors):
    page = phone()
    page.route("**/api/games", lambda route: route.fulfill(json={"games": [{}]}))
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not draw")
    page.unroute_all()
    tap(page, "Try again")
    expect_home(page)
    errors.clear()


def test_a_proxy_that_hides_the_host_needs_no_setting(phone, server):
    with proxy(server.port) as front:
        page = phone(f"http://{LAN_NAME}:{front.port}/")
        open_lobby(page)
        expect(page.get_by_role("region", name="Invitation")).to_contain_text(f":{front.port}")
        page.close()


def test_a_proxy_that_drops_sockets_is_named_on_the_page_and_in_the_log(phone, server, errors):
    with proxy(server.port, sockets=False) as front:
        page = phone(f"http://{LAN_NAME}:{front.port}/")
        open_lobby(page)
        expect(page.get_by_role("alert")).to_contain_text("WebSockets")
        page.close()
    assert "does not pass WebSockets" in server.log()
    errors.clear()


def test_the_app_lives_under_a_path(phone, serve):
    with proxy(path="/cards") as front:
        home = f"http://{LAN_NAME}:{front.port}/cards/"
        with serve("--public-url", home) as server:
            front.to = server.port
            page = phone(home)
            open_lobby(page)
            expect(page.get_by_role("region", name="Invitation")).to_contain_text("/cards/t/")
            assert page.url == f"{home}t/{code_of(page)}"
            front.strip = True
            page.reload()
            expect(crew(page).first).to_contain_text("Ann")
            page.goto(f"{home}learn/boom")
            expect(page.get_by_role("link", name="Home")).to_be_visible()
            page.close()


def test_a_code_is_taken_from_whatever_holds_it(phone, server):
    code = new_table(server)
    token = server.call(f"/api/tables/{code}/seats", {"name": "Ann"})["token"]
    page = phone(f"/t/{code.lower()}).%20See%20you.")
    expect(page.get_by_label("Your name")).to_be_visible()
    assert code_of(page) == code
    for start, end in [("/tv/", f"/tv/{code}"), ("/", f"/t/{code}")]:
        page.goto(start)
        if start == "/":
            play_with_friends(page)
        page.get_by_label("Table code").fill(f"Come! {server.url}/t/{code}#seat={token}. Now")
        page.keyboard.press("Enter")
        expect(page).to_have_url(end)
    expect(crew(page).first).to_contain_text("Ann")


@pytest.mark.parametrize("reloaded", [False, True])
def test_back_closes_a_sheet_and_sheets_leave_no_steps_behind(phone, reloaded):
    page = phone()
    page.get_by_role("button", name=re.compile("Play Kaboom")).click()
    tap(page, "Menu")
    table, length = page.url, page.evaluate("history.length")
    tap(page, "Switch device")
    expect(page.get_by_role("dialog")).to_contain_text("Keep it private")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.url == table
    for _ in range(2):
        tap(page, "Menu")
        tap(page, "Close")
    if reloaded:
        tap(page, "Menu")
        page.reload()
    expect(page.get_by_role("button", name="Menu")).to_be_visible()
    assert page.evaluate("history.length") == length
    page.evaluate("history.back()")
    expect(page).to_have_url("/")

    tap(page, "My tables")
    page.get_by_role("dialog").get_by_role("button", name="Kaboom").click()
    expect(page).to_have_url(table)
    assert page.evaluate("history.length") == length - 1
    page.go_back()
    expect_home(page)


@pytest.mark.long
def test_a_translated_page_keeps_up_with_the_table(deal, phone):
    ann, ben = deal("kaboom", ["Ann", "Ben"])
    plain, early, late = watchers = [phone(ann.url) for _ in range(3)]
    # One translator hears of each change before the app does, and the other after.
    early.add_init_script(f"({TRANSLATOR})()")
    early.reload()
    for watcher in watchers:
        tap(watcher, "Just watch")
        expect(watcher.get_by_role("button", name="Menu")).to_be_visible()
    late.evaluate(TRANSLATOR)
    for _ in range(5):
        until(ann, lambda: kaboom.move(ann) or kaboom.move(ben))

    def words(page):
        return page.get_by_role("main").text_content().upper()

    for translated in early, late:
        until(translated, lambda page=translated: words(page) == words(plain), seconds=15)
        assert translated.locator("main font").count()


@pytest.mark.parametrize(
    ("script", "why"), [(None, "starts with https"), ("delete window.RTCPeerConnection", "WebRTC")]
)
def test_where_phones_cannot_pair_a_link_is_offered(phone, script, why):
    page = phone("/nearby", script=script)
    expect(page.get_by_role("note")).to_contain_text(why)
    tap(page, "Invite by a link")
    expect(page.get_by_role("button", name="Sit down")).to_be_visible()
