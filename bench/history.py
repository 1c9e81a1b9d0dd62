"""Does the history stay quick as it grows?

Run from the repository's root, with the client built: python -m bench.history

Each size is imported into a profile of its own. The time runs from the tap on History, or on
Standings, to the frame that shows it.
"""

import hashlib
import json
import random
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from boomtable import new_game
from boomtable.games import NAMES
from tests.browser.conftest import FLAGS, LAN_NAME, PHONE, find_chromium
from tests.serving import Server

SIZES = (500, 5000)
TRIES = 9
FAMILY = ["Ann", "Ben", "Cy", "Dee", "Eve", "Gran"]
GAMES_A_DAY = 5

TIMED_TAP = """async ([button, awaited]) => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const began = performance.now();
    document.querySelector(button).click();
    do await frame(); while (!document.querySelector(awaited));
    return performance.now() - began;
}"""
LIST = ["nav a:last-child", "ol[aria-label=Games] li"]
STANDINGS = ["[aria-label=Show] label:last-child input", "ol[aria-label=Wins] li"]


def played_out(name: str, dice: random.Random) -> dict[str, Any]:
    game = new_game(name, players=3, seed=1)
    while not game.over and len(game.record().events) < 300:
        seat = dice.choice(game.movers())
        game.play(seat, dice.choice(game.legal(seat)))
    record: dict[str, Any] = json.loads(game.record().dumps())
    return record


def history_of(size: int) -> bytes:
    dice = random.Random(size)
    records = [played_out(name, dice) for name in NAMES]
    games = []
    for number in range(size):
        at = int(time.time() - number * 86_400 / GAMES_A_DAY) * 1000
        record = dice.choice(records) | {"date": str(at)}
        players = [
            {"name": name, "bot": None, "score": 3 - place, "won": not place}
            | ({"ms": dice.randrange(400, 1400)} if record["game"] == "boom" else {})
            for place, name in enumerate(dice.sample(FAMILY, 3))
        ]
        facts = [record["date"], record["events"], [[it["score"], it["won"]] for it in players]]
        digest = hashlib.sha256(json.dumps(facts, separators=(",", ":")).encode()).hexdigest()
        game = {"id": digest[:32], "at": at, "game": record["game"], "rules": {}, "own": [0]}
        games.append(game | {"players": players, "code": "CFHJKLM", "record": record})
    heading = {"kind": "boomtable-history", "format": 1, "merged": {}, "days": {}}
    return json.dumps(heading | {"games": games}).encode()


def import_into(page: Page, file: Path, size: int) -> float:
    page.get_by_role("button", name="Export or import").click()
    began = time.perf_counter()
    page.get_by_label("Import a history").set_input_files(file)
    page.get_by_text(f"Imported {size} games").wait_for(timeout=300_000)
    return time.perf_counter() - began


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as name,
        Server((folder := Path(name)) / "tables.db") as server,
        sync_playwright() as playwright,
    ):
        home, pages = f"http://{LAN_NAME}:{server.port}/", {}
        for size in SIZES:
            profile = playwright.chromium.launch_persistent_context(
                folder / str(size),
                executable_path=find_chromium(whole=True),
                args=FLAGS,
                viewport=PHONE,
            )
            pages[size] = page = profile.pages[0]
            page.goto(f"{home}history")
            (file := folder / "history.json").write_bytes(history_of(size))
            seconds = import_into(page, file, size)
            print(f"{size} games: {file.stat().st_size / 1e6:.0f} MB imported in {seconds:.1f} s")

        times: dict[tuple[str, int], list[float]] = {}
        for _ in range(TRIES):
            for size, page in pages.items():
                page.goto(home, wait_until="networkidle")
                for label, tap in [("History", LIST), ("Standings", STANDINGS)]:
                    times.setdefault((label, size), []).append(page.evaluate(TIMED_TAP, tap))

    for label in ("History", "Standings"):
        few, many = (statistics.median(times[label, size]) for size in SIZES)
        print(f"{label}: {few:.0f} ms and {many:.0f} ms, which is {many / few:.1f} times")


if __name__ == "__main__":
    main()
