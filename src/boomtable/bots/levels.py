"""The levels, and the one way to ask any of them for a move."""

from typing import Final

from boomtable.bots.advice import Advice
from boomtable.games.dice import seeded
from boomtable.games.errors import SetupError, quote, suggest
from boomtable.games.move import Move
from boomtable.games.view import View

LEVELS: Final = ("random", "easy", "normal")
"""Weakest first."""


def find_level(name: str) -> str:
    word = str(name).strip().lower()
    if word not in LEVELS:
        raise SetupError(
            "no-such-level", f"There is no bot level {quote(name)}. {suggest(word, LEVELS)}"
        )
    return word


def advise(level: str, view: View, legal: list[Move], seed: int) -> Advice:
    dice = seeded(seed, "bot", view.moves, view.seat or 0)
    return Advice(legal[dice.below(len(legal))], "This move was picked at random.")
