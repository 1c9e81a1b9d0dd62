"""The kinds of news in Boom."""

from boomtable.games.news import NewsKind


class BoomKind(NewsKind):
    DEAL = "deal"
    OPEN = "open"
    NO_NUMBER = "no-number"
    BOOM = "boom"
    PAUSE = "pause"
    SHELTER = "shelter"
    PLAY = "play"
    LEAD = "lead"
    RESUME = "resume"
    OUT = "out"
    DEAD = "dead"
