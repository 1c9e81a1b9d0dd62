"""Plays Kaboom by clicking, as a person would."""

import random

from playwright.sync_api import expect

from tests.browser.words import ENGLISH

NAMES = "all => all.map((card) => card.closest('[data-card]').querySelector('.card').ariaLabel)"


def move(page, dice=random, says=ENGLISH):
    """Make one move if the page offers any, and say whether it did."""
    mat = page.locator("section[data-hand]")
    prompt = "".join(mat.locator(".main").all_text_contents())
    if not prompt or says("kaboom-wait", "kaboom-will-it-fit", "kaboom-all-done").match(prompt):
        return False
    table = page.locator("[data-moves]")
    moves = table.get_attribute("data-moves")

    def button(key):
        return mat.get_by_role("button", name=says(key))

    if says("kaboom-ready").match(prompt):
        button("kaboom-suggest").click()
        button("kaboom-ready").click()
        expect(button("kaboom-ready")).to_be_hidden()
    elif says("kaboom-tap-to-flip").match(prompt):
        dice.choice(button("kaboom-flip-slot").all()).click()
    elif (chance := mat.locator("[data-control=chance]")).count() and dice.random() < 0.3:
        chance.click()
    else:
        if says("kaboom-choose-card", "kaboom-choose-to-take").match(prompt):
            _choose_card(mat, dice, says)
        while mat.locator(".main", has_text=says("kaboom-takes-four")).count():
            more = button("kaboom-one-more").and_(mat.locator("[aria-disabled=false]"))
            (more if more.count() else mat.locator("[data-control=card-3]").last).click()
        if ranks := mat.locator("[data-control^=as-]").all():
            dice.choice(ranks).click()
        ready = mat.locator(".main[aria-disabled=false]")
        (ready if ready.count() else mat.locator("[data-control=pickup]")).click(force=True)
    expect(table).not_to_have_attribute("data-moves", moves)
    return True


def _choose_card(mat, dice, says):
    """The lowest ordinary card, but now and then another, lest the pile go round for ever."""
    fitting = mat.locator("[data-card] button:not([aria-disabled])")
    names = fitting.evaluate_all(NAMES)
    ordinary = [at for at, name in enumerate(names) if not says("card-with-mark").match(name)]
    sensible = ordinary and dice.random() < 0.95
    fitting.nth(ordinary[0] if sensible else dice.randrange(len(names))).click(force=True)
