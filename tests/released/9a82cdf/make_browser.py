"""Makes browser.json, browser.db and history.json. It runs only on the release: see README.md."""

import json
import random
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import FLAGS, PHONE, find_chromium
from tests.browser.installed import deal_alone
from tests.browser.pages import choose, code_of, tap
from tests.browser.players import countdown, kaboom
from tests.browser.static_host import wait_until_stored
from tests.browser.test_history import export, games_kept
from tests.browser.test_in_page import wait_for_a_turn
from tests.browser.test_pad import write
from tests.browser.waiting import play_to_the_end, until
from tests.serving import Server

HERE = Path(__file__).parent


def table_shown(page):
    expect(page.locator("[data-hand] button").first).to_be_visible()
    cards = page.locator("[data-hand] .card").evaluate_all("all => all.map((it) => it.ariaLabel)")
    return {"code": code_of(page), "cards": cards}


def sit_at_a_slow_table(page, server):
    table = server.call("/api/tables", {"game": "kaboom", "seats": ["human"] * 2, "slow": True})
    page.goto(f"/t/{table['code']}")
    page.get_by_label("Your name").fill("Ann")
    tap(page, "Sit down")
    expect(page.get_by_role("region", name="Invitation")).to_be_visible()
    server.call(f"/api/tables/{table['code']}/seats", {"name": "Ben"})
    server.call(f"/api/tables/{table['code']}/start", {}, table["host_token"])
    return table_shown(page)


def play_in_the_page(page):
    page.goto("/rules/countdown?rounds=1&call_at=20&name=Quick")
    tap(page, "Keep these rules")
    wait_until_stored(page)
    page.reload()
    deal_alone(page, "countdown")
    play_to_the_end([page], countdown.move)
    until(page, lambda: games_kept(page))

    page.goto("/daily")
    tap(page, "Play Kaboom")
    dice = random.Random(1)
    play_to_the_end([page], lambda page: kaboom.move(page, dice))
    until(page, lambda: games_kept(page))

    page.goto("/")
    deal_alone(page, "kaboom")
    until(page, lambda: kaboom.move(page, dice))
    wait_for_a_turn(page)
    alone = table_shown(page)

    page.goto("/")
    tap(page, "One device")
    page.get_by_label("Player 1").fill("Zoë")
    tap(page, "Deal Kaboom")
    tap(page, "Show my cards")
    return {"alone": alone, "shared": table_shown(page)}


def begin_a_pad(page):
    page.goto("/pad")
    page.get_by_role("radio", name="Countdown", exact=True).click()
    page.get_by_label("Players", exact=True).fill("2")
    page.keyboard.press("Tab")
    page.get_by_label("Player 1").fill("Zoë")
    page.get_by_label("Player 2").fill("Cy")
    tap(page, "Start scoring")
    tap(page, "Score a round")
    write(page, "Zoë", {"Zoë": 3, "Cy": 20})
    expect(page.get_by_role("button", name="Entry 1")).to_be_visible()


def visit(page, server):
    page.goto("/")
    tap(page, "Settings")
    choose(page, "Sound", "off")
    choose(page, "Theme", "dark")
    slow = sit_at_a_slow_table(page, server)
    begin_a_pad(page)
    tables = {"slow": slow, **play_in_the_page(page)}
    page.goto("/history")
    tap(page, "Export or import")
    (HERE / "history.json").write_bytes(export(page))
    page.goto("/")
    page.locator("[data-language]").last.select_option("fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    [origin] = page.context.storage_state(indexed_db=True)["origins"]
    return {"tables": tables, "storage": origin}


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    with Server(Path(folder, "tables.db"), "--tempo", "100") as server:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        url = f"http://localhost:{server.port}"
        stored = visit(
            browser.new_page(base_url=url, viewport=PHONE, reduced_motion="reduce"), server
        )
        browser.close()
    (HERE / "browser.json").write_text(json.dumps(stored, sort_keys=True) + "\n")
    with closing(sqlite3.connect(Path(folder, "tables.db"))) as db:
        db.execute("VACUUM INTO ?", [str(HERE / "browser.db")])
