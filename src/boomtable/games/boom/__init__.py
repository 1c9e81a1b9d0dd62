"""Boom, a race with no turns."""

from boomtable.games.boom.house import DECK_FOR_TWO, BoomRules
from boomtable.games.boom.imagine import imagine
from boomtable.games.boom.kinds import BoomKind
from boomtable.games.boom.moves import CARDS, MOVES, parse
from boomtable.games.boom.state import new_state
from boomtable.games.boom.view import BoomView
from boomtable.games.box import Box, Figure, Timing
from boomtable.sentences import say

BOOM = Box(
    name="boom",
    title=say("boom-title"),
    tagline=say("boom-tagline"),
    race=True,
    solo_seats=4,  # with two, most hands go dead
    cards=CARDS,
    moves=MOVES,
    rules=BoomRules,
    view=BoomView,
    state=new_state,
    parse=parse,
    imagine=imagine,
    kinds=BoomKind,
    timing=Timing(
        results={BoomKind.DEAD: 5.0, BoomKind.OUT: 4.0},
        count_in=[BoomKind.DEAL],
        beats={BoomKind.BOOM: 1.8},
    ),
    figures=[
        Figure("hands", "Hands"),
        Figure("dead_hands", "Dead hands"),
        Figure("booms", "Booms"),
        Figure("pauses", "Pauses"),
    ],
    presets={"Quick": {"target": 75}, "For two": {"deck": DECK_FOR_TWO}},
    preset_seats={"For two": 2},
)
