"""Retake the README's picture of the three tables: python -m scripts.pictures"""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import FLAGS, find_chromium
from tests.browser.players import boom, countdown, kaboom
from tests.browser.words import words_of
from tests.serving import Server

TARGET = Path(__file__).parent.parent / "docs" / "tables.png"
PHONE = {"width": 360, "height": 600}
PLAYS = {"boom": (boom, 3, "en"), "kaboom": (kaboom, 3, "es"), "countdown": (countdown, 2, "ar")}
FRAME = """
<body style="margin: 0; display: flex; gap: 24px; padding: 24px; background: #141a3c">
<style>img { width: 360px; border-radius: 22px; outline: 5px solid #05081c }</style>
"""


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "pictures.db"), "--tempo", "1.5") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        images = []
        for game, (player, moves, language) in PLAYS.items():
            page = browser.new_page(viewport=PHONE, device_scale_factor=2, locale=language)
            page.goto(server.url)
            page.click(f"[data-play={game}]")
            for _ in range(moves):
                while not player.move(page, says=words_of(language)):
                    page.wait_for_timeout(200)
            page.wait_for_timeout(900 if game == "boom" else 6000)  # until the cards have landed
            images.append(base64.b64encode(page.screenshot()).decode())
            page.close()
        size = {"width": 3 * PHONE["width"] + 96, "height": PHONE["height"] + 48}
        page = browser.new_page(viewport=size, device_scale_factor=1.5)
        page.set_content(FRAME + "".join(f'<img src="data:image/png;base64,{x}">' for x in images))
        page.screenshot(path=TARGET)


if __name__ == "__main__":
    main()
