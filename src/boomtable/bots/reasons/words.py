"""Lists of cards, and shares of them, in words."""

from collections import Counter
from collections.abc import Iterable

from boomtable.games.errors import either
from boomtable.games.news import NUMBER_WORDS, some


def listed(names: Iterable[str]) -> str:
    """``"a 4 and two 5s"``."""
    return either([some(count, name) for name, count in Counter(names).items()], "and")


def own(count: int, name: str) -> str:
    """``"your 7"``, ``"your two 7s"``."""
    return f"your {name}" if count == 1 else f"your {NUMBER_WORDS[count]} {name}s"


def of_the_unseen(count: int, unseen: list[int]) -> str:
    return f"{count} of the {sum(unseen)} cards that you have not seen"
