"""Reasons at Boom."""

from collections.abc import Iterator

from boomtable.bots.reasons.words import listed
from boomtable.games.boom.moves import (
    BOOM,
    CARD_NUMBERS,
    CARDS,
    PAUSE,
    RESUME,
    SHELTER,
    WILD,
    BoomMove,
)
from boomtable.games.boom.view import BoomView
from boomtable.games.cards import tally
from boomtable.games.move import Move
from boomtable.games.news import NUMBER_WORDS, counted


def explain(
    view: BoomView, legal: list[Move], move: Move, other: Move | None, waits: bool = False
) -> str:
    assert isinstance(move, BoomMove)
    hand = tally(view.hand, CARD_NUMBERS)
    if waits:
        return for_waiting(view, move, hand)
    choices = [each for each in [other, *legal] if isinstance(each, BoomMove)]
    others = [each for each in choices if each not in (move, RESUME)]
    return next(for_playing(view, move, hand, others))


def for_waiting(view: BoomView, move: BoomMove, hand: list[int]) -> str:
    if move.number == 1 and not hand[BOOM]:
        return "Wait a moment: you hold no Boom, so a 1 could only set up a rival's."
    name = f"your {name_of(move)}"
    if hand[BOOM]:
        return (
            f"Wait a moment: a rival may move the count for you, and {name} is kept for your Boom."
        )
    return f"Wait a moment: you hold no Boom, and if a rival plays first, you keep {name}."


def for_playing(
    view: BoomView, move: BoomMove, hand: list[int], others: list[BoomMove]
) -> Iterator[str]:
    """The most telling comes first."""
    assert view.seat is not None
    if move is RESUME:
        yield f"Ending the Pause keeps {listed(card.title() for card in view.hand)}."
    if move.card == BOOM:
        yield "The count is 1, so a Boom scores 15."
    if len(view.hand) == 1:
        yield "This is your last card, and going out scores 25."
    if move.card == SHELTER:
        yield f"A Shelter fits only on a 1 or a 2, and it forces the count up to {view.count + 1}."
    if move.card == PAUSE:
        if others:
            name = name_of(others[0])
            yield f"After a Pause, you can also play your {name} with nobody racing you."
        yield "Nothing else that you hold fits, and a Pause gets rid of a card."
    number = move.number
    if hand[BOOM] and number == 1:
        yield "A count of 1 sets up your own Boom."
    if hand[BOOM] and number < view.count:
        yield f"This brings the count down to {number}, toward your Boom."
    if not hand[BOOM] and number > 1 and any(each.number == 1 for each in others):
        yield "You hold no Boom, so a 1 could only set up a rival's."
    if move.card != WILD and others and others[0].card == WILD:
        yield f"Keep the Wild, which always fits; your {number} is enough."
    if following := [it for it in (number - 1, number + 1) if 1 <= it <= 5 and hand[it - 1]]:
        yield f"On a {number}, you can follow with your {following[0]}."
    if move.card != WILD and hand[move.card] > 1:
        yield f"You hold {NUMBER_WORDS[hand[move.card]]} {number}s, so one is easily spared."
    if not hand[BOOM] and number > view.count:
        yield f"You hold no Boom, so take the count up to {number}, away from a rival's."
    left = counted(len(view.hand) + view.reserve_sizes[view.seat] - 1, "card")
    if all(each.card == move.card for each in others):
        yield f"No other card of yours fits, and this leaves {left} before you go out."
    kept = next(each for each in others if each.card != move.card)
    yield f"This keeps your {name_of(kept)}, and leaves {left} before you go out."


def name_of(move: BoomMove) -> str:
    return CARDS[move.card].title()
