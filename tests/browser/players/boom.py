"""Plays Boom by tapping whatever the assist setting lights up."""

# One look finds the button and its place: in a race, a card may stop fitting at any moment.
LOOK = """() => {
    const wanted = [...document.querySelectorAll('main button')].find((button) =>
        button.ariaDisabled !== 'true' && button.ariaPressed !== 'true' &&
        !button.closest('[inert]') &&
        /(Next hand|Assist|playable)$/.test(button.ariaLabel ?? button.textContent.trim()));
    const box = wanted?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def move(page):
    """Tap if there is anything to tap, and say whether there was. The tap may lose its race."""
    if place := page.evaluate(LOOK):
        page.mouse.click(*place)
    return bool(place)
