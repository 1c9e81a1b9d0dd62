"""Countdown in sentences."""

from boomtable.games.countdown.kinds import CountdownKind
from boomtable.games.countdown.moves import CARDS, PILES, Discard
from boomtable.games.countdown.view import Reveal, Shown
from boomtable.games.errors import either
from boomtable.games.news import Happening, counted, some, who

PLACES = ["Lowest total", "Second place", "Third place"]


def reason(seat: int, placed: list[int], caller: int, blastoff: bool) -> str:
    """Why a seat scored what it did."""
    place = placed[seat]
    tied = placed.count(place) > 1
    if seat == caller:
        if blastoff:
            return "Blasted off"
        if place:
            return "Called, but got beaten"
        return "Called, and tied for lowest" if tied else "Called, and came lowest alone"
    if place >= len(PLACES):
        return "Outside the top three"
    return PLACES[place] + (", tied" if tied else "")


def dealt(number: int, playing: list[int], playoff: bool) -> Happening:
    if playoff:
        text = f"{either([who(seat) for seat in playing], 'and')} began a play-off."
    else:
        text = f"Round {number} was dealt."
    return Happening(CountdownKind.DEAL, text, amount=number)


def discarded(seat: int, move: Discard) -> Happening:
    card = CARDS[move.card]
    text = f"{who(seat)} discarded {some(move.count, card)} on the {PILES[move.pile]}."
    return Happening(CountdownKind.DISCARD, text, seat, [card] * move.count, move.pile)


def took(seat: int, card: int, pile: int) -> Happening:
    return Happening(CountdownKind.TAKE, f"{who(seat)} took the {card}.", seat, [CARDS[card]], pile)


def drew(seat: int) -> Happening:
    return Happening(CountdownKind.DRAW, f"{who(seat)} drew from the deck.", seat)


def reshuffled() -> Happening:
    return Happening(CountdownKind.RESHUFFLE, "The discards were shuffled into a new deck.")


def held(shown: Shown, blasted_off: bool) -> Happening:
    """One line of the reveal, for whoever cannot see it or looks back."""
    points = counted(shown.points, "point")
    if blasted_off:
        hand = some(len(shown.hand), shown.hand[0])
    else:
        hand = f"{either(shown.hand, 'and')} (total {shown.total})"
    text = f"{who(shown.seat)} held {hand} and scored {points}. {shown.reason}."
    return Happening(CountdownKind.HAND, text, shown.seat, amount=shown.points)


def called(reveal: Reveal) -> list[Happening]:
    own = next(shown for shown in reveal.hands if shown.seat == reveal.caller)
    if reveal.call == "blastoff":
        text = f"{who(own.seat)} called Blastoff with {some(len(own.hand), own.hand[0])}!"
    else:
        text = f"{who(own.seat)} called Countdown with a total of {own.total}!"
    scorers = [
        f"{who(shown.seat)} scored {counted(shown.points, 'point')}"
        for shown in reveal.hands
        if shown.points
    ]
    beaten = "" if own.points else "The call was beaten. "
    return [
        Happening(CountdownKind(reveal.call), text, own.seat, own.hand, own.points),
        *[held(shown, shown is own and reveal.call == "blastoff") for shown in reveal.hands],
        Happening(CountdownKind.REVEAL, f"{beaten}{either(scorers, 'and')}."),
    ]
