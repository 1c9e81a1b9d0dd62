"""The rules. Standard library only, with no I/O, clock or global randomness."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from boomtable.games.errors import SetupError, quote, suggest
from boomtable.games.parts import Part
from boomtable.sentences import say

if TYPE_CHECKING:
    from boomtable.games.box import Box

NAMES = ("boom", "kaboom", "countdown")
"""The one list of games, in the order in which they are offered."""

RULES: "Part[Box]" = Part("rules", "boomtable.games.{name}:{NAME}")


class _Boxes(Mapping[str, "Box"]):
    """Each game's box by its name. A game is imported when its box is first asked for."""

    def __getitem__(self, name: str) -> "Box":
        if name not in NAMES:
            raise KeyError(name)
        return RULES[name]

    def __contains__(self, name: object) -> bool:
        return name in NAMES

    def __iter__(self) -> Iterator[str]:
        return iter(NAMES)

    def __len__(self) -> int:
        return len(NAMES)


BOXES: Mapping[str, "Box"] = _Boxes()


def find_box(name: str) -> "Box":
    word = str(name).strip().lower()
    if word not in NAMES:
        raise SetupError(
            "no-such-game",
            say("refusal-no-such-game", value=quote(name), advice=suggest(word, NAMES)),
        )
    return BOXES[word]
