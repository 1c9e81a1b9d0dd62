"""How soon does a tapped card react, on a phone four times slower than this computer?

Run from the repository's root, with the client built: python -m bench.tap

A finger stays down for a tenth of a second. "Rises" runs from its touch to the end of the first
frame with the card raised, and "selected" from its lift to the first with the card ticked and the
buttons updated. A bare button on an empty page, tapped in the same run, shows the browser's share.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tests.browser.conftest import FLAGS, PHONE, find_chromium
from tests.serving import Server

SLOWDOWN = 4
TARGET_MS = 50
SETTLE_MS = 400
DEAL_MS = 2500
FINGER_MS = 100

BARE = """<meta name="viewport" content="width=device-width">
<div style="padding: 2em"><button aria-pressed="false" style="padding: 2em"
  onpointerdown="this.parentElement.style.transform = 'translateY(-6%)'"
  onpointerup="this.parentElement.style.transform = ''"
  onclick="this.ariaPressed = this.ariaPressed !== 'true'">Tap</button></div>"""

# A message posted from an animation frame is delivered once that frame has been painted.
STOPWATCH = """(button) => {
    const time = (event, read) => new Promise((resolve, reject) => {
        const before = read();
        addEventListener(event, ({ timeStamp }) => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.now() - timeStamp);
            const look = () => {
                if (read() !== before) port2.postMessage(null);
                else if (performance.now() - timeStamp > 5000) reject(new Error('No reaction'));
                else requestAnimationFrame(look);
            };
            requestAnimationFrame(look);
        }, { once: true, capture: true });
    });
    const box = button.parentElement;
    window.rises = time('pointerdown', () => box.style.transform + button.ariaPressed);
    window.selected = time('pointerup', () => button.ariaPressed);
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

Times = list[tuple[float, float]]


def phone(browser: Browser) -> Page:
    return browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True).new_page()


def time_taps(page: Page, card: Locator, taps: int) -> Times:
    cdp = page.context.new_cdp_session(page)
    page.wait_for_timeout(DEAL_MS)
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    times = []
    for _ in range(taps):
        card.evaluate(STOPWATCH)
        box = card.bounding_box()
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        page.wait_for_timeout(SETTLE_MS)
        cdp.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [middle]})
        time.sleep(FINGER_MS / 1000)
        cdp.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        time.sleep(SETTLE_MS / 1000)
        times.append(page.evaluate("Promise.all([rises, selected])"))
    return times


def bare_button(browser: Browser, taps: int) -> Times:
    page = phone(browser)
    page.set_content(BARE)
    times = time_taps(page, page.get_by_role("button"), taps)
    page.context.close()
    return times


def card_in(game: str, browser: Browser, server: Server, taps: int) -> Times:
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
        browser = playwright.chromium.launch(executable_path=find_chromium(whole=True), args=FLAGS)
        times = {"bare button": bare_button(browser, taps)}
        times |= {game: card_in(game, browser, server, taps) for game in TABLES}

    medians = {
        name: list(map(statistics.median, zip(*each, strict=True))) for name, each in times.items()
    }
    print(f"Medians of {taps} taps, CPU slowed {SLOWDOWN} times. The target is {TARGET_MS} ms.")
    print(f"{'':12}{'rises':>18}{'selected':>18}")
    for name, pair in medians.items():
        columns = zip(pair, medians["bare button"], strict=True)
        print(f"{name:12}" + "".join(f"{ms:8.1f} ms {ms / bare:5.1f}×" for ms, bare in columns))


if __name__ == "__main__":
    main()
