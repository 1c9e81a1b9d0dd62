"""How soon does a tapped card react, on a phone four times slower than this computer?

Run from the repository's root, with the client built: python -m bench.tap

A time runs from the browser's stamp on the finger's lift to the end of the first frame drawn with
the card raised. A bare button on an empty page, tapped in the same run, shows the browser's share.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tests.browser.conftest import FLAGS, PHONE, find_chromium
from tests.serving import Server

SLOWDOWN = 4
TARGET_MS = 50
SETTLE_MS = 400

BARE = """<meta name="viewport" content="width=device-width">
<button aria-pressed="false" style="padding: 2em" onclick="
  this.ariaPressed = this.ariaPressed !== 'true';
  this.style.translate = this.ariaPressed === 'true' ? '0 -10px' : ''">Tap</button>"""

# A message posted from an animation frame is delivered once that frame has been painted.
STOPWATCH = """(button) => {
    const before = button.ariaPressed;
    window.reaction = new Promise((resolve, reject) => {
        addEventListener('pointerup', ({ timeStamp }) => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.now() - timeStamp);
            const look = () => {
                if (button.ariaPressed !== before) port2.postMessage(null);
                else if (performance.now() - timeStamp > 5000) reject(new Error('No reaction'));
                else requestAnimationFrame(look);
            };
            requestAnimationFrame(look);
        }, { once: true, capture: true });
    });
}"""

MOSTLY_PLAYABLE = {"deck": dict.fromkeys("12345", 8) | {"wild": 28, "pause": 11, "boom": 1}}
# Paced, so that the card stays in its slot to be tapped again. It lifts as in a live race.
TABLES = {
    "boom": {"paced": True, "speed": "slow", "rules": MOSTLY_PLAYABLE},
    "kaboom": {},
    "countdown": {},
}
CARDS = {
    "boom": "[aria-label$=playable][aria-pressed=false]",
    "kaboom": "[data-card] button",
    "countdown": "[data-group] button",
}
OPEN = CARDS | {"boom": "text=Priority:"}
"""What shows that the cards can be tapped."""


def phone(browser: Browser) -> Page:
    return browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True).new_page()


def time_taps(page: Page, card: Locator, taps: int) -> list[float]:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    times = []
    for _ in range(taps):
        page.wait_for_timeout(SETTLE_MS)
        card.evaluate(STOPWATCH)
        card.tap()
        times.append(page.evaluate("reaction"))
    return times


def bare_button(browser: Browser, taps: int) -> list[float]:
    page = phone(browser)
    page.set_content(BARE)
    times = time_taps(page, page.get_by_role("button"), taps)
    page.context.close()
    return times


def card_in(game: str, browser: Browser, server: Server, taps: int) -> list[float]:
    """The other seats are people who never move, so that the table holds still."""
    table = server.call("/api/tables", {"game": game, "seats": ["human"] * 4} | TABLES[game])
    route = f"/api/tables/{table['code']}"
    page = phone(browser)
    page.goto(f"{server.url}/t/{table['code']}")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Sit down").click()
    page.get_by_role("region", name="Invitation").wait_for()
    for name in ["Ben", "Cleo", "Dev"]:
        server.call(f"{route}/seats", {"name": name})
    server.call(f"{route}/start", {}, table["host_token"])
    if game == "kaboom":
        page.get_by_role("button", name="Ready").click()
    page.locator(OPEN[game]).first.wait_for()
    cards = page.locator(CARDS[game])
    # Boom's taps go to two cards in turn, and the odd hand has only one that fits.
    times = time_taps(page, cards.first, taps) if cards.count() > 1 else None
    page.context.close()
    return times or card_in(game, browser, server, taps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--taps", type=int, default=15, help="in each game")
    taps = parser.parse_args().taps

    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "tables.db", "--tempo", "0.5", "--grace-seconds", "600") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        times = {"bare button": bare_button(browser, taps)}
        times |= {game: card_in(game, browser, server, taps) for game in TABLES}

    bare = statistics.median(times["bare button"])
    print(f"{taps} taps each, CPU slowed {SLOWDOWN} times. The target is under {TARGET_MS} ms.")
    print(f"{'':12}{'median':>10}{'slowest':>10}{'to bare':>10}")
    for name, each in times.items():
        median = statistics.median(each)
        print(f"{name:12}{median:7.1f} ms{max(each):7.1f} ms{median / bare:9.1f}x")


if __name__ == "__main__":
    main()
