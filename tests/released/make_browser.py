"""Makes browser.json and the browser.db behind it. It runs only on the release: see README.md."""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import FLAGS, find_chromium
from tests.browser.pages import tap
from tests.serving import Server

HERE = Path(__file__).parent


def choose(page, group, option):
    page.get_by_role("radiogroup", name=group).get_by_role("radio", name=option).click()


def visit(page, server):
    page.goto("/")
    tap(page, "Settings")
    choose(page, "Sound", "off")
    choose(page, "Theme", "dark")
    choose(page, "Motion", "reduced")
    choose(page, "Single keys", "off")

    page.goto("/pad")
    page.get_by_role("radio", name="Countdown", exact=True).click()
    page.get_by_label("Players", exact=True).fill("2")
    page.keyboard.press("Tab")
    page.get_by_label("Player 1").fill("Zoë")
    page.get_by_label("Player 2").fill("Cy")
    tap(page, "Start scoring")
    tap(page, "Score a round")
    page.get_by_role("radio", name="Zoë").click()
    page.get_by_label("Total of Zoë").fill("3")
    page.get_by_label("Total of Cy").fill("20")
    tap(page, "Award points")
    expect(page.get_by_role("button", name="Entry 1")).to_be_visible()

    table = server.call("/api/tables", {"game": "boom", "seats": ["human", "human"]})
    page.goto(f"/t/{table['code']}")
    page.get_by_label("Your name").fill("Ann")
    tap(page, "Sit down")
    expect(page.get_by_role("region", name="Invitation")).to_be_visible()
    server.call(f"/api/tables/{table['code']}/seats", {"name": "Ben"})
    server.call(f"/api/tables/{table['code']}/start", {}, table["host_token"])
    page.get_by_role("button", name="Assist", pressed=False).click()
    expect(page.get_by_role("button", name="Assist", pressed=True)).to_be_visible()


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    with Server(Path(folder, "tables.db")) as server:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        page = browser.new_page(base_url=server.url)
        visit(page, server)
        stored = page.evaluate("({...localStorage})")
        browser.close()
    (HERE / "browser.json").write_text(json.dumps(stored, indent=2, sort_keys=True) + "\n")
    with closing(sqlite3.connect(Path(folder, "tables.db"))) as db:
        db.execute("VACUUM INTO ?", [str(HERE / "browser.db")])
