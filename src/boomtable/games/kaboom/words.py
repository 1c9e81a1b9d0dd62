"""Kaboom in sentences."""

from boomtable.games.errors import IllegalMoveError, either
from boomtable.games.kaboom.kinds import KaboomKind
from boomtable.games.kaboom.moves import CARDS, NO_CARD, TEN, THREE, TWO, Play
from boomtable.games.kaboom.powers import WANTS_LOW, Powers
from boomtable.games.news import Happening, counted, some, who

NAMES = [{"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}.get(card, card) for card in CARDS]


def demand(top: int, powers: Powers) -> str:
    if powers.takes_anything(top):
        return "Any card"
    if powers.has(top, WANTS_LOW):
        return {THREE: "Another 3", TWO: "Any card"}.get(top, f"{NAMES[top]} or lower")
    return "Another 2" if top == TWO else f"{NAMES[top]} or higher"


def misfit(top: int, powers: Powers) -> IllegalMoveError:
    low = powers.has(top, WANTS_LOW)
    needed = f"{some(1, NAMES[top])} or {'lower' if low else 'higher'}"
    if top == (THREE if low else TWO):
        needed = f"another {NAMES[top]}"
    return IllegalMoveError("does-not-fit", f"You need {needed}.")


def cards_of(play: Play) -> str:
    """``"two 7s and a wild 3"``, ``"a wild 3 as a Queen"``."""
    name = NAMES[play.rank]
    if not play.count:
        return f"{some(play.wilds, 'wild 3')} as {some(1, name) if play.wilds == 1 else name + 's'}"
    return some(play.count, name) + (f" and {some(play.wilds, 'wild 3')}" if play.wilds else "")


def dealt() -> Happening:
    return Happening(KaboomKind.DEAL, "The cards were dealt. Choose three to lie face up.")


def ready(seat: int, cards: list[int]) -> Happening:
    text = f"{who(seat)} put {either([NAMES[card] for card in cards], 'and')} face up."
    return Happening(KaboomKind.READY, text, seat, [CARDS[card] for card in cards])


def opened(seat: int) -> Happening:
    return Happening(KaboomKind.OPENER, f"{who(seat)} held the lowest card, and went first.", seat)


def played(seat: int, play: Play) -> Happening:
    cards = [CARDS[play.rank]] * play.count + ["3"] * play.wilds
    return Happening(KaboomKind.PLAY, f"{who(seat)} played {cards_of(play)}.", seat, cards)


def flipped(seat: int, slot: int, card: int) -> Happening:
    text = f"{who(seat)} flipped {some(1, NAMES[card])}."
    return Happening(KaboomKind.FLIP, text, seat, [CARDS[card]], slot + 1)


def chanced(seat: int, card: int) -> Happening:
    text = f"{who(seat)} took a chance, and turned over {some(1, NAMES[card])}."
    return Happening(KaboomKind.CHANCE, text, seat, [CARDS[card]])


def picked_up(seat: int, count: int, face_up: int) -> Happening:
    """The amount is the pile's size. A face-up card that goes with it is the one in ``cards``."""
    text = f"{who(seat)} picked up {counted(count, 'card')}"
    if face_up == NO_CARD:
        return Happening(KaboomKind.PICKUP, f"{text}.", seat, [], count)
    text = f"{text} and a face-up {NAMES[face_up]}."
    return Happening(KaboomKind.PICKUP, text, seat, [CARDS[face_up]], count)


def cleared(seat: int, rank: int, count: int) -> Happening:
    cause = "The 10" if rank == TEN else f"Four {NAMES[rank]}s"
    text = f"Kaboom! {cause} cleared {counted(count, 'card')}."
    return Happening(KaboomKind.CLEAR, text, seat, [CARDS[rank]], count)


def skipped(seat: int) -> Happening:
    return Happening(KaboomKind.SKIP, f"{who(seat)} missed a turn.", seat)


def turned_round(seat: int, direction: int) -> Happening:
    return Happening(KaboomKind.REVERSE, f"{who(seat)} turned play round.", seat, amount=direction)


def left_holding(seat: int, count: int) -> Happening:
    text = f"{who(seat)} got left holding {counted(count, 'card')}."
    return Happening(KaboomKind.LEFT, text, seat, amount=count)


def went_out(seat: int, points: int) -> Happening:
    return Happening(KaboomKind.OUT, f"{who(seat)} ran out of cards.", seat, amount=points)
