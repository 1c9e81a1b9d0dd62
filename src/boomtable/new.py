"""Starting a game. This stays uncompiled, so that any argument at all gets a clear answer."""

import secrets
from collections.abc import Mapping

from boomtable.game import DEALER, IMAGINED, Game
from boomtable.games import find_box
from boomtable.games.dice import Dice, seeded
from boomtable.games.errors import SetupError, quote
from boomtable.games.integers import read_seed
from boomtable.games.move import Move
from boomtable.games.view import View
from boomtable.record import Moved, Record, last_position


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
    return Game(box, box.open(players, rules), _dice(seed), [], [])


def resume(record: Record, *, seed: int | None = None) -> Game:
    """Go on from where a record stops. The ``seed`` decides the shuffles still to come."""
    if not isinstance(record, Record):
        sentence = f"resume takes a Record, as from Record.load(path), not {quote(record)}."
        raise SetupError("not-a-record", sentence)
    box, state = find_box(record.game), last_position(record)
    seats = [each.seat if isinstance(each, Moved) else DEALER for each in record.events]
    events: list[Move | list[int]] = [
        box.parse(each.move) if isinstance(each, Moved) else list(map(box.cards.index, each.cards))
        for each in record.events
    ]
    return Game(box, state, _dice(seed), seats, events)


def imagine(view: View, *, seed: int | None = None) -> Game:
    """A game that fits a view, with the cards that its seat has not seen dealt at random.

    It gives that seat the same view back, so a bot can search in it without peeking.
    """
    if not isinstance(view, View):
        sentence = f"imagine takes a view, as from game.view(seat), not {quote(view)}."
        raise SetupError("not-a-view", sentence)
    box, dice = find_box(view.game), _dice(seed)
    return Game(box, box.imagine(view, dice), dice, [IMAGINED], [[]])


def _dice(seed: int | None) -> Dice:
    return seeded(secrets.randbits(64) if seed is None else read_seed(seed), "deck")
