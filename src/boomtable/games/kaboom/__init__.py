"""Kaboom, a relative of Palace."""

from boomtable.games.box import Box, Figure
from boomtable.games.kaboom.house import PALACE, KaboomRules
from boomtable.games.kaboom.imagine import imagine
from boomtable.games.kaboom.moves import CARDS, MOVES, parse
from boomtable.games.kaboom.state import KaboomState
from boomtable.games.kaboom.view import KaboomView

KABOOM = Box(
    name="kaboom",
    title="Kaboom",
    tagline="Beat the pile or pick it up. First out of cards wins.",
    race=False,
    solo_seats=3,
    cards=CARDS,
    moves=MOVES,
    rules=KaboomRules,
    view=KaboomView,
    state=KaboomState,
    parse=parse,
    imagine=imagine,
    figures=[
        Figure("Pickups", "pickup"),
        Figure("Kabooms", "clear"),
        Figure("Blind flips", "flip"),
    ],
    presets={"Palace": PALACE},
)
