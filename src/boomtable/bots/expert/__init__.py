"""The expert: it tries its moves in many imagined deals that fit its view, and takes the best."""

from collections.abc import Callable
from typing import Any, Final

from boomtable.bots.expert.boom import BoomStudy
from boomtable.bots.expert.countdown import CountdownStudy
from boomtable.bots.expert.kaboom import KaboomStudy
from boomtable.bots.expert.study import Study
from boomtable.games.dice import Dice
from boomtable.games.move import Move
from boomtable.games.view import View

__all__ = ["Study", "study"]

# Each takes its own game's kind of view.
STUDIES: Final[dict[str, Callable[[Any, list[Move], Dice], Study]]] = {
    "boom": BoomStudy,
    "kaboom": KaboomStudy,
    "countdown": CountdownStudy,
}


def study(view: View, legal: list[Move], dice: Dice) -> Study:
    return STUDIES[view.game](view, legal, dice)
