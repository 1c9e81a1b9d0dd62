"""Plays Kaboom by clicking, as a person would."""

import random
import re

from playwright.sync_api import expect

ORDINARY = re.compile(r"^\w+(, \d.*)?$")
"""A card's name with no special word: "7", or "7, 2 cards"."""


def move(page, dice=random):
    """Make one move if the page offers any, and say whether it did."""
    mat = page.get_by_role("region", name="Your cards")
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
    elif prompts[0].startswith("Pick up"):
        mat.get_by_role("button", name="Pick up").click()
    else:
        if prompts == ["Choose a card"]:
            _choose_card(mat, dice)
        ranks = mat.get_by_role("group", name="Your wild stands for").get_by_role("button").all()
        if ranks:
            dice.choice(ranks).click()
        mat.get_by_role("button", name=re.compile("^Play ")).click()
    expect(table).not_to_have_attribute("data-moves", moves)
    return True


def _choose_card(mat, dice):
    """Mostly the lowest ordinary card, but not always, lest the pile go round for ever."""
    hand = mat.get_by_role("group", name="Cards to play")
    fitting = hand.get_by_role("button", disabled=False).all()
    ordinary = hand.get_by_role("button", disabled=False, name=ORDINARY).all()
    (ordinary[0] if ordinary and dice.random() < 0.85 else dice.choice(fitting)).click()
