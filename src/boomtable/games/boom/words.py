"""Boom in sentences."""

from boomtable.games.boom.kinds import BoomKind
from boomtable.games.boom.moves import BOOM, CARDS, PAUSE, SHELTER, WILD, BoomMove
from boomtable.games.errors import IllegalMoveError, either
from boomtable.games.news import Happening, who


def dealt(number: int) -> Happening:
    return Happening(BoomKind.DEAL, f"Hand {number} was dealt.", amount=number)


def opened(seat: int, turned: list[int]) -> Happening:
    cards = [CARDS[card] for card in turned]
    names = either([f"a {card.title()}" for card in cards], "and")
    return Happening(
        BoomKind.OPEN, f"{who(seat)} turned over {names}.", seat, cards, turned[-1] + 1
    )


def found_no_number(seat: int, turned: list[int]) -> Happening:
    text = f"{who(seat)} turned over a whole reserve and found no number."
    return Happening(BoomKind.NO_NUMBER, text, seat, [CARDS[card] for card in turned])


def played(seat: int, move: BoomMove, count: int, points: int) -> Happening:
    cards = [CARDS[move.card]]
    if move.card == BOOM:
        return Happening(BoomKind.BOOM, f"Boom! {who(seat)} scored {points}.", seat, cards, points)
    if move.card == PAUSE:
        return Happening(BoomKind.PAUSE, f"{who(seat)} played a Pause.", seat, cards)
    if move.card == SHELTER:
        text = f"{who(seat)} played a Shelter: only a {count + 1} fits."
        return Happening(BoomKind.SHELTER, text, seat, cards)
    return Happening(BoomKind.PLAY, f"{who(seat)} played {_card(move)}.", seat, cards, move.number)


def led(seat: int, move: BoomMove) -> Happening:
    text = f"{who(seat)} led {_card(move)}."
    return Happening(BoomKind.LEAD, text, seat, [CARDS[move.card]], move.number)


def _card(move: BoomMove) -> str:
    return f"a Wild as {move.number}" if move.card == WILD else f"a {move.number}"


def resumed(seat: int) -> Happening:
    return Happening(BoomKind.RESUME, f"{who(seat)} ended the Pause.", seat)


def lapsed(seat: int) -> Happening:
    return Happening(BoomKind.RESUME, f"{who(seat)} had nothing to play, so the Pause ended.", seat)


def went_out(seat: int, points: int, boom_points: int) -> Happening:
    """``boom_points`` are what the same move has already scored for this seat."""
    text = f"{who(seat)} ran out of cards and scored {points}."
    if boom_points:
        text = f"{who(seat)} ran out of cards and scored {points + boom_points} with the Boom."
    return Happening(BoomKind.OUT, text, seat, amount=points)


def dead() -> Happening:
    return Happening(BoomKind.DEAD, "Nobody could play, so the hand is dead.")


def misfit(move: BoomMove, count: int, sheltered: bool, wanted: list[int]) -> IllegalMoveError:
    """Why a card that is in the hand does not go on this count."""
    if sheltered:
        sentence = f"The count is sheltered: you need a {count + 1}."
    elif move.card == BOOM:
        sentence = "A Boom only goes on a 1."
    elif move.card == SHELTER:
        sentence = "A Shelter only goes on a 1 or a 2."
    else:
        sentence = f"You need {either([f'a {number}' for number in wanted])}."
    return IllegalMoveError("does-not-fit", sentence)
