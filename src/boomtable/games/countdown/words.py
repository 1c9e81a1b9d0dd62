"""Countdown in sentences."""

from functools import cache

from boomtable.games.countdown.kinds import CountdownKind
from boomtable.games.countdown.moves import CARDS, PILES, Discard
from boomtable.games.countdown.view import Reveal, Shown
from boomtable.games.news import Happening, did, who
from boomtable.sentences import say

PLACES = ["first", "second", "third"]


def outcome(seat: int, placed: list[int], caller: int, blastoff: bool) -> str:
    """Why a seat scored what it did, as a word for :func:`reason`."""
    place = placed[seat]
    tied = "-tied" if placed.count(place) > 1 else ""
    if seat != caller:
        return PLACES[place] + tied if place < len(PLACES) else "outside"
    if blastoff:
        return "blastoff"
    return "called-beaten" if place else "called" + tied


@cache
def reason(outcome: str) -> str:
    return say("countdown-outcome", outcome=outcome)


def dealt(number: int, playing: list[int], playoff: bool) -> Happening:
    if playoff:
        text = say("countdown-news-playoff", names=[who(seat) for seat in playing])
    else:
        text = say("countdown-news-dealt", number=number)
    return Happening(CountdownKind.DEAL, text, amount=number)


def discarded(seat: int, move: Discard) -> Happening:
    cards = [CARDS[move.card]] * move.count
    text = say("countdown-news-discarded", name=who(seat), cards=cards, pile=PILES[move.pile])
    return Happening(CountdownKind.DISCARD, text, seat, cards, move.pile)


def took(seat: int, card: int, pile: int) -> Happening:
    text = say("countdown-news-took", name=who(seat), number=card)
    return Happening(CountdownKind.TAKE, text, seat, [CARDS[card]], pile)


def drew(seat: int) -> Happening:
    return did(CountdownKind.DRAW, "countdown-news-drew", seat)


def reshuffled() -> Happening:
    return Happening(CountdownKind.RESHUFFLE, say("countdown-news-reshuffled"))


def held(shown: Shown) -> Happening:
    """One line of the reveal, for whoever cannot see it or looks back."""
    text = say(
        "countdown-news-held-blastoff" if shown.outcome == "blastoff" else "countdown-news-held",
        name=who(shown.seat),
        cards=shown.hand,
        total=shown.total,
        points=shown.points,
        outcome=shown.outcome,
    )
    return Happening(CountdownKind.HAND, text, shown.seat, amount=shown.points)


def called(reveal: Reveal) -> list[Happening]:
    own = next(shown for shown in reveal.hands if shown.seat == reveal.caller)
    if reveal.call == "blastoff":
        text = say("countdown-news-blastoff", name=who(own.seat), cards=own.hand)
    else:
        text = say("countdown-news-countdown", name=who(own.seat), total=own.total)
    scorers = [
        say("countdown-news-scorer", name=who(shown.seat), points=shown.points)
        for shown in reveal.hands
        if shown.points
    ]
    summary = "countdown-news-scores" if own.points else "countdown-news-beaten"
    return [
        Happening(CountdownKind(reveal.call), text, own.seat, own.hand, own.points),
        *[held(shown) for shown in reveal.hands],
        Happening(CountdownKind.REVEAL, say(summary, scorers=scorers)),
    ]
