"""Starting a game. This stays uncompiled, so that any argument at all gets a clear answer."""

import secrets
from collections.abc import Mapping

from boomtable.game import Game
from boomtable.games import find_box
from boomtable.games.dice import seeded


def new_game(
    name: str,
    players: int = 4,
    *,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
) -> Game:
    """Deal a game of ``"boom"``, ``"kaboom"`` or ``"countdown"``.

    A ``seed`` gives the same shuffles on every machine. ``rules`` holds house rules, as in
    ``{"twos": "reset"}``. Raises :class:`SetupError` if no such game can be set up.
    """
    box = find_box(name)
    dice = seeded(secrets.randbits(64) if seed is None else seed, "deck")
    return Game(box, box.open(players, rules), dice)
