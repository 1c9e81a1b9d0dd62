"""The page of the deal of the day."""

import json

from playwright.sync_api import expect

from tests.browser.pages import tap


def test_an_open_page_follows_the_date(phone):
    page = phone(
        "/daily", timezone_id="UTC", prepare=lambda it: it.clock.install(time="2030-01-31T23:50Z")
    )
    kaboom = page.get_by_role("region", name="Kaboom")
    expect(kaboom).to_contain_text("January 31")
    page.clock.fast_forward("15:00")
    expect(kaboom).to_contain_text("February 1")


def test_a_result_is_copied_and_leads_to_its_own_day(phone, audit):
    outcome = {"won": True, "score": 1, "moves": 30}
    days = json.dumps({"2020-05-04": {"kaboom": {"outcome": outcome, "expert": outcome}}})
    page = phone(script="navigator.share = async () => {}")
    page.evaluate("(days) => (localStorage['boomtable.daily.v1'] = days)", days)
    page.goto("/daily?date=2020-05-04")
    tap(page, "Copy")
    link = page.get_by_text("/daily?date=2020-05-04").inner_text()
    audit(page, "daily-copied")
    friend = phone(link)
    expect(friend.get_by_role("region", name="Kaboom")).to_contain_text("May 4")
    friend.goto("/daily?date=2020-02-30")
    expect(friend.get_by_text("a day that has no deal").first).to_be_visible()


def test_a_deal_that_was_given_up_offers_no_way_on(phone):
    page = phone("/daily")
    tap(page, "Play Kaboom")
    tap(page, "Menu")
    tap(page, "End the game")
    tap(page, "End the game")
    expect(page.get_by_role("button", name="Start Kaboom")).to_be_visible()
    page.goto("/daily")
    expect(page.get_by_role("region", name="Kaboom")).to_contain_text("there is only one try")
    expect(page.get_by_role("button", name="Go on")).to_have_count(0)
