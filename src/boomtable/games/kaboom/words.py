"""Kaboom in sentences."""

from boomtable.games.errors import IllegalMoveError, either
from boomtable.games.kaboom.kinds import KaboomKind
from boomtable.games.kaboom.moves import CARDS, TEN, TWO, Play
from boomtable.games.kaboom.pile import Pile
from boomtable.games.news import Happening, counted, some, who

NAMES = [{"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}.get(card, card) for card in CARDS]


def demand(pile: Pile) -> str:
    if pile.takes_anything():
        return "Any card"
    if pile.wants_low():
        return "7 or lower"
    return "Another 2" if pile.top == TWO else f"{NAMES[pile.top]} or higher"


def misfit(pile: Pile) -> IllegalMoveError:
    if pile.wants_low():
        needed = "a 7 or lower"
    else:
        needed = "another 2" if pile.top == TWO else f"{some(1, NAMES[pile.top])} or higher"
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


def played(seat: int, play: Play) -> Happening:
    cards = [CARDS[play.rank]] * play.count + ["3"] * play.wilds
    return Happening(KaboomKind.PLAY, f"{who(seat)} played {cards_of(play)}.", seat, cards)


def flipped(seat: int, slot: int, card: int) -> Happening:
    text = f"{who(seat)} flipped {some(1, NAMES[card])}."
    return Happening(KaboomKind.FLIP, text, seat, [CARDS[card]], slot + 1)


def picked_up(seat: int, count: int) -> Happening:
    return Happening(
        KaboomKind.PICKUP, f"{who(seat)} picked up {counted(count, 'card')}.", seat, [], count
    )


def cleared(seat: int, rank: int, count: int) -> Happening:
    cause = "The 10" if rank == TEN else f"Four {NAMES[rank]}s"
    text = f"Kaboom! {cause} cleared {counted(count, 'card')}."
    return Happening(KaboomKind.CLEAR, text, seat, [CARDS[rank]], count)


def skipped(seat: int) -> Happening:
    return Happening(KaboomKind.SKIP, f"{who(seat)} missed a turn.", seat)


def went_out(seat: int, points: int) -> Happening:
    return Happening(KaboomKind.OUT, f"{who(seat)} ran out of cards.", seat, amount=points)
