"""What a seat sees of Boom. Never who else can move: that would show their hands."""

from dataclasses import dataclass
from typing import Literal

from boomtable.games.boom.house import BoomRules
from boomtable.games.view import View


@dataclass(slots=True)
class BoomView(View):
    game: Literal["boom"]
    rules: BoomRules
    deals: int
    """Which hand this is, from 1."""
    count: int
    """1 to 5, or 0 while there is no pile."""
    sheltered: bool
    paused_by: int | None
    wanted: list[int]
    """The numbers that fit the count now."""
    pile: list[str]
    """Played since the last Boom, top last."""
    gone: list[str]
    """Taken in tricks this hand."""
    reserve_sizes: list[int]
    tucked: list[list[str]]
    """Cards shown at the opening that are still at the bottom of each reserve, top first."""
    dead_hands: list[list[str]] | None
    """Between a dead hand and the next deal: everyone's cards, as proof."""
