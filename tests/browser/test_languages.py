"""Choosing a language, and a table at which each has their own."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import tap
from tests.browser.players import countdown
from tests.browser.static_host import wait_until_stored
from tests.browser.tourist import HAS_ITS_FONTS
from tests.browser.waiting import play_to_the_end, until
from tests.browser.words import ENGLISH, words_of

ES, AR, DE = map(words_of, ["es", "ar", "de"])
# The page offers only legal moves, so the next one is spoiled on its way to the server.
SPOIL = """{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        const message = JSON.parse(text);
        if (message.move && !window.spoiled) message.move = window.spoiled = 'draw deck';
        send.call(this, JSON.stringify(message));
    };
}"""
FETCHED = "performance.getEntriesByType('resource').map(({name}) => name).join(' ')"


@pytest.fixture(scope="module")
def luck():
    return countdown.SHORT_FOR_THREE


@pytest.fixture(scope="module")
def tempo():
    return 60


def speaks(page, code, direction="ltr"):
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator("html")).to_have_attribute("dir", direction)


def pick(page, code):
    page.locator("[data-language]").last.select_option(code)


def left_to_right(locator, attribute):
    places = f"all => all.map(each => [each.getBoundingClientRect().x, each.dataset.{attribute}])"
    return [name for _, name in sorted(locator.evaluate_all(places))]


def join(phone, code, name, locale, says, **options):
    page = phone(f"/t/{code}", locale=locale, **options)
    page.get_by_label(says("lobby-your-name")).fill(name)
    tap(page, says("join-sit-down"))
    expect(page.get_by_role("region", name=says("lobby-invitation"))).to_be_visible()
    return page


def note_news(page, news):
    def note(frame):
        news.update({each["n"]: each for each in json.loads(frame).get("news", [])})

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    page.reload()


@pytest.mark.long
def test_three_languages_finish_a_game_together(server, phone):
    asked = {"game": "countdown", "seats": ["human"] * 3, "rules": {"rounds": 1, "call_at": 20}}
    table = server.call("/api/tables", asked)
    people = [("Inés", "es-MX", "es"), ("小明", "zh-CN", "zh-Hans"), ("ليلى", "ar-EG", "ar")]
    pages, news = {}, {}
    for name, locale, code in people:
        page = join(phone, table["code"], name, locale, words_of(code), script=SPOIL)
        speaks(page, code, "rtl" if code == "ar" else "ltr")
        pages[page] = words_of(code)
    note_news(page, news)
    server.call(f"/api/tables/{table['code']}/start", {}, table["host_token"])

    for page, says in pages.items():
        expect(page.get_by_text(says("countdown-tap-to-discard"))).to_be_visible()
        page.locator("[data-hand] button").last.click()
        page.click("[data-control=deck]")
        page.locator("[data-control^=discard]").first.click()
        expect(page.get_by_text(says("countdown-refusal-must-discard")).first).to_be_visible()
        page.reload()
        page.evaluate("window.spoiled = true")
        expect(page.get_by_text(says("countdown-tap-to-discard"))).to_be_visible()
        assert countdown.turn(page, says)
    play_to_the_end(list(pages), lambda page: countdown.move(page, pages[page]))

    assert len(news) > 10
    for page, says in pages.items():
        expect(
            page.get_by_role("heading", name=says("results-you-win", "results-wins"))
        ).to_be_visible()
        page.keyboard.press("Escape")
        tap(page, says("frame-last-move", start=True))
        lines = [says(each["phrases"]["text"]["key"]) for _, each in sorted(news.items())]
        expect(page.get_by_role("dialog").locator("li p")).to_have_text(lines[::-1])


def test_a_choice_outranks_the_browser_reaches_other_tabs_and_is_fetched_alone(phone):
    page = phone(locale="fr-CA")
    speaks(page, "fr")
    other = page.context.new_page()
    other.goto("/pad")
    pick(page, "de")
    expect(page.get_by_role("button", name=DE("home-friends"))).to_be_visible()
    assert set(re.findall(r"languages/([\w-]+)/", page.evaluate(FETCHED))) == {"fr", "de"}
    expect(other).to_have_title(DE("pad-title", start=True))
    page.reload()
    expect(page.get_by_role("button", name=DE("home-friends"))).to_be_visible()
    unchecked = page.locator("[data-language] optgroup")
    expect(unchecked).to_have_attribute("label", DE("settings-unchecked"))
    expect(unchecked.locator("option")).to_have_count(6)


def test_the_join_form_keeps_what_was_typed(server, phone):
    code = server.call("/api/tables", {"game": "boom", "seats": ["human"] * 2})["code"]
    page = phone(f"/t/{code}")
    page.get_by_label("Your name").fill("Inés")
    pick(page, "es")
    expect(page.get_by_label(ES("lobby-your-name"))).to_have_value("Inés")


def test_a_code_and_a_number_can_be_typed_in_arabic_digits(server, phone):
    arabic = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")
    codes = (
        server.call("/api/tables", {"game": "boom", "seats": ["human"] * 2}) for _ in range(50)
    )
    code = next(each["code"] for each in codes if not each["code"].isalpha())
    page = phone(locale="ar")
    page.get_by_role("button", name=AR("more")).click()
    page.get_by_role("button", name=AR("home-change-setup")).first.click()
    players = page.get_by_role("spinbutton", name=AR("home-how-many-players"))
    players.select_text()
    page.keyboard.type("6".translate(arabic))
    page.keyboard.press("Tab")
    expect(players).to_have_value("6")
    page.keyboard.press("Escape")
    page.get_by_role("button", name=AR("home-friends")).click()
    page.get_by_label(AR("home-code")).fill(code.translate(arabic))
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(f"/t/{code}$"))


def test_arabic_in_mid_game_rewords_the_past_and_moves_no_card(deal):
    [page] = deal("countdown", ["Ann"], idle=["Ben"])
    cards, piles = page.locator("[data-group]"), page.locator("[data-control^=take]")
    cards.last.click()
    before = left_to_right(cards, "group")
    tap(page, "Menu")
    pick(page, "ar")
    speaks(page, "ar", "rtl")
    page.keyboard.press("Escape")
    expect(page.locator("header .text")).to_have_text(AR("countdown-news-dealt"))
    expect(cards.last.get_by_role("button")).to_have_attribute("aria-pressed", "true")
    assert left_to_right(cards, "group") == before
    assert left_to_right(piles, "control") == ["take-left", "take-right"]
    until(page, lambda: page.evaluate(HAS_ITS_FONTS))


@pytest.mark.parametrize("status", [200, 502])
def test_a_language_that_cannot_be_fetched_changes_nothing(phone, errors, status):
    page, body = phone(), {200: "<p>Log in to this Wi-Fi", 502: '{"message": "Bad gateway"}'}
    page.route("**/languages/es/*", lambda route: route.fulfill(status=status, body=body[status]))
    pick(page, "es")
    expect(page.get_by_text(ENGLISH("settings-language-failed")).first).to_be_visible()
    expect(page.locator("[data-language]")).to_have_value("en")
    speaks(page, "en")
    errors.clear()


def test_a_language_once_used_is_there_offline_with_its_manifest(visit, static_host):
    page = visit(locale="es-419")
    wait_until_stored(page)
    pick(page, "de")
    speaks(page, "de")
    assert not [path for path in static_host.asked if "/languages/ar/" in path]
    static_host.stop()
    page.reload()
    expect(page.get_by_role("button", name=DE("home-friends"))).to_be_visible()
    manifest = "fetch(document.querySelector('[rel=manifest]').href).then((it) => it.json())"
    assert DE("app-description").match(page.evaluate(manifest)["description"])
    pick(page, "es")
    page.click("[data-play=kaboom]")
    expect(page.get_by_role("button", name=ES("kaboom-suggest"))).to_be_visible(timeout=60_000)


def test_a_latin_name_alone_in_an_arabic_list_is_drawn(phone):
    page = phone(locale="ar")
    until(page, lambda: page.evaluate(HAS_ITS_FONTS))
    width_of = """(text) => {
        const span = document.body.appendChild(document.createElement('span'));
        span.textContent = text;
        return span.getBoundingClientRect().width;
    }"""
    name = "\u2068Ben\u2069"
    alone, listed = (page.evaluate(width_of, f"مع {it}") for it in (name, f"\u2068{name}\u2069"))
    assert listed == pytest.approx(alone, abs=1)
