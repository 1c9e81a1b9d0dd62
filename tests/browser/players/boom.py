"""Plays Boom by tapping whatever the assist setting lights up."""

from tests.browser.words import ENGLISH

# One look finds the button and its place: in a race, a card may stop fitting at any moment.
LOOK = """(names) => {
    const wanted = [...document.querySelectorAll('main button')].find((button) =>
        button.ariaDisabled !== 'true' && button.ariaPressed !== 'true' &&
        !button.closest('[inert]') && RegExp(names).test(button.ariaLabel ?? button.textContent));
    const box = wanted?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def move(page, says=ENGLISH):
    """Tap if there is anything to tap, and say whether there was. The tap may lose its race."""
    names = says("boom-next-hand", "boom-assist", "boom-slot-playable")
    if place := page.evaluate(LOOK, names.pattern):
        page.mouse.click(*place)
    return bool(place)
