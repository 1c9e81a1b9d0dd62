"""Replays, reviews, hints and take-backs."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from boomtable import Record, new_game
from boomtable.games.countdown.moves import DECK
from boomtable.record import Moved, Shuffled
from tests.browser.pages import code_of, from_more, open_for_friends
from tests.browser.players import countdown
from tests.browser.test_history import games_kept
from tests.browser.waiting import play_to_the_end, until
from tests.tables.stage import boom_deck

ONE_QUICK_ROUND = {"rounds": 1, "call_at": 20}
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'game.json'));
    dispatchEvent(new DragEvent('drop', {dataTransfer}));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, data):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": data}
    page.get_by_label("Choose a file").set_input_files(file)


@pytest.fixture(scope="module")
def luck():
    return countdown.SHORT_WITH_A_BOT


@pytest.fixture(scope="module")
def blunder():
    """Ben is about to call. Ann holds six 10s, and discards only one 10."""
    deck = [str(card) for card, copies in enumerate(DECK) for _ in range(copies)]
    hands = zip([*"0028", *["9"] * 8], [*"000011", *["10"] * 6], strict=True)
    dealt = [card for pair in hands for card in pair]
    for card in dealt:
        deck.remove(card)
    events = [
        Shuffled(dealt + deck),
        Moved(0, "discard 9 9 9 9 9 9 9 9 left"),
        Moved(0, "draw deck"),
        Moved(1, "discard 10 left"),
    ]
    return Record("countdown", ["Ben", "Ann"], ONE_QUICK_ROUND, events, takebacks=2)


def test_a_file_is_reviewed_and_its_blunder_is_tried_again(phone, blunder, errors, audit):
    page = phone()
    from_more(page, "Open a record")
    choose(page, b"{")
    expect(page.get_by_role("alert")).to_contain_text("This file is damaged.")
    assert "400" in errors.pop()
    audit(page, "open a record")

    cut = json.dumps({"done": 0, "total": 1, "chances": [], "mistakes": [], "races": None})
    page.route("**/api/review?seat=1", lambda route: route.fulfill(body=cut + "\n"), times=1)
    choose(page, blunder.dumps().encode("utf-16"))
    page.get_by_label("Player").select_option("Ann")
    expect(page.get_by_role("alert")).to_have_text("The review stopped short.")
    expect(page.get_by_text("Well played")).to_be_hidden()
    button(page, "Review again").click()
    expect(page.get_by_role("article")).to_contain_text(re.compile(r"Better\s*Discard six 10s"))
    expect(page.get_by_text("2 moves taken back")).to_be_visible()
    page.get_by_text("Lowest").click()
    audit(page, "review")

    button(page, "Show").click()
    bens = page.get_by_role("group", name="Ben").get_by_role("img")
    assert [card.get_attribute("aria-label") for card in bens.all()] == [*"00128"]
    audit(page, "replay")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("region", name="Replay")).to_contain_text("Ann discarded")

    page.get_by_role("radio", name="Review").click()
    button(page, "Try again from here").click()
    button(page, "Hint").click()
    expect(page.get_by_role("note")).to_contain_text("Discard six 10s")
    expect(page.get_by_role("log")).to_contain_text("Hint: Discard six 10s")
    audit(page, "hint")
    play_to_the_end([page], countdown.move)
    page.locator("button.result").click()
    expect(page.get_by_role("dialog")).to_contain_text("Nothing to check")

    button(page, "Review").click()
    expect(page.get_by_text("Well played")).to_be_visible()
    expect(page.get_by_text("taken back")).to_be_hidden()
    page.get_by_role("img", name="Chance of winning").click(position={"x": 5, "y": 20})
    expect(page.get_by_role("region", name="Replay")).to_contain_text("Ann discarded six 10s")
    button(page, "Play").click()
    expect(page.get_by_role("region", name="Replay")).not_to_contain_text("Ann discarded")
    page.keyboard.press("End")
    expect(page.get_by_role("group", name="Ann")).to_contain_text("Winner")


def test_a_file_stays_open_at_its_place_through_a_reload_and_a_retry(phone, blunder):
    page = phone("/review")
    choose(page, replace(blunder, players=["Rivet", "Ann"], bots=["easy", None]).dumps().encode())
    expect(page.get_by_label("Player")).to_have_value("1")
    button(page, "Show").click()
    reviews = []
    page.on("request", lambda request: "/api/review" in request.url and reviews.append(request))
    page.reload()
    expect(page.get_by_text("Step 3 of 4")).to_be_visible()

    page.get_by_role("radio", name="Review").click()
    button(page, "Try again from here").scroll_into_view_if_needed()
    button(page, "Try again from here").click()
    expect(button(page, "Hint")).to_be_visible()
    page.go_back()
    expect(button(page, "Try again from here")).to_be_in_viewport()
    assert reviews == []


@pytest.mark.long
def test_a_reload_shows_the_same_game_after_a_rematch(sit, phone, server):
    asked = {"game": "countdown", "seats": ["human", "bot:easy"], "rules": ONE_QUICK_ROUND}
    table = server.call("/api/tables", asked)
    address = f"/api/tables/{table['code']}"
    page = sit(table["code"], "Ann")
    server.call(f"{address}/start", {}, table["host_token"])
    play_to_the_end([page], countdown.move)
    reader = phone(f"/review/{code_of(page)}")
    chosen = reader.get_by_label("Player").locator("option:checked")
    expect(chosen).to_have_text("Ann")

    def second_is_over():
        now = server.call(address)
        return (now["games"], now["phase"]) == (2, "over")

    server.call(f"{address}/start", {}, table["host_token"])
    until(page, second_is_over, lambda: countdown.move(page))
    with reader.expect_request("**/record?game=1"):
        reader.reload()
    expect(chosen).to_have_text("Ann")


def test_a_long_game_is_fetched_a_part_at_a_time(phone):
    game = new_game("boom", 8, seed=1, rules={"target": 5000})
    while not game.over:
        game.play(game.movers()[0], game.legal(game.movers()[0])[0])
    page = phone("/review")
    choose(page, game.record().dumps().encode())
    page.get_by_role("radio", name="Replay").click()
    with page.expect_response("**/api/replay?frames=2000-*"):
        page.get_by_label("Step", exact=True).press("End")
    expect(page.get_by_role("region", name="Replay")).to_contain_text("won the game")


def test_a_dropped_race_shows_the_boom_that_was_missed(phone, audit):
    events = [
        Shuffled(boom_deck("2 boom 5 5 4", "2 1 shelter 4 4")),
        Moved(0, "2", ms=400, beat=[1]),
        Moved(1, "1", ms=900),
        Moved(1, "shelter", ms=300, beat=[0]),
    ]
    page = phone("/review")
    expect(page.get_by_label("Choose a file")).to_be_attached()
    page.evaluate(DROP, Record("boom", ["Ann", "Ben"], events=events).dumps())
    review = page.get_by_role("region", name="Review")
    expect(review).to_contain_text(re.compile(r"1 of 2.*0\.40 s", re.DOTALL))
    audit(page, "a race's review")
    page.get_by_role("button", name="Ben played a Shelter").click()
    expect(page.get_by_text("A Boom could be played here.")).to_be_visible()

    page.get_by_label("Player").select_option("Ben")
    page.get_by_role("radio", name="Review").click()
    expect(review).to_contain_text("0.60 s")


def test_a_hint_goes_with_the_move_and_a_turn_can_be_taken_back(deal):
    [page] = deal("kaboom", ["Ann", "bot:easy"])
    expect(page.get_by_role("button", name="History")).to_contain_text("face up.")
    page.get_by_role("button", name="Ready").click()
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()
    button(page, "Hint").click()
    expect(page.get_by_role("note")).to_contain_text(re.compile("Play|Pick up"))

    button(page, "Menu").click()
    button(page, "Take back my last move").click()
    expect(button(page, "Suggest")).to_be_visible()
    expect(page.get_by_role("note")).to_be_hidden()


def test_with_company_the_host_decides_on_hints(phone, server):
    page = phone()
    open_for_friends(page)
    page.get_by_label("Your name").fill("Ann")
    button(page, "Sit down").click()
    page.get_by_role("radio", name="Kaboom").click()
    server.call(f"/api/tables/{page.url.rpartition('/')[2]}/seats", {"name": "Ben"})
    button(page, "Start Kaboom").click()
    expect(button(page, "Suggest")).to_be_visible()
    expect(button(page, "Hint")).to_be_hidden()
    button(page, "Menu").click()
    page.get_by_role("radiogroup", name="Allow hints").get_by_label("Yes").click()
    page.keyboard.press("Escape")
    button(page, "Hint").click()
    expect(page.get_by_role("note")).to_contain_text("face up")


def test_ones_own_review_is_ranked_and_charted_and_exported(deal, audit, pytestconfig):
    def look(screen):
        audit(page, screen)
        if folder := pytestconfig.getoption("--screenshots"):
            page.screenshot(path=f"{folder}/{screen}.png")

    [page] = deal("countdown", ["Ann", "bot:normal"], ONE_QUICK_ROUND)
    play_to_the_end([page], countdown.move)
    until(page, lambda: games_kept(page))
    page.goto("/history?standings")
    expect(page.get_by_text("Review your games of Kaboom or Countdown")).to_be_visible()
    page.get_by_role("radio", name="Games").click()
    page.get_by_role("button", name="won Countdown").click()
    button(page, "Review").click()
    expect(page.get_by_role("heading", name="Accuracy")).to_be_visible(timeout=30_000)
    accuracy = page.locator(".accuracy b").inner_text()
    look("accuracy")

    page.get_by_role("radio", name="Replay").click()
    page.get_by_text("Rank the choices").click()
    ranked = page.get_by_role("group", name="Rank the choices").get_by_role("listitem")
    expect(ranked.first).to_contain_text(re.compile(r"\d+%.*Discard.*Best", re.DOTALL))
    expect(ranked.filter(has_text="Played")).to_have_count(1)
    look("ranked")

    page.goto("/history?standings")
    page.get_by_role("img", name=accuracy).scroll_into_view_if_needed()
    look("trend")
    button(page, "Export or import").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Export everything").click()
    [seats] = json.loads(saved.value.path().read_text("utf-8"))["accuracies"].values()
    assert seats == {"0": pytest.approx(int(accuracy.strip("%")) / 100, abs=0.006)}
