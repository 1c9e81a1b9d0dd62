"""Boom, Kaboom and Countdown: three family card games.

The names here, and those that ``bots``, ``lab`` and ``rl`` export, are the library. Other modules
are the program's own, and may change.
"""

from importlib import import_module
from types import ModuleType

from boomtable.game import Game
from boomtable.games.errors import BoomtableError, IllegalMoveError, SetupError, UnreadableMoveError
from boomtable.games.move import Move
from boomtable.games.view import View
from boomtable.new import imagine, new_game, resume
from boomtable.record import Record, RecordError

__all__ = [
    "BoomtableError",
    "Game",
    "IllegalMoveError",
    "Move",
    "Record",
    "RecordError",
    "SetupError",
    "UnreadableMoveError",
    "View",
    "imagine",
    "new_game",
    "resume",
]


def __getattr__(name: str) -> ModuleType:
    """The larger parts load when first used, so that importing is quick."""
    if name in ("bots", "lab", "rl"):
        return import_module(f"boomtable.{name}")
    raise AttributeError(f"module 'boomtable' has no attribute {name!r}")
