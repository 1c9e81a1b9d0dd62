"""Reasons at Countdown."""

from collections.abc import Iterator, Sequence

from boomtable.bots.reasons.words import of_the_unseen, own
from boomtable.games.cards import tally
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
from boomtable.games.news import counted, some


def explain(view: CountdownView, turn: Sequence[Move], other: Sequence[Move] = ()) -> str:
    """``turn`` is a move and any that are to follow it, and ``other`` the next best such turn."""
    move, hand = turn[0], tally(view.hand, CARD_NUMBERS)
    if move is CALL_BLASTOFF:
        return f"You hold only {view.hand[0]}s, and a Blastoff cannot be beaten."
    if move is CALL_COUNTDOWN:
        return f"Your total is {view.total}, and {nearest_rival(view)}."
    if isinstance(move, Discard):
        hand[move.card] -= move.count
        return next(for_discard(view, move, hand, turn[1:], other))
    assert view.covered is not None
    top = int(view.piles[1 - view.covered][-1])
    return for_taking(view, top, hand) if move is DRAW_DISCARD else for_the_deck(view, top, hand)


def nearest_rival(view: CountdownView) -> str:
    rivals = [seat for seat in view.playing if seat != view.seat]
    doubtful = [seat for seat in rivals if sum(map(int, view.known[seat])) < view.total]
    if not doubtful:
        return "nobody can have less"
    fewest = min(view.hand_sizes[seat] for seat in doubtful)
    return f"whoever could have less still holds at least {counted(fewest, 'card')}"


def finish(view: CountdownView, hand: list[int], drawn: int) -> str | None:
    """The call that a hand is ready for, once it has this card too."""
    if hand[drawn] == sum(hand):
        return f"you will hold only {drawn}s, ready for a Blastoff"
    total = drawn + sum(card * count for card, count in enumerate(hand))
    return (
        f"your total will be {total}, low enough to call" if total <= view.rules.call_at else None
    )


def for_taking(view: CountdownView, top: int, hand: list[int]) -> str:
    if ready := finish(view, hand, top):
        return f"Take the {top}, and {ready}."
    if hand[top]:
        return f"Take the {top}: it joins {own(hand[top], CARDS[top])}, and a set goes in one turn."
    higher = sum(unseen(view)[top + 1 :])
    return f"Take the {top}: {of_the_unseen(higher, unseen(view))} are higher."


def for_the_deck(view: CountdownView, top: int, hand: list[int]) -> str:
    counts = unseen(view)
    if finishing := sum(counts[card] for card in range(NUMBERS) if finish(view, hand, card)):
        return (
            f"Draw from the deck: {of_the_unseen(finishing, counts)} would let you call next turn."
        )
    better = sum(counts[card] for card in range(NUMBERS) if hand[card] or card < top)
    share = of_the_unseen(better, counts)
    return f"Draw from the deck: {share} match one of yours or are lower than the {top}."


def for_discard(
    view: CountdownView, move: Discard, kept: list[int], then: Sequence[Move], other: Sequence[Move]
) -> Iterator[str]:
    """The most telling comes first."""
    top, points = int(view.piles[1 - move.pile][-1]), move.card * move.count
    takes = DRAW_DISCARD in then
    if takes and (finish(view, kept, top) or kept[top]):
        yield f"This leaves the {PILES[1 - move.pile]} pile open. {for_taking(view, top, kept)}"
    if CALL_COUNTDOWN in other:
        fewest = min(view.hand_sizes[seat] for seat in view.playing if seat != view.seat)
        rival = f"a rival is down to {counted(fewest, 'card')}"
        yield f"You could call with {view.total}, but {rival}, and a call that is beaten scores 0."
    rival_move = other[0] if other and isinstance(other[0], Discard) else None
    wanted = view.known[next_seat(view)]
    if rival_move and rival_move.card != move.card:
        card, name = rival_move.card, CARDS[rival_move.card]
        if name in wanted and CARDS[move.card] not in wanted:
            yield f"The next player holds {some(1, name)} that you saw, so offer no more."
        if points > card * rival_move.count:
            instead = f"{own(rival_move.count, name)} only {card * rival_move.count}"
            yield f"This takes {points} off your total, and {instead}."
        if kept[card] > move.count:
            yield f"Keep {own(kept[card], name)}: they go in one turn, or grow toward a Blastoff."
        if card < move.card and card <= view.rules.call_at:
            yield f"Higher numbers go first: a low one like the {card} can stay when you call."
    covered = view.piles[move.pile][-1:]
    if covered and covered[0] in wanted and covered[0] != CARDS[move.card]:
        yield f"This covers the {covered[0]}, which would match one in the next player's hand."
    if covered and int(covered[0]) < min(top, move.card, 4):
        yield f"This covers the {covered[0]}, a low card that the next player could have taken."
    if takes:
        yield f"This leaves the {PILES[1 - move.pile]} pile open. {for_taking(view, top, kept)}"
    left = counted(sum(map(bool, kept)), "number")
    draw = f" {for_the_deck(view, top, kept)}" if then else ""
    yield f"This takes {points} off your total, and leaves {left}.{draw}"


def next_seat(view: CountdownView) -> int:
    assert view.seat is not None
    return view.playing[(view.playing.index(view.seat) + 1) % len(view.playing)]


def unseen(view: CountdownView) -> list[int]:
    counts = DECK.copy()
    for place in view.held() + view.piles:
        for card in place:
            counts[CARD_NUMBERS[card]] -= 1
    return counts
