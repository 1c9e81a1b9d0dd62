"""The kinds of news in Countdown."""

from boomtable.games.news import NewsKind


class CountdownKind(NewsKind):
    DEAL = "deal"
    DISCARD = "discard"
    TAKE = "take"
    DRAW = "draw"
    RESHUFFLE = "reshuffle"
    COUNTDOWN = "countdown"
    BLASTOFF = "blastoff"
    HAND = "hand"
    REVEAL = "reveal"
