"""The rules. Standard library only, with no I/O, clock or global randomness."""

from boomtable.games.box import RULES, Box
from boomtable.games.errors import SetupError, quote, suggest
from boomtable.sentences import say

NAMES = ("boom", "kaboom", "countdown")
"""The one list of games, in the order in which they are offered."""

BOXES = {name: RULES[name] for name in NAMES}


def find_box(name: str) -> Box:
    word = str(name).strip().lower()
    if word not in BOXES:
        raise SetupError(
            "no-such-game",
            say("refusal-no-such-game", value=quote(name), advice=suggest(word, BOXES)),
        )
    return BOXES[word]
