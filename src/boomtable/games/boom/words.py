"""Boom in sentences."""

from boomtable.games.boom.kinds import BoomKind
from boomtable.games.boom.moves import BOOM, CARDS, PAUSE, SHELTER, WILD, BoomMove
from boomtable.games.errors import IllegalMoveError
from boomtable.games.news import Happening, did, who
from boomtable.sentences import say


def dealt(number: int) -> Happening:
    return Happening(BoomKind.DEAL, say("boom-news-dealt", number=number), amount=number)


def opened(seat: int, turned: list[int]) -> Happening:
    cards = [CARDS[card] for card in turned]
    text = say("boom-news-opened", name=who(seat), cards=cards)
    return Happening(BoomKind.OPEN, text, seat, cards, turned[-1] + 1)


def found_no_number(seat: int, turned: list[int]) -> Happening:
    text = say("boom-news-no-number", name=who(seat))
    return Happening(BoomKind.NO_NUMBER, text, seat, [CARDS[card] for card in turned])


def played(seat: int, move: BoomMove, count: int, points: int) -> Happening:
    name, card = who(seat), CARDS[move.card]
    if move.card == BOOM:
        text = say("boom-news-boom", name=name, points=points)
        return Happening(BoomKind.BOOM, text, seat, [card], points)
    if move.card == SHELTER:
        text = say("boom-news-shelter", name=name, number=count + 1)
        return Happening(BoomKind.SHELTER, text, seat, [card])
    if move.card == WILD:
        text = say("boom-news-played-wild", name=name, number=move.number)
    else:
        text = say("boom-news-played", name=name, card=card)
    if move.card == PAUSE:
        return Happening(BoomKind.PAUSE, text, seat, [card])
    return Happening(BoomKind.PLAY, text, seat, [card], move.number)


def led(seat: int, move: BoomMove) -> Happening:
    key = "boom-news-led-wild" if move.card == WILD else "boom-news-led"
    text = say(key, name=who(seat), number=move.number)
    return Happening(BoomKind.LEAD, text, seat, [CARDS[move.card]], move.number)


def resumed(seat: int) -> Happening:
    return did(BoomKind.RESUME, "boom-news-resumed", seat)


def lapsed(seat: int) -> Happening:
    return did(BoomKind.RESUME, "boom-news-lapsed", seat)


def went_out(seat: int, points: int, boom_points: int) -> Happening:
    """``boom_points`` are what the same move has already scored for this seat."""
    key = "boom-news-out-on-boom" if boom_points else "boom-news-out"
    text = say(key, name=who(seat), points=points + boom_points)
    return Happening(BoomKind.OUT, text, seat, amount=points)


def dead() -> Happening:
    return Happening(BoomKind.DEAD, say("boom-news-dead"))


def misfit(move: BoomMove, count: int, sheltered: bool, wanted: list[int]) -> IllegalMoveError:
    """Why a card that is in the hand does not go on this count."""
    if sheltered:
        sentence = say("boom-refusal-sheltered", number=count + 1)
    elif move.card == BOOM:
        sentence = say("boom-refusal-boom")
    elif move.card == SHELTER:
        sentence = say("boom-refusal-shelter")
    else:
        sentence = say("boom-refusal-need", cards=[str(number) for number in wanted])
    return IllegalMoveError("does-not-fit", sentence)
