"""The levels, and the one way to ask any of them for a move."""

from collections.abc import Callable
from typing import Any, Final

from boomtable.bots import boom, countdown, kaboom
from boomtable.bots.advice import Advice
from boomtable.bots.expert import study
from boomtable.games.dice import Dice, seeded
from boomtable.games.errors import IllegalMoveError, SetupError, quote, suggest
from boomtable.games.move import Move
from boomtable.games.view import View

LEVELS: Final = ("random", "easy", "normal", "expert")
"""Weakest first."""

# Each takes its own game's kind of view.
RULES_OF_THUMB: Final[dict[str, dict[str, Callable[[Any, list[Move], Dice], Advice]]]] = {
    "boom": {"easy": boom.easy, "normal": boom.normal},
    "kaboom": {"easy": kaboom.easy, "normal": kaboom.normal},
    "countdown": {"easy": countdown.easy, "normal": countdown.normal},
}


def find_level(name: str) -> str:
    word = str(name).strip().lower()
    if word not in LEVELS:
        raise SetupError(
            "no-such-level", f"There is no bot level {quote(name)}. {suggest(word, LEVELS)}"
        )
    return word


def advise(level: str, view: View, legal: list[Move], seed: int, *, effort: float = 1.0) -> Advice:
    """Which of the ``legal`` moves a bot of this level makes from this seat's view.

    The same arguments give the same advice. The seed is mixed with the number of moves so far, so
    a position that comes round again may be played differently. ``effort`` scales how many
    playouts the expert may use.
    """
    level = find_level(level)
    if view.seat is None or not legal:
        raise IllegalMoveError("no-move", "This seat has no move now.")
    dice = seeded(seed, "bot", view.moves, view.seat)
    if level == "random":
        return Advice(legal[dice.below(len(legal))], "This move was picked at random.")
    if level == "expert":
        return study(view, legal, dice).advise(effort)
    return RULES_OF_THUMB[view.game][level](view, legal, dice)
