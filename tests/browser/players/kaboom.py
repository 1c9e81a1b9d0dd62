"""Plays Kaboom by tapping, as a person would."""

import random

from playwright.sync_api import expect

from tests.browser.players.fingers import by_script
from tests.browser.words import ENGLISH

MAT = "section[data-hand]"
FITTING = "[data-card] button:not([aria-disabled])"
# All that a choice depends on, in one look. Buttons are given by their data-control.
LOOK = """([mat, fitting]) => {
    const all = (selector) => [...document.querySelectorAll(`${mat} ${selector}`)];
    const controls = (selector) => all(selector).map((button) => button.dataset.control);
    return {
        prompt: all('.main').map((button) => button.textContent).join(''),
        moves: document.querySelector('[data-moves]')?.dataset.moves,
        slots: controls('[data-control^=flip-]'),
        chance: controls('[data-control=chance]'),
        ranks: controls('[data-control^=as-]'),
        cards: controls(fitting),
        names: all(fitting).map((it) => it.closest('[data-card]').querySelector('.card').ariaLabel),
    };
}"""
SUGGEST = "button:has(+ [data-control=ready])"
ONE_MORE = ".round + .round[aria-disabled=false]"
PLAY_OR_PICK_UP = ":is(.main[aria-disabled=false], [data-control=pickup])"


def move(page, dice=random, says=ENGLISH, press=by_script):
    """Make one move if the page offers any, and say whether it did."""

    def look():
        return page.evaluate(LOOK, [MAT, FITTING])

    def tap(*selectors):
        press(page, [f"{MAT} {selector}" for selector in selectors])

    seen = look()
    prompt, moves = seen["prompt"], seen["moves"]
    if not prompt or says("kaboom-wait", "kaboom-will-it-fit", "kaboom-all-done").match(prompt):
        return False

    if says("kaboom-ready").match(prompt):
        tap(SUGGEST, _named("ready"))
        expect(page.locator(_named("ready"))).to_be_hidden()
    elif says("kaboom-tap-to-flip").match(prompt):
        tap(_named(dice.choice(seen["slots"])))
    elif seen["chance"] and dice.random() < 0.3:
        tap(_named("chance"))
    else:
        if says("kaboom-choose-card", "kaboom-choose-to-take").match(prompt):
            tap(FITTING + _named(_choose_card(seen, dice, says)))
            seen = look()
        while says("kaboom-takes-four").match(seen["prompt"]):
            tap(ONE_MORE if page.locator(f"{MAT} {ONE_MORE}").count() else _named("card-3"))
            seen = look()
        if seen["ranks"]:
            tap(_named(dice.choice(seen["ranks"])))
        tap(PLAY_OR_PICK_UP)
    expect(page.locator("[data-moves]")).not_to_have_attribute("data-moves", moves)
    return True


def _named(control):
    return f'[data-control="{control}"]'


def _choose_card(seen, dice, says):
    """The lowest ordinary card, but now and then another, lest the pile go round for ever."""
    names = seen["names"]
    ordinary = [at for at, name in enumerate(names) if not says("card-with-mark").match(name)]
    sensible = ordinary and dice.random() < 0.95
    return seen["cards"][ordinary[0] if sensible else dice.randrange(len(names))]
