"""Boom, Kaboom and Countdown: three family card games.

The names in ``__all__``, here and in ``bots``, ``lab`` and ``rl``, are the library. Every other
module is internal, and may change.
"""

from importlib import import_module
from typing import Any

from boomtable.game import Game
from boomtable.games import BOXES as _BOXES
from boomtable.games.boom.view import BoomView
from boomtable.games.countdown.view import CountdownView
from boomtable.games.errors import BoomtableError, IllegalMoveError, SetupError, UnreadableMoveError
from boomtable.games.kaboom.view import KaboomView
from boomtable.games.move import Move
from boomtable.games.view import View
from boomtable.new import imagine, new_game, resume
from boomtable.record import Moved, Record, RecordError, Shuffled

__all__ = [
    "BoomView",
    "BoomtableError",
    "CountdownView",
    "Game",
    "IllegalMoveError",
    "KaboomView",
    "Move",
    "Moved",
    "Record",
    "RecordError",
    "SetupError",
    "Shuffled",
    "UnreadableMoveError",
    "View",
    "imagine",
    "new_game",
    "resume",
]


def __getattr__(name: str) -> Any:
    """The larger parts load when first used, so that importing is quick.

    Any game's view is found by its name. Those in ``__all__`` are also imported, for type checkers.
    """
    if name in ("bots", "lab", "rl"):
        return import_module(f"boomtable.{name}")
    for box in _BOXES.values():
        if box.view.__name__ == name:
            return box.view
    raise AttributeError(f"module 'boomtable' has no attribute {name!r}")
