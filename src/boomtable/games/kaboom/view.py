"""What a seat sees of Kaboom. Nobody sees a face-down card, not even its owner."""

from dataclasses import dataclass, field
from typing import Literal

from boomtable.games.kaboom.house import KaboomRules
from boomtable.games.view import View

Asks = Literal["any", "another", "lower", "higher"]


@dataclass(slots=True)
class KaboomView(View):
    game: Literal["kaboom"]
    rules: KaboomRules
    swapping: list[int]
    """The seats that are not ready yet."""
    turn: int | None
    """Nobody's during the swap and once it is over."""
    out: list[int]
    """The seats that have no cards left, first out first."""
    face_up: list[list[str]]
    face_down: list[list[int]]
    """The slots, from 1 to 3, that still hold a card."""
    draw_size: int
    pile: list[str]
    """Top last."""
    top: str | None
    """The rank to answer: what a wild 3 stands for, or what lies under mirrors."""
    demand: str
    """What the pile asks for, as in "9 or higher"."""
    run_rank: str | None
    run: int
    """How many cards on top of the pile count as ``run_rank``. Four clear it."""
    flipped_wild: bool
    """Whether the player to move has turned over a wild 3 and must now name its rank."""
    gone: list[str]
    """Cleared out of the game."""
    direction: int = 1
    """1 while play goes left, to the next seat, and -1 while it is reversed."""
    powers: dict[str, str] = field(default_factory=dict)
    """For each card that is not plain: ``wild``, ``mirror``, ``reset``, ``low``, ``skip``,
    ``reverse``, ``mirror-reverse``, ``clear`` or ``clear-in-order``."""
    asks: Asks = "any"
    """The demand as a word, to go with ``top``."""
    repeats: int = 0
    """How often play has come back to one position, since a card was last drawn, was cleared or
    left the table. A live table ends the game at the fourth return."""
    tried: list[str] = field(default_factory=list)
    """If it has: the moves that the player to move has made in that time, from the same hand."""
