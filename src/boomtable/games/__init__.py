"""The rules. Standard library only, with no I/O, clock or global randomness."""

from boomtable.games.boom import BOOM
from boomtable.games.box import Box
from boomtable.games.countdown import COUNTDOWN
from boomtable.games.errors import SetupError, quote, suggest
from boomtable.games.kaboom import KABOOM

BOXES = {box.name: box for box in (BOOM, KABOOM, COUNTDOWN)}


def find_box(name: str) -> Box:
    word = str(name).strip().lower()
    if word not in BOXES:
        raise SetupError("no-such-game", f"There is no game {quote(name)}. {suggest(word, BOXES)}")
    return BOXES[word]
