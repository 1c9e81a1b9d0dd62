"""Seating a bot: one of our levels, or somebody's own, by a name such as ``module:Class(depth=2)``.

The server never comes here, since a name from outside must not choose code to run.
"""

import ast
import importlib
import inspect
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, Protocol

from boomtable.bots.advice import Advice
from boomtable.bots.chooser import Chooser
from boomtable.bots.levels import advise, chooser_of, find_level
from boomtable.games import BOXES
from boomtable.games.errors import BoomtableError, SetupError, quote
from boomtable.games.move import Move
from boomtable.games.view import View

Adviser = Callable[[View, list[Move]], Advice]
MOST_EFFORT = 1000


class Bot(Protocol):
    """Any object with this one method can play. A new one is made for each seat of each game."""

    def choose(self, view: View, legal: list[Move]) -> Move | str | Advice:
        """One of the ``legal`` moves, or its spelling. To wait in a race, an :class:`Advice`."""


class BotError(BoomtableError):
    """Somebody's own bot raised an error, or chose a move that it may not make."""


def find_bot(name: str) -> str:
    """The name as it should be spelled, or :class:`SetupError` if there is no such bot."""
    head, arguments = _read(name)
    if ":" in head:
        check_maker(head, _find_maker(head), arguments)
    else:
        head = find_level(head)
        _check_effort(head, arguments)
    return head + spell_arguments(arguments)


def level_of(name: str) -> str | None:
    """Nothing, for somebody's own bot."""
    head = name.partition("(")[0]
    return None if ":" in head else head


def chooser_for(name: str, game: str) -> Chooser:
    """One of our bots, to be handed the real state. Somebody's own never is."""
    head, arguments = _read(name)
    return chooser_of(find_level(head), game, **arguments)


def seat_bot(name: str, seed: int) -> Adviser:
    make = own_maker(name)
    if make is None:
        head, arguments = _read(name)
        return lambda view, legal: advise(head, view, legal, seed, **arguments)
    return partial(_own_advice, name, make_own_bot(name, make))


def own_maker(name: str) -> Callable[[], Bot] | None:
    """What makes somebody's own bot. Nothing, for one of ours."""
    head, arguments = _read(name)
    return partial(_find_maker(head), **arguments) if ":" in head else None


def make_own_bot(name: str, make: Callable[[], Bot]) -> Bot:
    try:
        return make()
    except Exception as error:
        raise BotError("bot-raised", f"The bot {name} could not be made: {error!r}.") from error


def ask_own_bot(name: str, bot: Bot, view: View, legal: list[Move]) -> Move | Advice:
    """A legal move, or advice to make one. Anything else raises :class:`BotError`."""
    game = view.game  # before the bot can change it
    try:
        chosen = bot.choose(view, legal.copy())
    except Exception as error:
        raise BotError("bot-raised", f"The bot {name} raised {error!r}.") from error
    if isinstance(chosen, Move) and chosen in legal:
        return chosen
    box, why, hold = BOXES[game], "", False
    if isinstance(chosen, Advice):
        why, hold, chosen = str(chosen.why), bool(chosen.hold) and box.race, chosen.move
    try:
        move = box.parse(str(chosen))
    except BoomtableError:
        move = None
    if move is None or move not in legal:
        raise BotError("bot-illegal", f"The bot {name} chose {quote(chosen)}, which is not legal.")
    return Advice(move, why, hold)


def check_maker(name: str, make: object, arguments: dict[str, Any]) -> None:
    """Refuse what plainly could not make a bot."""
    if not callable(make) or (isinstance(make, type) and not hasattr(make, "choose")):
        sentence = (
            f"{name} must be a class with choose(self, view, legal), or a function that makes one."
        )
        raise SetupError("no-such-bot", sentence)
    try:
        inspect.signature(make).bind(**arguments)
    except TypeError as error:
        raise SetupError("no-such-bot", f"The bot {name} cannot be made: {error}.") from None
    except ValueError:
        pass  # it is compiled, and has no signature to check


def spell_arguments(arguments: dict[str, Any]) -> str:
    spelled = ", ".join(f"{key}={value!r}" for key, value in arguments.items())
    return f"({spelled})" if spelled else ""


@lru_cache(256)
def _read(name: str) -> tuple[str, dict[str, Any]]:
    head, bracket, rest = name.strip().partition("(")
    if not bracket:
        return head, {}
    try:
        call = ast.parse(f"bot({rest}", mode="eval").body
        if isinstance(call, ast.Call) and not call.args and all(it.arg for it in call.keywords):
            return head.strip(), {str(it.arg): _literal(it.value) for it in call.keywords}
    except (SyntaxError, ValueError, TypeError, RecursionError):
        pass
    sentence = f"Give a bot's arguments by name, as in expert(effort=0.5), not {quote(name)}."
    raise SetupError("no-such-bot", sentence)


def _literal(node: ast.expr) -> object:
    """A bare word is text, since a shell eats quotes."""
    return node.id if isinstance(node, ast.Name) else ast.literal_eval(node)


def _check_effort(level: str, arguments: dict[str, Any]) -> None:
    if arguments and (level != "expert" or arguments.keys() != {"effort"}):
        sentence = "Of our bots only the expert takes an argument, as in expert(effort=0.5)."
        raise SetupError("no-such-bot", sentence)
    effort = arguments.get("effort", 1)
    if type(effort) not in (int, float) or not 0 <= effort <= MOST_EFFORT:
        sentence = f"The expert's effort is a number from 0 to {MOST_EFFORT}, not {quote(effort)}."
        raise SetupError("no-such-bot", sentence)


def _find_maker(name: str) -> Callable[..., Bot]:
    module, _, attribute = name.partition(":")
    try:
        found: Callable[..., Bot] = getattr(importlib.import_module(module), attribute)
    except Exception as error:
        raise SetupError("no-such-bot", f"The bot {name} cannot be loaded: {error}.") from error
    return found


def _own_advice(name: str, bot: Bot, view: View, legal: list[Move]) -> Advice:
    answer = ask_own_bot(name, bot, view, legal)
    advice = Advice(answer) if isinstance(answer, Move) else answer
    advice.why = advice.why or f"{name} chose it."
    return advice
