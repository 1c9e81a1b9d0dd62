"""What a device keeps of its games, and what they add up to."""

import csv
import io
import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from boomtable import Record
from boomtable.record import last_position
from tests.browser.pages import code_of, expect_game, from_more, tap
from tests.browser.players import boom, countdown
from tests.browser.test_pad import pad, write  # noqa: F401
from tests.browser.waiting import play_to_the_end, until

QUICK = {"rounds": 1, "call_at": 20}


@pytest.fixture(scope="module")
def luck():
    return countdown.SHORT_ROUNDS


@pytest.fixture(scope="module")
def tempo():
    return 60


@pytest.fixture(scope="module")
def grace_seconds():
    return 1


def export(page, what="Export everything"):
    with page.expect_download() as download:
        tap(page, what)
    return download.value.path().read_bytes()


def import_file(page, content):
    file = {"name": "history.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Import a history").set_input_files(file)


def wins_shown(page):
    page.goto("/history?standings")
    rows = page.get_by_role("list", name="Wins", exact=True).get_by_role("listitem")
    expect(rows.first).to_be_visible()
    return sorted(" ".join(each.split()) for each in rows.all_inner_texts())


def games_listed(page):
    return page.get_by_role("list", name="Games").get_by_role("listitem")


def games_kept(page):
    return page.evaluate("JSON.parse(localStorage['boomtable.v1']).tickets[0].recorded")


def play_a_family_evening(ann, ben):
    """With a friend, alone, and with real cards."""
    play_to_the_end([ann, ben], countdown.move)
    until(ann, lambda: games_kept(ann))

    ann.goto("/rules/boom?target=15&name=Short")
    tap(ann, "Keep these rules")
    tap(ann, "Play Boom")
    expect_game(ann, "Boom")
    play_to_the_end([ann], boom.move)
    until(ann, lambda: games_kept(ann))

    ann.goto("/pad")
    ann.get_by_role("radio", name="Countdown", exact=True).click()
    ann.get_by_label("Players", exact=True).fill("2")
    ann.keyboard.press("Tab")
    for number, name in enumerate(["ann", "Benjamin"], 1):
        ann.get_by_label(f"Player {number}").fill(name)
    tap(ann, "Start scoring")
    tap(ann, "House rules")
    ann.get_by_role("radio", name="One round").click()
    tap(ann, "Done")
    for caller, other in [("ann", "Benjamin"), ("Benjamin", "ann")]:
        if caller == "Benjamin":  # the first was a slip
            tap(ann, "Undo")
        tap(ann, "Score a round")
        write(ann, caller, {caller: 3, other: 20})
        expect(ann.get_by_role("heading", name=f"{caller} wins!")).to_be_visible()


def test_standings_agree_with_the_records_and_move_to_another_device(deal, phone, server, audit):
    ann, ben = deal("countdown", ["Ann", "Ben"], QUICK)
    code = code_of(ann)
    play_a_family_evening(ann, ben)

    ann.goto("/history")
    expect(games_listed(ann).first).to_contain_text("Benjamin won Countdown")
    expect(games_listed(ann)).to_have_count(3)
    audit(ann, "history")
    tap(ann, "Export or import")
    file = export(ann)
    on_pad, *at_tables = json.loads(file)["games"]
    assert [each["won"] for each in on_pad["players"]] == [False, True]
    assert at_tables[1]["record"] == server.call(f"/api/tables/{code}/record")
    wins = Counter(Ben=1)
    for game in at_tables:
        record = Record.loads(json.dumps(game["record"]))
        assert record.date.timestamp() * 1000 == game["at"]
        wins[record.players[last_position(record).winners[0]]] += 1
    table = list(csv.DictReader(io.StringIO(export(ann, "Export CSV").decode("utf-8-sig"))))
    assert (len(table), sum(int(row["Won"]) for row in table)) == (8, 3)

    ann.goto("/history?standings")
    tap(ann, "Merge two names")
    ann.get_by_label("Count the games of").select_option("Benjamin")
    ann.get_by_label("As those of").select_option("Ben")
    ann.get_by_role("button", name="Merge", exact=True).click()
    expect(ann.get_by_role("button", name="Split benjamin")).to_be_visible()
    shown = wins_shown(ann)
    audit(ann, "standings")
    assert [each.lower().replace("wins", "win") for each in shown] == [
        f"ben {wins['Ben']} win in 2 games",
        f"ann {wins['Ann']} win in 3 games",
    ]
    tap(ann, "Export or import")
    file = export(ann)

    fresh = phone("/history")
    tap(fresh, "Export or import")
    import_file(fresh, file.replace(b'"move":"', b'"move":"x', 1))
    expect(fresh.get_by_role("alert")).to_contain_text("This file is damaged. Game 2 of 3")
    import_file(fresh, file.decode().replace("Ben", "Zoë").encode("cp1252"))
    expect(fresh.get_by_role("alert")).to_contain_text("not valid UTF-8")
    import_file(fresh, json.dumps(json.loads(file), sort_keys=True).encode())
    expect(fresh.get_by_text("Imported 3 games. Added 1 preset.")).to_be_visible()
    import_file(fresh, file.decode().replace("\n", "\r\n").encode("utf-16"))
    expect(fresh.get_by_text("Imported 0 games. This device had 3")).to_be_visible()
    assert wins_shown(fresh) == shown

    # Ben's own device has the game that he played, and it is not doubled.
    ben.goto("/history")
    tap(ben, "Export or import")
    import_file(ben, file)
    expect(ben.get_by_text("Imported 2 games. This device had 1")).to_be_visible()


def test_a_kept_game_is_replayed_played_again_and_deleted_for_good(deal, server):
    [page] = deal("countdown", ["Ann", "bot:normal"], QUICK)
    table = page.url
    play_to_the_end([page], countdown.move)
    until(page, lambda: games_kept(page))
    page.goto("/history")
    tap(page, "won Countdown")
    tap(page, "Replay")
    page.reload()
    expect(page.get_by_role("radio", name="Replay")).to_be_checked()
    page.get_by_role("radio", name="Review").click()
    page.reload()
    expect(page.get_by_role("radio", name="Review")).to_be_checked()
    tap(page, "Back to the history")
    tap(page, "won Countdown")
    tap(page, "Play again")
    expect_game(page, "Countdown")
    again = server.call(f"/api/tables/{code_of(page)}")
    assert (again["rules"], [each["bot"] for each in again["seats"]]) == (QUICK, [None, "normal"])

    page.goto("/history")
    tap(page, "won Countdown")
    tap(page, "Delete")
    tap(page, "Delete it")
    expect(page.get_by_text("No games yet")).to_be_visible()
    page.goto(table)
    expect_game(page, "Countdown")
    page.goto("/history")
    expect(page.get_by_text("No games yet")).to_be_visible()


@pytest.mark.long
def test_a_kaboom_tally_is_kept_corrected_deleted_and_carried(pad, phone, audit):  # noqa: F811
    page = pad("Kaboom", "Ann", "Ben")
    for name in ["Ann", "Ben"]:
        page.get_by_role("listitem", name=name).get_by_role("button").click()
    page.goto("/history")
    expect(games_listed(page)).to_contain_text(["Ben won Kaboom", "Ann won Kaboom"])
    tap(page, "Export or import")
    before = export(page)
    tap(page, "Close")
    tap(page, "Ann won Kaboom")
    tap(page, "Delete")
    tap(page, "Delete it")
    expect(games_listed(page)).to_have_count(1)

    page.goto("/pad")
    tap(page, "Names")
    page.get_by_label("Player 2").fill("Benno")
    tap(page, "Done")
    expect(page.get_by_role("listitem", name="Benno")).to_be_visible()
    page.goto("/history")
    expect(games_listed(page)).to_contain_text(["Benno won Kaboom"])
    expect(games_listed(page)).to_have_count(1)
    tap(page, "won Kaboom")
    tap(page, "Play again")
    tap(page, "Keep the old pad")
    page.goto("/pad")
    expect(page.get_by_role("heading", name="Game 3")).to_be_visible()

    page.goto("/")
    from_more(page, "Settings")
    page.get_by_role("radio", name="Dark").click()
    page.goto("/history")
    tap(page, "Export or import")
    other = phone("/history")
    tap(other, "Export or import")
    import_file(other, export(page))
    expect(other.get_by_text("Imported 1 game.")).to_be_visible()
    assert other.evaluate("JSON.parse(localStorage['boomtable.settings.v1']).theme") == "dark"
    import_file(other, before)
    expect(other.get_by_text("1 game that you deleted was left out.")).to_be_visible()
    audit(other, "imported")
    tap(other, "Bring back")
    expect(games_listed(other)).to_contain_text(["Benno won Kaboom", "Ann won Kaboom"])


@pytest.mark.long
def test_a_game_that_ended_while_you_were_away_is_kept_though_you_were_removed(deal):
    ann, ben = deal("countdown", ["Ann", "Ben"], QUICK)
    table = ben.url
    ben.goto("about:blank")
    play_to_the_end([ann], countdown.move)
    tap(ann, "Change game")
    tap(ann, "Players")
    tap(ann, "Remove Ben")
    ann.get_by_role("dialog", name="Remove Ben?").get_by_role("button", name="Remove").click()
    expect(ann.get_by_role("button", name="Remove Ben")).to_have_count(0)

    ben.goto(table)
    expect(ben.get_by_label("Your name")).to_be_visible()
    ben.goto("/history")
    expect(games_listed(ben)).to_contain_text(["Ann and Ben"])
