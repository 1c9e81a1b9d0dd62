"""Countdown, a game of discard and draw."""

from boomtable.games.box import Box, Figure, Timing
from boomtable.games.countdown.house import CountdownRules
from boomtable.games.countdown.imagine import imagine
from boomtable.games.countdown.kinds import CountdownKind
from boomtable.games.countdown.moves import CARDS, DRAW_DECK, DRAW_DISCARD, MOVES, parse
from boomtable.games.countdown.state import CountdownState
from boomtable.games.countdown.view import CountdownView
from boomtable.sentences import say

COUNTDOWN = Box(
    name="countdown",
    title=say("countdown-title"),
    tagline=say("countdown-tagline"),
    race=False,
    solo_seats=3,
    cards=CARDS,
    moves=MOVES,
    rules=CountdownRules,
    view=CountdownView,
    state=CountdownState,
    parse=parse,
    imagine=imagine,
    kinds=CountdownKind,
    timing=Timing(results={CountdownKind.REVEAL: 9.0}, watch={CountdownKind.DEAL: 1.0}),
    figures=[
        Figure("rounds", "Rounds"),
        Figure("countdown_calls", "Countdown calls"),
        Figure("failed_calls", "Failed calls"),
        Figure("blastoffs", "Blastoffs"),
    ],
    presets={"One round": {"rounds": 1}},
    daily={"rounds": 3},
    follow_ups=[DRAW_DECK.text, DRAW_DISCARD.text],
)
