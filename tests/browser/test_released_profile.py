"""A browser that last ran 9a82cdf, with both its databases, finds everything that it stored."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import tap
from tests.browser.test_history import export, import_file
from tests.released.files import FOLDER, copy_database, read_json
from tests.serving import Server

STORED = read_json("9a82cdf/browser.json")
TABLES, STORAGE = STORED["tables"], STORED["storage"]
VALUES = {item["name"]: json.loads(item["value"]) for item in STORAGE["localStorage"]}
HISTORY = FOLDER / "9a82cdf/history.json"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    db = copy_database("9a82cdf/browser.db", tmp_path_factory.mktemp("released") / "tables.db")
    with Server(db) as server:
        yield server


@pytest.fixture
def page(server, open_page):
    url = f"http://localhost:{server.port}"
    state = {"cookies": [], "origins": [STORAGE | {"origin": url}]}
    page = open_page("/", base_url=url, storage_state=state)
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.locator("[data-language]").last.select_option("en")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    return page


def expect_the_same_cards(page, name):
    page.goto(f"/t/{TABLES[name]['code']}")
    if name == "shared":
        tap(page, "Show my cards")
    cards = page.locator("[data-hand] .card")
    expect(cards).to_have_count(len(TABLES[name]["cards"]))
    assert [card.get_attribute("aria-label") for card in cards.all()] == TABLES[name]["cards"]


def expect_the_same_history(page):
    def facts(file):
        games = sorted(json.loads(file)["games"], key=lambda game: game["at"])
        return [(it["id"], it["at"], it["players"], it["record"]) for it in games]

    assert facts(export(page)) == facts(HISTORY.read_bytes()) != []


def test_every_seat_is_there_and_those_in_the_page_move_to_their_tables(page):
    for name in TABLES:
        expect_the_same_cards(page, name)
    tickets = json.loads(page.evaluate("localStorage['boomtable.v1']"))["tickets"]
    with_tokens = {ticket["code"] for ticket in tickets if "token" in ticket}
    assert [name for name in TABLES if TABLES[name]["code"] in with_tokens] == ["slow"]
    expect_the_same_cards(page, "shared")


def test_settings_presets_the_pad_the_streak_and_the_history_are_there(page):
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_role("main")).to_contain_text("Quick")
    page.goto("/pad")
    expect(page.get_by_role("region", name="Scores")).to_contain_text("Zoë")
    expect(page.get_by_role("region", name="Entries")).to_contain_text("held 20")
    page.goto("/history")
    tap(page, "Export or import")
    expect_the_same_history(page)
    [date] = VALUES["boomtable.daily.v1"]
    page.clock.set_fixed_time(f"{date}T12:00")
    page.goto("/daily")
    expect(page.get_by_role("heading", name="1 day in a row")).to_be_visible()


def test_its_history_file_is_imported_whole(phone):
    page = phone("/history")
    tap(page, "Export or import")
    import_file(page, HISTORY.read_bytes())
    expect(page.get_by_text("Imported 2 games.")).to_be_visible()
    expect_the_same_history(page)
