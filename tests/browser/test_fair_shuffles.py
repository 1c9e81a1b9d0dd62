"""The browser checks each game's shuffles against the hash that it saw before the deal."""

import json

import pytest
from playwright.sync_api import expect

from boomtable import Record, fairness
from tests.browser.pages import code_of, open_details, tap
from tests.browser.players import boom
from tests.browser.waiting import play_to_the_end

FAIR = "Shuffles checked by your browser"
OTHER_SEED = "ab" * 32
SHORT = {"target": 15}


@pytest.fixture(scope="module")
def tempo():
    return 20


@pytest.fixture(scope="module")
def seeded():
    """The real seeds and salts are what is under test."""
    return False


def table_of(page):
    return f"/api/tables/{code_of(page)}"


def pledge(page, game):
    pledges = json.loads(page.evaluate("localStorage['boomtable.v1']"))["pledges"]
    return next(each for each in pledges if each["game"] == game)


def open_result(page):
    """Sooner than it would open by itself."""
    page.get_by_role("button", name="Result", exact=True).dispatch_event("click")


def finish(page):
    play_to_the_end([page], boom.move)
    open_result(page)


def expect_line(page, words):
    """Only a failure is shown unasked."""
    line = page.get_by_role("dialog").get_by_role("button", name=words)
    if "FAILED" not in words and page.locator("dialog details[open]").count() == 0:
        expect(line).to_be_hidden()
        open_details(page)
    expect(line).to_be_visible()


@pytest.mark.long
def test_a_game_alone_and_its_rematch_each_have_a_salt_from_the_browser(phone, server, errors):
    page = phone()
    page.route(
        "**/api/tables",
        lambda route: route.continue_(post_data=route.request.post_data_json | {"rules": SHORT}),
    )
    page.get_by_role("button", name="Play Boom", exact=True).click()
    expect(page.get_by_role("button", name="Menu")).to_be_visible()
    finish(page)
    expect_line(page, FAIR)

    seen = pledge(page, 1)
    record = Record.loads(json.dumps(server.call(f"{table_of(page)}/record")))
    assert record.verify(seen["hash"]).salts == [seen["salt"]]
    tap(page, FAIR)
    explanation = page.get_by_role("dialog", name="fair deal")
    expect(explanation).to_contain_text("owner could still look")
    expect(explanation).to_contain_text(f"-1.json --hash {seen['hash']}")
    page.keyboard.press("Escape")
    expect_line(page, FAIR)

    # A restart loses the salt that was sent for the next game.
    banner = page.get_by_text("Connection lost")
    server.kill()
    try:
        expect(banner).to_be_visible()
    finally:
        server.start()
    expect(banner).to_be_hidden()
    errors[:] = [error for error in errors if "ERR_CONNECTION" not in error]

    tap(page, "Rematch")
    expect(page.get_by_role("button", name="Result", exact=True)).to_be_hidden()
    finish(page)
    expect_line(page, FAIR)
    salts = server.call(f"{table_of(page)}/record")["fairness"]["salts"]
    assert salts == [pledge(page, 2)["salt"]] != [seen["salt"]]


def with_proof(record, **changes):
    return record | {"fairness": record["fairness"] | changes}


def redealt(record, **changes):
    """A forgery that agrees with itself."""
    record = with_proof(record, **changes)
    proof = fairness.Proof(**record["fairness"])
    decks = [event["shuffle"] for event in record["events"] if "shuffle" in event]
    events = [{"shuffle": fairness.shuffled(deck, proof, n)} for n, deck in enumerate(decks)]
    return record | {"events": events}


def test_a_changed_record_is_caught(deal, phone, server, errors):
    (page,) = deal("boom", ["Ann", "bot:normal", "bot:normal"], SHORT)
    finish(page)
    honest = server.call(f"{table_of(page)}/record")
    first, *rest = honest["events"]
    forgeries = {
        "FAILED. The seed does not match its hash": with_proof(honest, seed=OTHER_SEED),
        "FAILED. The seed is not the one promised": redealt(
            honest, seed=OTHER_SEED, seed_hash=fairness.hash_of(OTHER_SEED)
        ),
        "FAILED. Shuffle 1 did not come from the seed": honest
        | {"events": [{"shuffle": first["shuffle"][::-1]}, *rest]},
        "cannot tell": redealt(honest, salts=[*honest["fairness"]["salts"], "cd" * 16]),
        "without your randomness": redealt(honest, salts=[]),
    }
    for words, forgery in forgeries.items():
        page.route(
            "**/record?game=1", lambda route, _, body=forgery: route.fulfill(json=body), times=1
        )
        page.reload()
        open_result(page)
        expect_line(page, words)

    page.route("**/record?game=1", lambda route: route.abort(), times=1)
    page.reload()
    open_result(page)
    expect_line(page, "could not fetch")
    tap(page, "could not fetch")
    assert "ERR_FAILED" in errors.pop()
    tap(page, "Try again")
    expect(page.get_by_text("The server kept its promise")).to_be_visible()

    latecomer = phone(page.url)
    tap(latecomer, "Just watch")
    open_result(latecomer)
    expect_line(latecomer, "did not see the hash before the deal")
