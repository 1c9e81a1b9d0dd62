"""Finding things on a page, as many tests do."""

from playwright.sync_api import expect


def tap(page, name):
    page.get_by_role("button", name=name).click()


def choose(page, setting, option):
    page.get_by_role("radiogroup", name=setting).get_by_role("radio", name=option).click()


def code_of(page):
    return page.url.rpartition("/")[2]


def expect_game(page, title):
    expect(page.get_by_role("heading", name=title, exact=True, level=1)).to_be_attached()


def crew(page):
    return page.get_by_role("list", name="Crew").get_by_role("listitem")
