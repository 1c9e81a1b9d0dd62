"""The levels, and the one way to ask any of them for a move."""

from collections import Counter
from collections.abc import Callable
from typing import Any, Final, Literal, get_args

from boomtable.bots.advice import Advice
from boomtable.bots.expert import study
from boomtable.games.dice import Dice, seeded
from boomtable.games.errors import IllegalMoveError, SetupError, quote, suggest
from boomtable.games.move import Move
from boomtable.games.parts import Part
from boomtable.games.view import View
from boomtable.sentences import say

Level = Literal["random", "easy", "normal", "expert"]
LEVELS: Final[tuple[Level, ...]] = get_args(Level)
"""Weakest first."""

RuleOfThumb = Callable[[Any, list[Move], Dice], Advice]
"""It takes its own game's kind of view."""

EASY: Part[RuleOfThumb] = Part("easy bot", "boomtable.bots.{name}:easy")
NORMAL: Part[RuleOfThumb] = Part("normal bot", "boomtable.bots.{name}:normal")


def find_level(name: str) -> Level:
    word = str(name).strip().lower()
    for level in LEVELS:
        if level == word:
            return level
    raise SetupError(
        "no-such-level", f"There is no bot level {quote(name)}. {suggest(word, LEVELS)}"
    )


def advise(level: str, view: View, legal: list[Move], seed: int, *, effort: float = 1.0) -> Advice:
    """Which of the ``legal`` moves a bot of this level makes from this seat's view.

    The same arguments give the same advice. Once a position has come round again, it chooses among
    the moves that it has tried least. ``effort`` scales how many playouts the expert may use.
    """
    advice = consult(level, view, legal, seed, effort=effort)
    advice.why = str(advice.why)
    return advice


def consult(level: str, view: View, legal: list[Move], seed: int, *, effort: float = 1.0) -> Advice:
    """The same for a table, whose ``why`` stays a ``Sentence`` so that a page can translate it."""
    known = find_level(level)
    if view.seat is None or not legal:
        raise IllegalMoveError("no-move", "This seat has no move now.")
    dice = seeded(seed, "bot", view.moves, view.seat)
    advice = _choose(known, view, legal, dice, effort)
    if tried := Counter(getattr(view, "tried", ())):  # only a game that can go round has it
        fewest = min(tried[move.text] for move in legal)
        if tried[advice.move.text] > fewest:
            fresh = [move for move in legal if tried[move.text] == fewest]
            return Advice(_choose(known, view, fresh, dice, effort).move, say("why-circle"))
    return advice


def _choose(level: Level, view: View, legal: list[Move], dice: Dice, effort: float) -> Advice:
    match level:
        case "random":
            return Advice(legal[dice.below(len(legal))], say("why-random"))
        case "easy":
            return EASY[view.game](view, legal, dice)
        case "normal":
            return NORMAL[view.game](view, legal, dice)
        case "expert":
            return study(view, legal, dice).advise(effort)
