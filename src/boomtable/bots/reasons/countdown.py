"""Reasons at Countdown."""

from collections.abc import Iterator, Sequence

from boomtable.games.cards import left_of, tally
from boomtable.games.countdown.moves import (
    CALL_BLASTOFF,
    CALL_COUNTDOWN,
    CARD_NUMBERS,
    CARDS,
    DECK,
    DRAW_DISCARD,
    NUMBERS,
    PILES,
    Discard,
)
from boomtable.games.countdown.view import CountdownView
from boomtable.games.move import Move
from boomtable.sentences import say


def explain(view: CountdownView, turn: Sequence[Move], other: Sequence[Move] = ()) -> str:
    """``turn`` is a move and any that are to follow it, and ``other`` the next best such turn."""
    move, hand = turn[0], tally(view.hand, CARD_NUMBERS)
    if move is CALL_BLASTOFF:
        return say("countdown-why-blastoff", card=view.hand[0])
    if move is CALL_COUNTDOWN:
        return for_calling(view)
    if isinstance(move, Discard):
        hand[move.card] -= move.count
        return next(for_discard(view, move, hand, turn[1:], other))
    assert view.covered is not None
    top = int(view.piles[1 - view.covered][-1])
    return for_taking(view, top, hand) if move is DRAW_DISCARD else for_the_deck(view, top, hand)


def for_calling(view: CountdownView) -> str:
    rivals = [seat for seat in view.playing if seat != view.seat]
    doubtful = [seat for seat in rivals if sum(map(int, view.known[seat])) < view.total]
    if not doubtful:
        return say("countdown-why-call-safe", total=view.total)
    fewest = min(view.hand_sizes[seat] for seat in doubtful)
    return say("countdown-why-call", total=view.total, count=fewest)


def total_with(hand: list[int], drawn: int) -> int:
    return drawn + sum(card * count for card, count in enumerate(hand))


def finishes(view: CountdownView, hand: list[int], drawn: int) -> bool:
    """Whether a hand is ready for either call, once it has this card too."""
    return hand[drawn] == sum(hand) or total_with(hand, drawn) <= view.rules.call_at


def for_taking(view: CountdownView, top: int, hand: list[int]) -> str:
    if hand[top] == sum(hand):
        return say("countdown-why-take-for-blastoff", number=top)
    if finishes(view, hand, top):
        return say("countdown-why-take-to-call", number=top, total=total_with(hand, top))
    if hand[top]:
        return say("countdown-why-take-for-set", number=top, cards=[CARDS[top]] * hand[top])
    counts = unseen(view)
    higher = sum(counts[top + 1 :])
    return say("countdown-why-take-low", number=top, count=higher, unseen=sum(counts))


def for_the_deck(view: CountdownView, top: int, hand: list[int]) -> str:
    counts = unseen(view)
    if finishing := sum(counts[card] for card in range(NUMBERS) if finishes(view, hand, card)):
        return say("countdown-why-draw-to-call", count=finishing, unseen=sum(counts))
    better = sum(counts[card] for card in range(NUMBERS) if hand[card] or card < top)
    return say("countdown-why-draw", count=better, unseen=sum(counts), number=top)


def for_leaving_open(view: CountdownView, pile: int, kept: list[int]) -> str:
    then = for_taking(view, int(view.piles[pile][-1]), kept)
    return say("countdown-why-leaves-open", pile=PILES[pile], then=then)


def for_discard(
    view: CountdownView, move: Discard, kept: list[int], then: Sequence[Move], other: Sequence[Move]
) -> Iterator[str]:
    """The most telling comes first."""
    top, points = int(view.piles[1 - move.pile][-1]), move.card * move.count
    takes = DRAW_DISCARD in then
    if takes and (finishes(view, kept, top) or kept[top]):
        yield for_leaving_open(view, 1 - move.pile, kept)
    if CALL_COUNTDOWN in other:
        fewest = min(view.hand_sizes[seat] for seat in view.playing if seat != view.seat)
        yield say("countdown-why-no-call", total=view.total, count=fewest)
    rival_move = other[0] if other and isinstance(other[0], Discard) else None
    wanted = view.known[next_seat(view)]
    if rival_move and rival_move.card != move.card:
        card, name, count = rival_move.card, CARDS[rival_move.card], rival_move.count
        if name in wanted and CARDS[move.card] not in wanted:
            yield say("countdown-why-offer-no-more", card=name)
        if points > (less := card * count):
            yield say("countdown-why-takes-more", points=points, cards=[name] * count, less=less)
        if kept[card] > move.count:
            yield say("countdown-why-keep-set", cards=[name] * kept[card])
        if card < move.card and card <= view.rules.call_at:
            yield say("countdown-why-high-first", number=card)
    covered = view.piles[move.pile][-1:]
    if covered and covered[0] in wanted and covered[0] != CARDS[move.card]:
        yield say("countdown-why-covers-match", number=int(covered[0]))
    if covered and int(covered[0]) < min(top, move.card, 4):
        yield say("countdown-why-covers-low", number=int(covered[0]))
    if takes:
        yield for_leaving_open(view, 1 - move.pile, kept)
    numbers = sum(map(bool, kept))
    if then:
        draw = for_the_deck(view, top, kept)
        yield say("countdown-why-takes-off-then", points=points, count=numbers, then=draw)
    yield say("countdown-why-takes-off", points=points, count=numbers)


def next_seat(view: CountdownView) -> int:
    assert view.seat is not None
    return view.playing[(view.playing.index(view.seat) + 1) % len(view.playing)]


def unseen(view: CountdownView) -> list[int]:
    return left_of(DECK, view.held() + view.piles, CARD_NUMBERS)
