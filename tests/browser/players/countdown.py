"""Plays Countdown by tapping: it sheds its highest number, and calls as soon as it may."""

import re

from playwright.sync_api import expect

from tests.browser.words import ENGLISH

# With company the next deal may come by itself, so the look and the tap are one step.
GO_ON = """() => {
    const button = document.querySelector('main .cover footer [aria-disabled=false]');
    button?.click();
    return !!button;
}"""
LOW_CARD = re.compile(r"(?<!\d)[0-2](?!\d)")


def move(page, says=ENGLISH):
    """Play one whole turn or leave a reveal, if this page can, and say whether it did."""
    return page.evaluate(GO_ON) or turn(page, says)


def turn(page, says=ENGLISH):
    begun = says("countdown-tap-to-discard", "countdown-make-call")
    if not page.locator(".prompt", has_text=begun).count():
        return False

    calls = page.get_by_role("group", name=says("countdown-calls")).get_by_role("button")
    if calls.count():
        calls.last.click()
        expect(calls).to_have_count(0)
        return True

    page.locator("[data-hand]").get_by_role("button").last.click()
    piles = page.locator("[data-control^=take]")
    low = piles.and_(page.get_by_role("button", name=LOW_CARD, disabled=False))
    (low.first if low.count() else page.locator("[data-control=deck]")).click()
    send = page.locator("[data-control^=discard]")
    send.first.click()
    expect(send).to_have_count(0)
    return True
