"""The games' tables on a narrow phone, and with large text."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import tap

NARROW = {"width": 320, "height": 520}
SPILLING = """(figures) => figures
    .filter((line) => line.scrollWidth > line.clientWidth)
    .map((line) => line.textContent)"""


@pytest.fixture(scope="module")
def tempo():
    return 100


def test_counts_fit_their_seats_and_the_page_fits_the_screen(deal):
    [page] = deal("countdown", ["Ann"], idle=list("BCDE"), viewport=NARROW)
    figures = page.locator("[data-seat] p")
    expect(figures).to_have_count(5)
    assert figures.evaluate_all(SPILLING) == []
    assert page.evaluate("document.documentElement.scrollHeight") == NARROW["height"]


@pytest.mark.parametrize(
    "size", [NARROW, {"width": 568, "height": 320}], ids=["upright", "sideways"]
)
def test_the_wild_picker_fits(phone, size):
    page = phone("/pad", viewport=size)
    page.evaluate("""sessionStorage['boomtable.lesson.v1'] = '{"game": "kaboom", "done": 12}'""")
    page.goto("/learn/kaboom")
    expect(page.get_by_role("button", name="As a Queen")).to_be_visible()
    mat = page.get_by_role("region", name="Your cards")
    room = mat.bounding_box()
    for button in mat.get_by_role("button").all():
        box = button.bounding_box()
        assert room["x"] <= box["x"] <= room["x"] + room["width"] - box["width"]
        assert box["width"] >= 44


def test_with_large_text_the_demand_is_in_view_whenever_play_is(deal):
    [page] = deal("kaboom", ["Ann", "bot:easy", "bot:easy"])
    tap(page, "Ready")
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    mat = page.get_by_role("region", name="Your cards")
    demand = mat.get_by_text(page.locator(".demand h2").inner_text(), exact=True)
    for width, height in [(360, 560), (740, 360)]:
        page.set_viewport_size({"width": width, "height": height})
        for edge in ("start", "end"):
            mat.locator(".main").evaluate("(play, block) => play.scrollIntoView({block})", edge)
            expect(demand).to_be_in_viewport(ratio=0.9)
