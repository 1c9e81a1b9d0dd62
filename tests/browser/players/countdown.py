"""Plays Countdown by tapping: it sheds its highest number, and calls as soon as it may."""

import re

from playwright.sync_api import expect

# With company the next deal may come by itself, so the look and the tap are one step.
GO_ON = """() => {
    const button = document.querySelector('[aria-label="Round result"] [aria-disabled=false]');
    button?.click();
    return !!button;
}"""


def move(page):
    """Play one whole turn or leave a reveal, if this page can, and say whether it did."""
    return page.evaluate(GO_ON) or turn(page)


def turn(page):
    if not page.locator(".prompt", has_text="Your turn:").count():
        return False

    calls = page.get_by_role("group", name="Calls").get_by_role("button")
    if calls.count():
        calls.last.click()
        expect(calls).to_have_count(0)
        return True

    page.get_by_role("group", name="Your hand").get_by_role("button").last.click()
    low = page.get_by_role("button", name=re.compile("^Take the [0-2] "), disabled=False)
    (low.first if low.count() else page.get_by_role("button", name="Draw from the deck")).click()
    send = page.get_by_role("button", name=re.compile(r"^(Cover the|Discard .*, (draw|take))"))
    send.first.click()
    expect(send).to_have_count(0)
    return True
