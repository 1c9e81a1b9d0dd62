"""Boom, a race with no turns."""

from boomtable.games.boom.house import BoomRules
from boomtable.games.boom.imagine import imagine
from boomtable.games.boom.moves import CARDS, MOVES, parse
from boomtable.games.boom.state import new_state
from boomtable.games.boom.view import BoomView
from boomtable.games.box import Box, Figure

BOOM = Box(
    name="boom",
    title="Boom",
    tagline="No turns. Race the count down to 1, then Boom!",
    race=True,
    solo_seats=4,  # with two, most hands go dead
    cards=CARDS,
    moves=MOVES,
    rules=BoomRules,
    view=BoomView,
    state=new_state,
    parse=parse,
    imagine=imagine,
    figures=[
        Figure("Hands", "deal"),
        Figure("Dead hands", "dead"),
        Figure("Booms", "boom"),
        Figure("Pauses", "pause"),
    ],
    presets={"Quick": {"target": 75}},
)
