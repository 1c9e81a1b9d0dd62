"""A browser whose quota is really used up, and then is not."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.installed import deal_alone
from tests.browser.pages import tap
from tests.browser.players import countdown, kaboom
from tests.browser.test_in_page import cards, wait_for_a_turn

ROOM = 2**21
# For half a minute Chromium trusts the room that it last saw, unless a write asks for more.
OVERFILL = """async (room) => {
    const asked = indexedDB.open('filler');
    asked.onupgradeneeded = () => asked.result.createObjectStore('rows');
    await new Promise((done) => (asked.onsuccess = asked.onerror = done));
    const writing = asked.result.transaction('rows', 'readwrite');
    writing.objectStore('rows').put(Float64Array.from({length: room / 4}, Math.random), 0);
    await new Promise((done) => (writing.oncomplete = writing.onabort = done));
    return writing.error?.name;
}"""


def test_a_move_is_refused_and_a_deal_goes_unsaved_until_there_is_room(visit):
    page = visit(service_workers="block")
    tools, origin = page.context.new_cdp_session(page), page.evaluate("location.origin")

    def allow(size):
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": size})

    @contextmanager
    def full():
        allow(1)
        assert page.evaluate(OVERFILL, ROOM) == "QuotaExceededError"
        yield
        allow(page.evaluate("navigator.storage.estimate()")["usage"] + ROOM)

    allow(ROOM)
    deal_alone(page, "countdown")
    wait_for_a_turn(page)
    table, hand = page.url, cards(page)
    with full():
        tap(page, "Take a break")
        expect(page.get_by_text("This device's storage is full").first).to_be_visible()
        assert cards(page) == hand
    assert countdown.turn(page)

    with full():
        page.go_back()
        deal_alone(page, "kaboom")
        expect(page.get_by_role("alert")).to_contain_text("you will lose the game")
        tap(page, "OK")
        assert kaboom.move(page)
        page.goto(table)
        page.reload()
        expect(page.get_by_role("main")).to_contain_text("storage is full")
    expect(page.locator("[data-hand]")).to_be_visible()
