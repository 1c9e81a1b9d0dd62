"""Seating a bot by name: one of our levels, or somebody's own as ``module:Class``.

The server never comes here, since a name from outside must not choose code to run.
"""

import importlib
from collections.abc import Callable
from typing import Protocol

from boomtable.bots.advice import Advice
from boomtable.bots.levels import advise, find_level
from boomtable.games import BOXES
from boomtable.games.errors import BoomtableError, SetupError, quote
from boomtable.games.move import Move
from boomtable.games.view import View

Adviser = Callable[[View, list[Move]], Advice]


class Bot(Protocol):
    """Any object with this one method can play. A new one is made for each seat of each game."""

    def choose(self, view: View, legal: list[Move]) -> Move | str:
        """One of the ``legal`` moves, or its spelling."""


class BotError(BoomtableError):
    """Somebody's own bot raised an error, or chose a move that it may not make."""


def find_bot(name: str) -> str:
    """The name as it should be spelled, or :class:`SetupError` if there is no such bot."""
    if ":" not in name:
        return find_level(name)
    _find_class(name.strip())
    return name.strip()


def seat_bot(name: str, seed: int) -> Adviser:
    if ":" not in name:
        return lambda view, legal: advise(name, view, legal, seed)
    make = _find_class(name)
    try:
        bot = make()
    except Exception as error:
        raise BotError("bot-raised", f"The bot {name} could not be made: {error!r}.") from error
    return lambda view, legal: _ask(name, bot, view, legal)


def _find_class(name: str) -> Callable[[], Bot]:
    module, _, attribute = name.partition(":")
    try:
        found: Callable[[], Bot] = getattr(importlib.import_module(module), attribute)
    except Exception as error:
        raise SetupError("no-such-bot", f"The bot {name} cannot be loaded: {error}.") from error
    if not (callable(found) and hasattr(found, "choose")):
        raise SetupError("no-such-bot", f"{name} must be a class with choose(self, view, legal).")
    return found


def _ask(name: str, bot: Bot, view: View, legal: list[Move]) -> Advice:
    box = BOXES[view.game]
    try:
        chosen = bot.choose(view, legal.copy())
    except Exception as error:
        raise BotError("bot-raised", f"The bot {name} raised {error!r}.") from error
    try:
        move = box.parse(str(chosen))
    except BoomtableError:
        move = None
    if move is None or move not in legal:
        raise BotError("bot-illegal", f"The bot {name} chose {quote(chosen)}, which is not legal.")
    return Advice(move, f"{name} chose it.")
