"""The levels, and the one way to ask any of them, or a character, for a move."""

from collections.abc import Callable, Sequence
from typing import Final, Literal, get_args

from boomtable.bots.advice import Advice
from boomtable.bots.cast import CAST, CharacterName
from boomtable.bots.chooser import Chooser, RandomChooser, Searcher, least_tried, out_of_a_circle
from boomtable.bots.expert import study
from boomtable.bots.expert.steps import Steps, finish
from boomtable.bots.habits import Habit
from boomtable.games import BOXES
from boomtable.games.dice import Dice, seeded
from boomtable.games.errors import IllegalMoveError, SetupError, quote, suggest
from boomtable.games.integers import read_seed
from boomtable.games.move import Move
from boomtable.games.parts import Part
from boomtable.games.state import State
from boomtable.games.view import View

Level = Literal["random", "easy", "normal", "expert"]
LEVELS: Final[tuple[Level, ...]] = get_args(Level)
"""Weakest first."""

BotName = Literal[Level, CharacterName]
BOTS: Final[tuple[BotName, ...]] = get_args(BotName)
"""The levels and the characters. Each is taken wherever a level is."""

EASY: Part[Callable[[], Chooser]] = Part("easy bot", "boomtable.bots.{name}:Easy{Name}")
NORMAL: Part[Callable[..., Chooser]] = Part("normal bot", "boomtable.bots.{name}:Normal{Name}")
"""It may be given its own game's kind of habit."""


def find_level(name: str) -> BotName:
    word = str(name).strip().lower()
    for level in BOTS:
        if level == word:
            return level
    raise SetupError("no-such-level", f"There is no bot level {quote(name)}. {suggest(word, BOTS)}")


def searches(level: str, game: str) -> bool:
    """Whether it is too slow for an event loop."""
    habit = _habit_of(level, game)
    return level == "expert" or (habit is not None and habit.effort > 0)


def _habit_of(level: str, game: str) -> Habit | None:
    return CAST[level].habits.get(game) if level in CAST else None


def advise(
    level: str, view: View, legal: Sequence[Move | str], seed: int, *, effort: float = 1.0
) -> Advice:
    """Which of the ``legal`` moves a bot of this level makes from this seat's view.

    The same arguments give the same advice. Once a position has come round again, it chooses among
    the moves that it has tried least. ``effort`` scales how many playouts a search may use.
    """
    moves = [BOXES[view.game].parse(move) if isinstance(move, str) else move for move in legal]
    advice = consult(level, view, moves, read_seed(seed), effort=effort)
    advice.why = str(advice.why)
    return advice


def consult(level: str, view: View, legal: list[Move], seed: int, *, effort: float = 1.0) -> Advice:
    """The same for a table, whose ``why`` stays a ``Sentence`` so that a page can translate it."""
    advice = consulting(level, view, legal, seed, effort)
    return advice if isinstance(advice, Advice) else finish(advice)


def consulting(
    level: str, view: View, legal: list[Move], seed: int, effort: float = 1.0
) -> Advice | Steps[Advice]:
    """A search is handed back to be done in steps. A rule of thumb would only be slowed by them."""
    known = find_level(level)
    if view.seat is None or not legal:
        raise IllegalMoveError("no-move", "This seat has no move now.")
    dice = dice_for(seed, view.moves, view.seat)
    if searches(known, view.game):
        return _searching(known, effort, view, legal, dice)
    return chooser_of(known, view.game).advise(view, legal, dice)


def decide(level: str, game: str, state: State, seat: int, seed: int) -> Advice:
    """What :func:`advise` would give from this seat's view, without the view or the reason."""
    chooser = chooser_of(find_level(level), game)
    move = chooser.choose(state, seat, state.legal(seat), dice_for(seed, state.moves, seat))
    return Advice(move, hold=chooser.hold)


def dice_for(seed: int, moves: int, seat: int) -> Dice:
    """One seed serves for a whole game, though nothing is kept from one move to the next."""
    return seeded(seed, "bot", moves, seat)


def chooser_of(level: BotName, game: str, effort: float = 1.0) -> Chooser:
    if searches(level, game):
        return Searcher(lambda *question: finish(_searching(level, effort, *question)))
    if level == "random":
        return RandomChooser()
    if level == "easy":
        return EASY[game]()
    habit = _habit_of(level, game)
    return NORMAL[game]() if habit is None else NORMAL[game](habit)


def _searching(
    level: BotName, effort: float, view: View, legal: list[Move], dice: Dice
) -> Steps[Advice]:
    def among(moves: list[Move]) -> Steps[Advice]:
        if (habit := _habit_of(level, view.game)) is None:
            return study(view, moves, dice).advising(effort)
        return study(view, moves, dice, habit).advising(effort * habit.effort)

    advice = yield from among(legal)
    tried = getattr(view, "tried", [])  # only a game that can go round has it
    if tried and advice.move not in (fresh := least_tried(legal, tried)):
        return out_of_a_circle((yield from among(fresh)).move)
    return advice
