"""The puzzles that ship, and choosing among them. The file is read at the first use."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from pkgutil import get_data
from typing import Literal

import msgspec

from boomtable.protocol.puzzles import RuleSet
from boomtable.puzzles.puzzle import Puzzle
from boomtable.sentences import say
from boomtable.tables.refusal import RefusalError

FILE = "kaboom.json"
DAILIES = 400
"""Only the first so many take turns as the day's, so that adding more changes no day's puzzle."""


class Collection(msgspec.Struct):
    format: Literal[1]
    puzzles: list[Puzzle]


@cache
def shipped() -> list[Puzzle]:
    text = get_data("boomtable.puzzles", FILE) or b""
    return msgspec.json.decode(text, type=Collection).puzzles


def find(wanted: str) -> Puzzle:
    for puzzle in shipped():
        if puzzle.id == wanted:
            return puzzle
    raise RefusalError("no-such-puzzle", say("puzzle-unknown"), 404)


def of_the_day(day: date) -> Puzzle:
    dailies = shipped()[:DAILIES]
    return dailies[day.toordinal() % len(dailies)]


def nearest(rating: float, rules: RuleSet | None, seen: Sequence[str]) -> Puzzle:
    """The nearest in rating of those not seen, or else the one that was seen longest ago."""
    last_seen = {each: at for at, each in enumerate(seen)}
    fitting = [each for each in shipped() if rules in (None, each.rules)]
    return min(fitting, key=lambda each: (last_seen.get(each.id, -1), abs(each.rating - rating)))
