"""Kaboom, a relative of Palace."""

from boomtable.games.box import Box, Figure, Timing
from boomtable.games.kaboom.house import PALACE, PLAIN_PALACE, KaboomRules
from boomtable.games.kaboom.imagine import imagine
from boomtable.games.kaboom.kinds import KaboomKind
from boomtable.games.kaboom.moves import CARDS, MOVES, parse
from boomtable.games.kaboom.powers import left_out
from boomtable.games.kaboom.state import KaboomState
from boomtable.games.kaboom.view import KaboomView
from boomtable.sentences import say

KABOOM = Box(
    name="kaboom",
    title=say("kaboom-title"),
    tagline=say("kaboom-tagline"),
    race=False,
    solo_seats=3,
    cards=CARDS,
    moves=MOVES,
    rules=KaboomRules,
    view=KaboomView,
    state=KaboomState,
    parse=parse,
    imagine=imagine,
    kinds=KaboomKind,
    timing=Timing(
        watch={
            KaboomKind.DEAL: 1.0,
            KaboomKind.CLEAR: 0.9,
            KaboomKind.FLIP: 1.0,
            KaboomKind.CHANCE: 1.0,
            KaboomKind.PICKUP: 0.5,
            KaboomKind.REVERSE: 0.5,
        }
    ),
    figures=[
        Figure("pickups", "Pickups"),
        Figure("kabooms", "Kabooms"),
        Figure("blind_flips", "Blind flips"),
    ],
    daily={},
    presets={"Palace": PALACE, "Plain Palace": PLAIN_PALACE},
    left_out=left_out,
)
