"""Reading what a batch is handed, or saying what is wrong with it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from boomtable.games.errors import IllegalMoveError, SetupError, quote
from boomtable.games.integers import whole

Seeds = int | Sequence[int | None] | None


def read_seeds(seed: Any, count: int) -> Sequence[int | None]:
    """One for each game, by Gymnasium's rule."""
    if seed is None:
        return [None] * count
    if _is_whole(seed):
        return range(int(seed), int(seed) + count)
    seeds = _listed(seed)
    if seeds is None or len(seeds) != count or not all(it is None or _is_whole(it) for it in seeds):
        sentence = f"A seed is a whole number, or a list of {count} of them, not {quote(seed)}."
        raise SetupError("bad-seed", sentence)
    return [None if each is None else int(each) for each in seeds]


def read_actions(actions: Any, count: int) -> list[int]:
    if type(actions) is np.ndarray and actions.dtype.kind in "iu" and actions.shape == (count,):
        numbers: list[int] = actions.tolist()
        return numbers
    wanted, listed = f"A step takes an action for each of games 0 to {count - 1}", _listed(actions)
    if listed is None:
        raise IllegalMoveError("bad-actions", f"{wanted}, in an array, not {quote(actions)}.")
    if len(listed) != count:
        fault = f"game {len(listed)} has none" if len(listed) < count else f"game {count} is extra"
        shape = f"the shape is {actions.shape}, so " if hasattr(actions, "shape") else ""
        raise IllegalMoveError("bad-actions", f"{wanted}, but {shape}{fault}.")
    if bad := [game for game, action in enumerate(listed) if not _is_whole(action)]:
        # One fraction makes a whole array into floats, so it is the one to name.
        game = min(bad, key=lambda it: isinstance(listed[it], float) and listed[it].is_integer())
        sentence = f"In game {game}, the action must be an integer, not {quote(listed[game])}."
        raise IllegalMoveError("bad-actions", sentence)
    return [int(action) for action in listed]


def _listed(values: Any) -> Sequence[Any] | None:
    """Any library's array will do."""
    listed = values.tolist() if hasattr(values, "tolist") else values
    return listed if isinstance(listed, list | tuple | range) else None


def _is_whole(value: object) -> bool:
    return whole(value) is not None
