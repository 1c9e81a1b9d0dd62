"""Waiting on a page without spinning."""

import time

CHANGE = """() => new Promise((resolve) => {
    const done = () => (watcher.disconnect(), resolve());
    const watcher = new MutationObserver(done);
    watcher.observe(document.body, {subtree: true, childList: true, characterData: true});
    setTimeout(done, 200);
})"""
"""It gives up soon, since the change may have come just before, or on another page."""


def until(page, found, act=lambda: False, seconds=120):
    """Give what ``found`` finds. Meanwhile ``act``, and when that does nothing, await a change."""
    deadline = time.monotonic() + seconds
    while not (finding := found()):
        assert time.monotonic() < deadline, page.locator("body").aria_snapshot()
        if not act():
            page.evaluate(CHANGE)
    return finding


def play_to_the_end(pages, move):
    result = pages[0].locator("button.result")
    until(pages[0], result.count, lambda: [page for page in pages if move(page)])
