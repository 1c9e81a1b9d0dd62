"""Kaboom in sentences."""

from typing import Final, get_args

from boomtable.games.errors import IllegalMoveError
from boomtable.games.kaboom.kinds import KaboomKind
from boomtable.games.kaboom.moves import CARDS, NO_CARD, TEN, THREE, TWO, Play
from boomtable.games.kaboom.powers import WANTS_LOW, Powers
from boomtable.games.kaboom.view import Asks
from boomtable.games.news import Happening, did, who
from boomtable.sentences import say

WILD_THREE: Final = "wild-3"
"""A card's id in a sentence only."""

# Every view holds one, so they are worded once. The last of each is for no card, which is -1.
DEMANDS: Final = {
    asks: [str(say("kaboom-demand", asks=asks, card=card)) for card in [*CARDS, ""]]
    for asks in get_args(Asks)
}


def asks(top: int, powers: Powers) -> Asks:
    if powers.takes_anything(top):
        return "any"
    if not powers.has(top, WANTS_LOW):
        return "another" if top == TWO else "higher"
    if top == TWO:
        return "any"
    return "another" if top == THREE else "lower"


def misfit(top: int, powers: Powers) -> IllegalMoveError:
    sentence = say("kaboom-refusal-need", asks=asks(top, powers), card=CARDS[top])
    return IllegalMoveError("does-not-fit", sentence)


def dealt() -> Happening:
    return Happening(KaboomKind.DEAL, say("kaboom-news-dealt"))


def ready(seat: int, chosen: list[int]) -> Happening:
    cards = [CARDS[card] for card in chosen]
    text = say("kaboom-news-ready", name=who(seat), cards=cards)
    return Happening(KaboomKind.READY, text, seat, cards)


def opened(seat: int) -> Happening:
    return did(KaboomKind.OPENER, "kaboom-news-opened", seat)


def played(seat: int, play: Play) -> Happening:
    card = CARDS[play.rank]
    real, wilds = [card] * play.count, [WILD_THREE] * play.wilds
    if real:
        text = say("kaboom-news-played", name=who(seat), cards=real + wilds)
    else:
        text = say("kaboom-news-played-wilds", name=who(seat), wilds=wilds, card=card)
    return Happening(KaboomKind.PLAY, text, seat, real + ["3"] * play.wilds)


def flipped(seat: int, slot: int, card: int) -> Happening:
    text = say("kaboom-news-flipped", name=who(seat), card=CARDS[card])
    return Happening(KaboomKind.FLIP, text, seat, [CARDS[card]], slot + 1)


def chanced(seat: int, card: int) -> Happening:
    text = say("kaboom-news-chanced", name=who(seat), card=CARDS[card])
    return Happening(KaboomKind.CHANCE, text, seat, [CARDS[card]])


def picked_up(seat: int, count: int, face_up: int) -> Happening:
    """The amount is the pile's size. A face-up card that goes with it is the one in ``cards``."""
    if face_up == NO_CARD:
        text = say("kaboom-news-picked-up", name=who(seat), count=count)
        return Happening(KaboomKind.PICKUP, text, seat, [], count)
    text = say("kaboom-news-picked-up-with", name=who(seat), count=count, card=CARDS[face_up])
    return Happening(KaboomKind.PICKUP, text, seat, [CARDS[face_up]], count)


def cleared(seat: int, rank: int, count: int) -> Happening:
    key = "kaboom-news-ten-cleared" if rank == TEN else "kaboom-news-four-cleared"
    text = say(key, card=CARDS[rank], count=count)
    return Happening(KaboomKind.CLEAR, text, seat, [CARDS[rank]], count)


def skipped(seat: int) -> Happening:
    return did(KaboomKind.SKIP, "kaboom-news-skipped", seat)


def turned_round(seat: int, direction: int) -> Happening:
    text = say("kaboom-news-reversed", name=who(seat))
    return Happening(KaboomKind.REVERSE, text, seat, amount=direction)


def left_holding(seat: int, count: int) -> Happening:
    text = say("kaboom-news-left-holding", name=who(seat), count=count)
    return Happening(KaboomKind.LEFT, text, seat, amount=count)


def went_out(seat: int, points: int) -> Happening:
    return Happening(KaboomKind.OUT, say("kaboom-news-out", name=who(seat)), seat, amount=points)
