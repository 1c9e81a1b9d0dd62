"""Reasons at Boom."""

from collections.abc import Iterator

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
from boomtable.sentences import say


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
        return say("boom-why-wait-no-boom")
    key = "boom-why-wait-for-boom" if hand[BOOM] else "boom-why-wait-and-keep"
    return say(key, card=CARDS[move.card])


def for_playing(
    view: BoomView, move: BoomMove, hand: list[int], others: list[BoomMove]
) -> Iterator[str]:
    """The most telling comes first."""
    assert view.seat is not None
    if move is RESUME:
        yield say("boom-why-resume", cards=view.hand)
    if move.card == BOOM:
        yield say("boom-why-boom")
    if len(view.hand) == 1:
        yield say("boom-why-last-card")
    if move.card == SHELTER:
        yield say("boom-why-shelter", number=view.count + 1)
    if move.card == PAUSE:
        if others:
            yield say("boom-why-pause-then", card=CARDS[others[0].card])
        yield say("boom-why-pause-only")
    number = move.number
    if hand[BOOM] and number == 1:
        yield say("boom-why-sets-up")
    if hand[BOOM] and number < view.count:
        yield say("boom-why-down", number=number)
    if not hand[BOOM] and number > 1 and any(each.number == 1 for each in others):
        yield say("boom-why-no-one")
    if move.card != WILD and others and others[0].card == WILD:
        yield say("boom-why-keep-wild", number=number)
    if following := [it for it in (number - 1, number + 1) if 1 <= it <= 5 and hand[it - 1]]:
        yield say("boom-why-follow", number=number, next=following[0])
    if move.card != WILD and hand[move.card] > 1:
        yield say("boom-why-spare", cards=[CARDS[move.card]] * hand[move.card])
    if not hand[BOOM] and number > view.count:
        yield say("boom-why-up", number=number)
    left = len(view.hand) + view.reserve_sizes[view.seat] - 1
    if all(each.card == move.card for each in others):
        yield say("boom-why-only-fit", left=left)
    kept = next(each for each in others if each.card != move.card)
    yield say("boom-why-keeps", card=CARDS[kept.card], left=left)
