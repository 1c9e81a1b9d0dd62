"""What happens to a phone in a pocket: its page is frozen, and its line drops."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, expect

NOTE_SOCKETS = """{
    window.sockets = [];
    window.lineDown = false;
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            sockets.push(this);
        }
    };
    const ask = fetch;
    window.fetch = (...request) => (lineDown ? Promise.reject(new TypeError()) : ask(...request));
}"""


@contextmanager
def frozen(page: Page) -> Iterator[None]:
    """No script of the page runs, as behind a locked screen.

    Playwright keeps every page visible, and Chromium freezes only hidden ones. So the page is also
    sent the events of a freeze, and is stopped by the debugger.
    """
    devtools = page.context.new_cdp_session(page)
    page.evaluate("document.dispatchEvent(new Event('freeze'))")
    devtools.send("Debugger.enable")
    devtools.send("Debugger.pause")
    devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    yield
    devtools.send("Page.setWebLifecycleState", {"state": "active"})
    devtools.send("Debugger.disable")
    page.evaluate("document.dispatchEvent(new Event('resume'))")


class Line:
    """A page's connection to the server. Taking hold of it reloads the page."""

    def __init__(self, page: Page) -> None:
        self._page = page
        page.add_init_script(NOTE_SOCKETS)
        page.reload()
        expect(page.get_by_role("main")).to_be_visible()

    @contextmanager
    def down(self) -> Iterator[None]:
        lost = self._page.get_by_text("Connection lost")
        self._page.evaluate("lineDown = true; sockets.forEach((socket) => socket.close())")
        expect(lost).to_be_visible()
        yield
        self._page.evaluate("lineDown = false; dispatchEvent(new Event('online'))")
        expect(lost).to_be_hidden()

    def drop(self) -> None:
        with self.down():
            pass
