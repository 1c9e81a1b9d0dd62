"""Plays Kaboom by clicking, as a person would."""

import random
import re

from playwright.sync_api import expect

ORDINARY = re.compile(r"^(\d+|Jack|Queen|King|Ace)(, \d.*)?$")
"""A card's name with no special word: "7", or "7, 2 cards"."""


def move(page, dice=random):
    """Make one move if the page offers any, and say whether it did."""
    mat = page.locator("[aria-label='Your cards']")
    prompts = mat.locator(".main").all_inner_texts()
    if prompts in ([], ["Wait for your turn"], ["Will it fit?"], ["All done"]):
        return False
    table = page.locator("[data-moves]")
    moves = table.get_attribute("data-moves")

    if prompts == ["Ready"]:
        mat.get_by_role("button", name="Suggest").click()
        mat.get_by_role("button", name="Ready").click()
        expect(mat.get_by_role("button", name="Ready")).to_be_hidden()
    elif prompts == ["Tap a card to flip it"]:
        dice.choice(mat.get_by_role("button", name="Flip face-down").all()).click()
    elif (chance := mat.locator("[data-control=chance]")).count() and dice.random() < 0.3:
        chance.click()
    else:
        if prompts[0].startswith("Choose a card"):
            _choose_card(mat, dice)
        while mat.locator(".main", has_text="It takes four").count():
            more = mat.locator("[aria-label='One more'][aria-disabled=false]")
            (more if more.count() else mat.get_by_role("button", name="3, Wild").last).click()
        if ranks := mat.locator("[aria-label^='As a']").all():
            dice.choice(ranks).click()
        ready = mat.locator(".main[aria-disabled=false]")
        (ready if ready.count() else mat.locator("[data-control=pickup]")).click(force=True)
    expect(table).not_to_have_attribute("data-moves", moves)
    return True


def _choose_card(mat, dice):
    """The lowest ordinary card, but now and then another, lest the pile go round for ever."""
    fitting = mat.locator("[data-card] button:not([aria-disabled])")
    names = fitting.evaluate_all("all => all.map(card => card.ariaLabel)")
    ordinary = [at for at, name in enumerate(names) if ORDINARY.match(name)]
    sensible = ordinary and dice.random() < 0.95
    fitting.nth(ordinary[0] if sensible else dice.randrange(len(names))).click(force=True)
