"""Boom, Kaboom and Countdown: three family card games.

The names in ``__all__``, here and in ``bots``, ``lab`` and ``rl``, are the library. Every other
module is internal, and may change.
"""

from importlib import import_module

# Importing the package imports nothing else, not even typing, so that a program or a command pays
# only for the parts that it uses. Type checkers know this constant by its name.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from boomtable.game import Game
    from boomtable.games.boom.view import BoomView
    from boomtable.games.countdown.view import CountdownView
    from boomtable.games.errors import (
        BoomtableError,
        IllegalMoveError,
        SetupError,
        UnreadableMoveError,
    )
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

_PARTS = ("bots", "game", "lab", "rl")
_HOMES = ("games.errors", "games.move", "games.view", "record", "game", "new")  # lightest first


def __getattr__(name: str) -> "Any":
    """Each name is imported when it is first used."""
    if name in _PARTS:
        return import_module(f"boomtable.{name}")
    for home in _homes_of(name):
        if found := getattr(import_module(f"boomtable.{home}"), name, None):
            globals()[name] = found
            return found
    raise AttributeError(f"module 'boomtable' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def _homes_of(name: str) -> tuple[str, ...]:
    """Any game's view is found by its name, so a new game need not be listed here."""
    if name.endswith("View"):
        game = name.removesuffix("View").lower()
        if game in import_module("boomtable.games").NAMES:
            return (f"games.{game}.view",)
    return _HOMES if name in __all__ else ()
