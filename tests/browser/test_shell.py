"""Getting to a game, and everything around its table."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    code_of,
    crew,
    expect_game,
    expect_home,
    from_more,
    keep_seats,
    open_details,
    open_for_friends,
    set_up,
    sheet,
    tap,
    type_code,
    unusual,
)


@pytest.fixture
def host(phone):
    page = phone()
    open_for_friends(page)
    page.get_by_label("Your name").fill("Ann")
    tap(page, "Sit down")
    expect(crew(page).first).to_contain_text("Host")
    return page


def test_a_tap_starts_a_game_against_the_chosen_bots(phone, server):
    page = phone()
    set_up(page, "Boom")
    page.get_by_label("Opponent").select_option("Normal bot")
    tap(page, "Done")
    expect(page.locator("[data-play=boom]")).to_contain_text("Against Normal bot")
    page.get_by_role("button", name="Play Boom", exact=True).click()
    expect_game(page, "Boom")
    table = server.call(f"/api/tables/{code_of(page)}")
    assert table["phase"] == "playing"
    assert [seat["bot"] for seat in table["seats"]] == [None, "normal", "normal", "normal"]


def test_a_friend_joins_by_link_and_only_the_host_can_start(host, phone):
    friend = phone(host.get_by_text("http://").inner_text())
    assert friend.evaluate("isSecureContext") is False
    friend.get_by_label("Your name").fill("<b>Ben</b>")
    tap(friend, "Sit down")
    expect(crew(host).nth(1)).to_contain_text("<b>Ben</b>")
    expect(friend.get_by_text("Waiting for Ann")).to_be_visible()
    expect(friend.get_by_role("radio").or_(friend.locator("[data-start]"))).to_have_count(0)

    host.get_by_role("radio", name="Kaboom").click()
    expect(friend.get_by_role("heading", name="Kaboom")).to_be_visible()
    tap(host, "Start Kaboom")
    expect_game(friend, "Kaboom")
    expect(friend).to_have_title("Your turn! · Kaboom · Boomtable")


def test_a_wrong_code_says_so_and_a_sloppy_one_works(host, phone, errors):
    friend = phone()
    type_code(friend, "2222222")
    expect(friend.get_by_role("status")).to_contain_text("no table")
    assert "404" in errors.pop()

    friend.get_by_label("Table code").fill(" ".join(code_of(host).lower()))
    tap(friend, "Join")
    expect(friend.get_by_role("heading", name="Join Ann")).to_be_visible()


def test_a_reload_keeps_the_seat(host):
    host.get_by_role("radio", name="Kaboom").click()
    tap(host, "Start Kaboom")
    expect(host).to_have_title("Your turn! · Kaboom · Boomtable")
    host.reload()
    expect(host).to_have_title("Your turn! · Kaboom · Boomtable")


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(host):
    other = host.context.new_page()
    other.goto(host.url)
    tap(host, "Play here")
    expect(crew(host).first).to_contain_text("Host")
    expect(other.get_by_role("button", name="Play here")).to_be_visible()


def test_house_rules_reach_the_game(host, server):
    host.get_by_role("radio", name="Kaboom").click()
    expect(host.get_by_role("button", name="Start Kaboom")).to_be_visible()
    tap(host, "House rules")
    host.get_by_role("radio", name="Palace", exact=True).click()
    tap(host, "Eights: Skip")
    host.get_by_role("radiogroup", name="Eights").get_by_role("radio", name="Plain").click()
    tap(host, "Done")
    tap(host, "Start Kaboom")
    expect_game(host, "Kaboom")

    rules = server.call(f"/api/tables/{code_of(host)}")["rules"]
    assert rules["sevens"] == "low"
    assert "eights" not in rules
    host.get_by_role("button", name="Rules", exact=True).click()
    expect(host.get_by_role("dialog")).to_contain_text("Sevens: Low.")
    expect(host.get_by_role("dialog").locator("mark").first).to_have_text("Ruling:")


def test_an_impossible_house_rule_is_explained_and_changes_nothing(host, server):
    tap(host, "House rules")
    tap(host, "Copies of 5: less")
    expect(host.get_by_role("alert")).to_contain_text("at least four of each number")
    assert server.call(f"/api/tables/{code_of(host)}")["rules"] == {}


@pytest.mark.parametrize("way_out", ["Done", "Escape", "Back"])
def test_a_number_out_of_range_keeps_the_form_open_and_holds_up_no_other(host, server, way_out):
    close = {
        "Done": lambda: tap(host, "Done"),
        "Escape": lambda: host.keyboard.press("Escape"),
        "Back": host.go_back,
    }[way_out]
    tap(host, "House rules")
    target = host.get_by_role("spinbutton", name="Target")
    target.fill("9999")
    close()
    expect(host.get_by_role("alert")).to_have_text("Target must be a whole number from 15 to 5000.")
    expect(target).to_have_value("9999")

    tap(host, "Copies of 5: more")
    tap(host, "Keep the last good rules")
    in_force = unusual(host)
    expect(in_force).to_contain_text("Deck")
    assert list(server.call(f"/api/tables/{code_of(host)}")["rules"]) == ["deck"]

    tap(host, "House rules")
    target.fill("100")
    close()
    expect(in_force).to_contain_text("Target: 100")
    expect(host.get_by_role("dialog")).to_have_count(0)


def test_the_host_arranges_seats_and_a_leaver_frees_one(host, sit, server):
    friend = sit(code_of(host), "Ben")
    tap(host, "Players")
    tap(host, "Remove seat 4")
    expect(crew(host)).to_have_count(3)
    tap(host, "Add bot")
    expect(crew(friend).nth(2)).to_contain_text("Easy bot")
    host.get_by_role("combobox", name="Seat 3").select_option("Normal bot")
    expect(crew(friend).nth(2)).to_contain_text("Normal bot")
    host.get_by_role("combobox", name="Seat 3").select_option("Mabel")
    expect(crew(friend).nth(2).locator("[data-face=mabel]")).to_be_visible()
    from_more(friend, "Leave")
    expect_home(friend)
    expect(crew(host).nth(1)).to_contain_text("Free seat")


@pytest.mark.long
def test_a_host_who_only_watches_gets_the_result_the_record_and_a_rematch(phone, server):
    page = phone()
    open_for_friends(page)
    tap(page, "Just watch")
    keep_seats(page, 2)
    with sheet(page, "More"):
        page.get_by_role("radio", name="Fast").click()
    expect(unusual(page)).to_contain_text("Bot speed: Fast")
    page.get_by_role("radio", name="Countdown").click()
    expect(page.get_by_role("button", name="Start Countdown")).to_be_visible()
    tap(page, "House rules")
    page.get_by_role("radio", name="One round").click()
    tap(page, "Done")
    tap(page, "Start Countdown")

    result = page.get_by_role("dialog", name="wins!")
    expect(result).to_be_visible(timeout=90_000)
    open_details(page)
    with page.expect_download() as download:
        result.get_by_role("link", name="Save record").click()
    assert json.loads(download.value.path().read_text())["rules"] == {"rounds": 1}

    tap(page, "Rematch")
    expect(page.get_by_role("button", name="Result", exact=True)).to_be_hidden()
    assert server.call(f"/api/tables/{code_of(page)}")["games"] == 2


def test_ending_a_game_takes_a_second_tap_and_keeps_the_table(host):
    tap(host, "Start Boom")
    tap(host, "Menu")
    tap(host, "change game, rules or players")
    expect_game(host, "Boom")
    tap(host, "End the game")
    expect(crew(host).first).to_contain_text("Ann")


def test_a_new_name_and_a_reaction_reach_everyone(sit, server):
    code = server.call("/api/tables", {"game": "boom", "seats": ["human"] * 2})["code"]
    ann, ben = sit(code, "Ann"), sit(code, "Ben")
    with sheet(ben, "Players"):
        tap(ben, "Edit Ben")
        ben.get_by_label("Your name").fill("Benny")
        tap(ben, "Save")
        expect(ben.get_by_role("dialog", name="Name and picture")).to_be_hidden()
    tap(ben, "React")
    tap(ben, "Well played")
    expect(ann.get_by_text("Benny: Well played")).to_be_attached()
    expect(ann.locator(":popover-open").get_by_text("Benny")).to_be_visible()


def test_the_host_arranges_a_table_and_three_on_a_device_bar_the_race(phone, server):
    ann = phone()
    open_for_friends(ann)
    ann.get_by_label("Your name").fill("Ann")
    tap(ann, "Sit down")
    tap(ann, "Players")
    tap(ann, "Seat order")
    ann.get_by_role("button", name="Move Ann down").focus()
    for seat in (2, 3):
        ann.keyboard.press("Enter")
        expect(ann.get_by_text(f"Ann is now in seat {seat}.")).to_be_attached()
    ann.keyboard.press("Escape")
    expect(crew(ann).nth(2)).to_contain_text("Ann")

    tap(ann, "Add a player on this device")
    ann.get_by_label("Their name").fill("Ben")
    tap(ann, "Add player")
    expect(crew(ann).first).to_contain_text("On this device")
    tap(ann, "Add a player on this device")
    expect(ann.get_by_role("dialog").last).to_contain_text("Boom is a race")
    tap(ann, "Switch to Kaboom")
    ann.get_by_label("Their name").fill("Cy")
    tap(ann, "Add player")
    expect(crew(ann).filter(has_text="On this device")).to_have_count(3)
    tap(ann, "Close")
    ann.get_by_role("radio", name="Boom", exact=True).click()
    expect(ann.get_by_role("alert")).to_contain_text("Boom is a race")
    expect(ann.get_by_role("radio", name="Kaboom")).to_be_checked()

    with sheet(ann, "House rules"):
        ann.get_by_role("radio", name="Palace", exact=True).click()
    expect(unusual(ann)).to_have_text("House rules: Palace")
    assert server.call(f"/api/tables/{code_of(ann)}")["game"] == "kaboom"

    from_more(ann, "Show on a TV")
    link = ann.get_by_role("link", name="Open in a new tab")
    expect(link).to_have_attribute("href", f"/tv/{code_of(ann)}")


def test_going_home_keeps_the_seat_and_the_pace_is_remembered(phone, server):
    page = phone()
    page.get_by_role("button", name="Play Boom", exact=True).click()
    tap(page, "Menu")
    first = code_of(page)
    page.get_by_role("radio", name="Paced").click()
    expect(page.get_by_text("Everyone has time to choose")).to_be_visible()
    tap(page, "keep my seat")
    page.get_by_role("button", name="Play Boom", exact=True).click()
    tap(page, "Menu")
    assert code_of(page) != first
    assert server.call(f"/api/tables/{code_of(page)}")["paced"]
    tap(page, "Leave the table")
    page.get_by_role("button", name="Leave", exact=True).click()

    tap(page, "My tables")
    expect(page.get_by_role("button", name="Back to")).to_contain_text(["You, 3 bots"])
    tap(page, "Back to Boom")
    expect(page.get_by_role("button", name="Take a break")).to_be_visible()
    assert code_of(page) == first


@pytest.mark.long
def test_a_lost_connection_is_shown_and_mends_itself(host, server, errors):
    banner = host.get_by_text("Connection lost")
    server.kill()
    try:
        expect(banner).to_be_visible()
    finally:
        server.start()
    expect(banner).to_be_hidden()
    tap(host, "Start Boom")
    expect_game(host, "Boom")
    errors[:] = [error for error in errors if "ERR_CONNECTION" not in error]
