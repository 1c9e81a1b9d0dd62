"""What happened, as everyone at the table saw it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum


class NewsKind(StrEnum):
    """What sort of thing happened. Each game lists its own in a subclass, in its ``kinds.py``."""


class CommonKind(NewsKind):
    """Those that any game can have. All but the first come from a live table."""

    WIN = "win"
    TIMEOUT = "timeout"
    BACK = "back"
    REPETITION = "repetition"
    SEAT = "seat"


@dataclass(slots=True)
class Happening:
    """One public thing that happened, with the one sentence that tells it everywhere.

    ``text`` names seat 2 as ``{2}``. It is in the past tense, so that "You" works as a name.
    ``kind``, ``seat``, ``cards`` and ``amount`` are for whoever draws it or makes a sound.
    """

    kind: NewsKind
    text: str
    seat: int | None = None
    cards: list[str] = field(default_factory=list)
    amount: int = 0

    def sentence(self, names: Sequence[str]) -> str:
        return self.text.format(*names)


NUMBER_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split()


def who(seat: int) -> str:
    return f"{{{seat}}}"


def some(count: int, card: str) -> str:
    """``"a 7"``, ``"an 8"``, ``"three Queens"``."""
    if count == 1:
        return f"{'an' if card[0] in '8A' else 'a'} {card}"
    return f"{NUMBER_WORDS[count]} {card}s"


def counted(count: int, thing: str) -> str:
    """``"1 card"``, ``"17 cards"``."""
    return f"{count} {thing}{'' if count == 1 else 's'}"


def won(seat: int) -> Happening:
    return Happening(CommonKind.WIN, f"{who(seat)} won the game!", seat)
