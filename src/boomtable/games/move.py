"""What every game's moves have in common."""

from itertools import count
from typing import Final

from boomtable.games.errors import UnreadableMoveError, quote
from boomtable.games.move_parts import MoveParts

_SERIALS: Final = count()


class Move:
    """A move. ``str(move)`` is its one spelling, which parses back to the same object.

    Each game makes all its moves once, so they compare by identity and cost nothing to offer.
    """

    text: str

    def __init__(self, text: str) -> None:
        self.text = text
        # Indexes a list, which is quicker than a dict of moves. It holds for this process only.
        self.serial: int = next(_SERIALS)

    def parts(self) -> MoveParts:
        return MoveParts(self.text, self.text, [])

    def sets_up(self) -> bool:
        """Whether it only arranges a player's cards before play, so a table may suggest it."""
        return False

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"


def unreadable(text: str, title: str, examples: str) -> UnreadableMoveError:
    return UnreadableMoveError(
        "unreadable", f"{quote(text)} is not a move in {title}. Moves look like {examples}."
    )
