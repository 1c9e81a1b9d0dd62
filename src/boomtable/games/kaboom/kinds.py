"""The kinds of news in Kaboom."""

from boomtable.games.news import NewsKind


class KaboomKind(NewsKind):
    DEAL = "deal"
    READY = "ready"
    OPENER = "opener"
    PLAY = "play"
    FLIP = "flip"
    CHANCE = "chance"
    PICKUP = "pickup"
    CLEAR = "clear"
    SKIP = "skip"
    REVERSE = "reverse"
    OUT = "out"
    LEFT = "left"
