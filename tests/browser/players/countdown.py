"""Plays Countdown by tapping: it sheds its highest number, and calls as soon as it may."""

import re

from playwright.sync_api import expect


def move(page):
    """Play one whole turn if it is this page's, and say whether it was."""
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
