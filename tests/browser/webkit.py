"""Safari's engine, as Debian builds it."""

import json
import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

from tests.browser.firefox import RELOAD

WINDOW = Path(__file__).with_name("webkit_window.py")
PATIENCE = 60
ALONE = {"NO_AT_BRIDGE": "1", "GIO_USE_PROXY_RESOLVER": "dummy", "WEBKIT_A11Y_BUS_ADDRESS": ""}

RUN = """try {
    return JSON.stringify({value: await (%s)(...%s)});
} catch (error) {
    return JSON.stringify({error: String(error)});
}"""
FIND = """(selector, words) => [...document.querySelectorAll(selector)].find(
    (each) => (each.ariaLabel ?? each.textContent).includes(words))"""
# Only once it has come to rest, with nothing over it.
PLACE = f"""async (...wanted) => {{
    const found = ({FIND})(...wanted);
    if (!found) return;
    found.scrollIntoView({{block: 'nearest'}});
    const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2];
    const place = middle(found.getBoundingClientRect());
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const still = String(place) === String(middle(found.getBoundingClientRect()));
    return still && found.contains(document.elementFromPoint(...place)) && place;
}}"""


class WebKit:
    """``with WebKit(folder, size) as page``, which has the little that our players need."""

    def __init__(self, profile, size):
        window = [sys.executable, WINDOW, profile, str(size["width"]), str(size["height"])]
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
        self._log = Path(profile) / "stderr.txt"
        # xvfb-run would join the program's errors to its answers.
        apart = ["sh", "-c", 'exec "$@" 2>"$0"', self._log]
        self._command = [*screen, *apart, "dbus-run-session", *window]
        self.mouse = self

    def __enter__(self):
        self._process = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | ALONE,
            start_new_session=True,
        )
        return self

    def __exit__(self, *_):
        try:
            self._process.communicate(timeout=10)
        except subprocess.TimeoutExpired:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.communicate()

    def goto(self, url):
        self._call("goto", url)

    def reload(self):
        self.evaluate(RELOAD)
        self.wait_for("html:not([data-old])")

    def evaluate(self, function, *arguments):
        """Gives None if the page was left meanwhile."""
        outcome = self._call("run", RUN % (function, json.dumps(arguments))) or {}
        assert "error" not in outcome, outcome["error"]
        return outcome.get("value")

    def click(self, x, y):
        self._call("click", round(x), round(y))

    def has(self, selector, words=""):
        return self.evaluate(f"(...wanted) => !!({FIND})(...wanted)", selector, words)

    def wait_for(self, selector, words=""):
        self.until(lambda: self.has(selector, words))

    def tap(self, selector, words=""):
        self.click(*self.until(lambda: self.evaluate(PLACE, selector, words)))

    def type(self, selector, text):
        self.tap(selector)
        self.wait_for(f"{selector}:focus")
        self.evaluate("(text) => document.execCommand('insertText', false, text)", text)

    def until(self, found, act=lambda: False, seconds=PATIENCE):
        """Give what ``found`` finds, and meanwhile ``act``."""
        deadline = time.monotonic() + seconds
        while not (finding := found()):
            assert time.monotonic() < deadline, self.evaluate("() => document.body.innerText")
            act()
            time.sleep(0.05)
        return finding

    def screenshot(self, path):
        self._call("screenshot", str(path))

    def end_network_process(self):
        """As iOS does to an app in the background. It is looked for only among this browser's."""
        [process] = (
            each
            for each in _descendants(self._process.pid)
            if b"WebKitNetworkProcess" in Path(f"/proc/{each}/cmdline").read_bytes()
        )
        os.kill(process, signal.SIGKILL)

    def _call(self, *command):
        print(json.dumps(command), file=self._process.stdin, flush=True)
        answered, _, _ = select.select([self._process.stdout], [], [], PATIENCE)
        line = answered and self._process.stdout.readline()
        assert line, self._log.read_text()
        return json.loads(line)


def _descendants(process):
    for listing in Path(f"/proc/{process}/task").glob("*/children"):
        for child in map(int, listing.read_text().split()):
            yield child
            yield from _descendants(child)
