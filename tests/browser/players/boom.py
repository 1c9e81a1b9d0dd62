"""Plays Boom by tapping whatever the assist setting lights up."""

import re

from playwright.sync_api import TimeoutError as Gone


def move(page):
    """Make one tap if there is one to make, and say whether there was."""
    for button in (
        page.get_by_role("button", name="Next hand"),
        page.get_by_role("button", name="Assist", pressed=False),
        page.get_by_role("button", name=re.compile("playable$"), disabled=False).first,
    ):
        if button.count():
            try:
                # In a race the card may stop fitting at any moment, so there is no time to wait.
                button.click(force=True, timeout=500)
            except Gone:
                return False
            return True
    return False
