"""The kinds of news in Kaboom."""

from boomtable.games.news import NewsKind


class KaboomKind(NewsKind):
    DEAL = "deal"
    READY = "ready"
    PLAY = "play"
    FLIP = "flip"
    PICKUP = "pickup"
    CLEAR = "clear"
    SKIP = "skip"
    OUT = "out"
