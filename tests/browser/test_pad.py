"""The score pad, over plain HTTP."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.pages import tap


@pytest.fixture
def pad(phone):
    def start(game, *names):
        page = phone("/pad")
        page.get_by_role("radio", name=game, exact=True).click()
        page.get_by_label("Players", exact=True).fill(str(len(names)))
        page.keyboard.press("Tab")
        for number, name in enumerate(names, 1):
            page.get_by_label(f"Player {number}").fill(name)
        tap(page, "Start scoring")
        expect(page.get_by_role("region", name="Scores")).to_be_visible()
        return page

    return start


def write(page, caller, totals, button="Award points"):
    page.get_by_role("radio", name=caller).click()
    for name, total in totals.items():
        page.get_by_label(f"Total of {name}").fill(str(total))
    tap(page, button)


def test_countdown_goes_to_a_play_off_that_a_correction_sets_aside(pad):
    page = pad("Countdown", "Zoë", "=1+1", "Cy")
    tap(page, "House rules")
    page.get_by_role("radio", name="One round").click()
    tap(page, "Done")
    expect(page.get_by_role("heading", name="Round 1 of 1")).to_be_visible()

    tap(page, "Score a round")
    write(page, "Zoë", {"Zoë": 6, "=1+1": 3, "Cy": 20})
    expect(page.get_by_role("alert")).to_contain_text("Zoë cannot call Countdown with 6")
    write(page, "Zoë", {"Zoë": 3})
    expect(page.get_by_role("heading", name="Play-off: Zoë and =1+1")).to_be_visible()
    expect(page.get_by_role("listitem", name="Zoë")).to_contain_text("and tied for lowest")

    tap(page, "Score a round")
    page.get_by_role("radio", name="Blastoff").click()
    write(page, "=1+1", {"Zoë": 0})
    expect(page.get_by_role("heading", name="=1+1 wins!")).to_be_visible()
    entries = page.get_by_role("region", name="Entries").get_by_role("listitem")
    expect(entries.first).to_contain_text("A play-off adds no points.")
    expect(page.get_by_role("listitem", name="=1+1")).not_to_contain_text("+3")

    tap(page, "Entry 1")
    write(page, "Zoë", {"Zoë": 2}, "Save")
    expect(page.get_by_role("alert")).to_contain_text("not counted: entry 2")
    page.reload()
    expect(page.get_by_text("Zoë had already won the match.")).to_be_visible()

    with page.expect_download() as download:
        tap(page, "Export CSV")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [(row["Entry"], row["Player"], row["Points"]) for row in rows] == [
        ("1", "Zoë", "4"),
        ("1", "'=1+1", "2"),
        ("1", "Cy", "1"),
        ("2", "Zoë", ""),
        ("2", "'=1+1", ""),
    ]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_boom_loses_nothing_to_a_failed_request_or_a_stray_new_pad(pad, errors):
    page = pad("Boom", "Ann", "Ben")
    ann = page.get_by_role("listitem", name="Ann")
    tap(page, "Ann: +15 Boom")
    expect(ann).to_contain_text("15 points")

    page.route("**/api/pad/*", lambda route: route.abort())
    tap(page, "Ann: +25 Out")
    expect(page.get_by_role("alert")).to_contain_text("Your entries are kept.")
    page.unroute("**/api/pad/*")
    expect(ann).to_contain_text("40 points")
    errors[:] = [each for each in errors if "ERR_FAILED" not in each]

    tap(page, "Entry 1")
    tap(page, "Delete")
    tap(page, "Ann: +40 Out on a Boom")
    tap(page, "Undo")
    tap(page, "New pad")
    tap(page, "Start scoring")
    tap(page, "Keep the old pad")
    tap(page, "Back to the pad")
    expect(ann).to_contain_text("25 points")

    tap(page, "New pad")
    page.get_by_role("radio", name="Kaboom").click()
    tap(page, "Start scoring")
    tap(page, "Wipe it and start")
    tap(page, "Ann: +1 First out")
    expect(ann).to_contain_text("1 win")
    tap(page, "Undo")
    tap(page, "Undo")
    expect(ann).to_contain_text("25 points")


def play_rounds(page, *totals):
    """Ann calls each with 1, and Ben holds these."""
    for total in totals:
        tap(page, "Score a round")
        write(page, "Ann" if total > 1 else "Ben", {"Ann": 1, "Ben": total})
        expect(page.get_by_role("dialog")).to_be_hidden()


def test_no_slip_loses_a_round(pad, audit):
    page = pad("Countdown", "Ann", "Ben")
    play_rounds(page, 11, 0, 13)
    entries = page.get_by_role("region", name="Entries").get_by_role("listitem")

    tap(page, "Score a round")
    page.get_by_label("Total of Ben").fill("14")
    page.mouse.click(5, 5)
    expect(page.get_by_label("Total of Ben")).to_be_visible()
    page.keyboard.press("Escape")
    tap(page, "Score a round")
    expect(page.get_by_label("Total of Ben")).to_have_value("14")
    tap(page, "Close")

    tap(page, "House rules")
    tap(page, "Rounds: more")
    expect(page.get_by_role("heading", name="Round 4 of 4")).to_be_attached()
    tap(page, "Done")
    tap(page, "Undo")
    expect(page.get_by_role("heading", name="Round 4: first to 3 wins")).to_be_visible()

    # The second tap of a double one, at its worst: on the very middle of Delete.
    lands = page.get_by_role("button", name="Entry 1").evaluate("""async (entry) => {
        entry.click();
        await new Promise(queueMicrotask);
        const erase = document.querySelector('dialog footer button');
        for (const motion of document.getAnimations()) motion.cancel();
        const {x, y, width, height} = erase.getBoundingClientRect();
        return erase.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")
    assert not lands
    tap(page, "Delete")
    tap(page, "Bring it back")
    expect(entries.last).to_contain_text("held 11")
    tap(page, "Redo")
    expect(entries.last).to_contain_text("Deleted")
    page.reload()
    tap(page, "Undo")
    expect(entries.last).to_contain_text("held 11")
    audit(page, "pad")


def test_an_edit_keeps_to_its_own_round_while_another_tab_deletes(pad):
    page = pad("Countdown", "Ann", "Ben")
    play_rounds(page, 11, 0, 13)
    other = page.context.new_page()
    other.goto("/pad")
    entries = page.get_by_role("region", name="Entries").get_by_role("listitem")

    def edit_as_the_other_deletes(edited, deleted):
        tap(page, edited)
        tap(other, deleted)
        tap(other, "Delete")
        write(page, "Ann", {"Ben": 20}, "Save")

    edit_as_the_other_deletes("Entry 2", "Entry 1")
    expect(entries).to_contain_text(["held 13", "held 20"])
    edit_as_the_other_deletes("Entry 1", "Entry 1")
    expect(page.get_by_role("alert")).to_contain_text("Another tab has changed or deleted")
    expect(entries).to_contain_text(["held 13"])


def test_two_players_cannot_take_one_name_but_an_old_pad_with_two_opens(phone):
    page = phone("/pad")
    page.get_by_label("Player 1").fill("Sam")
    page.get_by_label("Player 2").fill("sam\u200b")
    tap(page, "Start scoring")
    expect(page.get_by_role("alert")).to_contain_text("Two players are called Sam.")

    old = {"game": "boom", "names": ["Sam", "Sam"], "rules": {}, "entries": ["b1"]}
    page.evaluate("(old) => localStorage.setItem('boomtable.pad.v1', JSON.stringify(old))", old)
    page.reload()
    expect(page.get_by_role("listitem", name="Sam").last).to_contain_text("15 points")
    tap(page, "Names")
    page.get_by_label("Player 2").fill("SAM")
    tap(page, "Done")
    page.get_by_label("Player 2").fill("Sam B")
    tap(page, "Done")
    expect(page.get_by_role("listitem", name="Sam B")).to_contain_text("15 points")


def test_totals_that_are_being_typed_outlast_a_reload(pad):
    page = pad("Countdown", "Ann", "Ben")
    tap(page, "Score a round")
    page.get_by_role("radio", name="Ann").click()
    page.get_by_label("Total of Ben").fill("17")
    page.reload()
    expect(page.get_by_label("Total of Ben")).to_have_value("17")
    page.get_by_label("Total of Ann").fill("2")
    tap(page, "Award points")
    expect(page.get_by_role("button", name="Entry 1")).to_be_visible()
    page.reload()
    tap(page, "Score a round")
    expect(page.get_by_label("Total of Ben")).to_have_value("")
