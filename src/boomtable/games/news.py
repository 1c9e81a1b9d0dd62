"""What happened, as everyone at the table saw it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from boomtable.sentences import say


class NewsKind(StrEnum):
    """What sort of thing happened. Each game lists its own in a subclass, in its ``kinds.py``."""


class CommonKind(NewsKind):
    """Those that any game can have. All but the first come from a live table."""

    WIN = "win"
    TIMEOUT = "timeout"
    BACK = "back"
    REPETITION = "repetition"
    STOPPED = "stopped"
    SEAT = "seat"


@dataclass(slots=True)
class Happening:
    """One public thing that happened, with the one sentence that tells it everywhere.

    ``text`` names seat 2 as ``{2}``. It is in the past tense, so the reader's can be "You".
    ``kind``, ``seat``, ``cards`` and ``amount`` are for whoever draws it or makes a sound.
    """

    kind: NewsKind
    text: str
    seat: int | None = None
    cards: list[str] = field(default_factory=list)
    amount: int = 0

    def sentence(self, names: Sequence[str]) -> str:
        return str(self.text).format(*names)


def who(seat: int) -> str:
    """What stands for a player in a sentence, until their name is known."""
    return f"{{{seat}}}"


SEATS = {who(seat): seat for seat in range(10)}
"""The way back from :func:`who`."""


def did(kind: NewsKind, key: str, seat: int) -> Happening:
    """News that names one player, and nothing else."""
    return Happening(kind, say(key, name=who(seat)), seat)


def won(seat: int) -> Happening:
    return did(CommonKind.WIN, "news-win", seat)
