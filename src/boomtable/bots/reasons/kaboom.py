"""Reasons at Kaboom."""

from collections.abc import Iterator

from boomtable.games.cards import left_of, number_all, tally
from boomtable.games.kaboom.moves import (
    CARD_NUMBERS,
    CARDS,
    CHANCE,
    KINDS,
    NO_CARD,
    RANKS,
    TEN,
    THREE,
    Flip,
    Play,
    Ready,
    Take,
)
from boomtable.games.kaboom.pile import CLEARING_RUN
from boomtable.games.kaboom.powers import ANYWHERE, SEE_THROUGH, answerer, powers_of
from boomtable.games.kaboom.view import KaboomView
from boomtable.games.kaboom.words import WILD_THREE, asks
from boomtable.games.move import Move
from boomtable.sentences import say

LIKELIER = 0.15
"""How much a chance must be raised to be worth telling."""


def explain(view: KaboomView, legal: list[Move], move: Move, other: Move | None) -> str:
    facts = Facts(view)
    if isinstance(move, Ready):
        return facts.for_swap(move, other if isinstance(other, Ready) else None)
    if isinstance(move, Play):
        return next(facts.for_play(move, other, legal))
    if isinstance(move, Flip):
        if facts.powers.takes_anything(facts.top):
            return say("kaboom-why-flip-anything")
        return facts.with_odds("kaboom-why-flip")
    stuck = not any(isinstance(each, Play | Flip) for each in legal)
    if move is CHANCE:
        return facts.with_odds("kaboom-why-chance-stuck" if stuck else "kaboom-why-chance")
    return facts.when_stuck(move) if stuck else facts.for_picking_up(other)


class Facts:
    """What one seat can work out."""

    def __init__(self, view: KaboomView) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.powers = powers_of(view.rules)
        self.cards = tally(view.hand or view.face_up[view.seat], CARD_NUMBERS)
        self.top = CARD_NUMBERS.get(view.top or "", NO_CARD)
        seen = [view.pile, view.gone, *view.face_up, *view.held()]
        self.unseen = left_of(self.powers.copies(len(view.scores)), seen, CARD_NUMBERS)

    # Sentences.

    def for_swap(self, move: Ready, other: Ready | None) -> str:
        others = other.cards if other else []
        raised = next((it for it in move.cards if move.cards.count(it) > others.count(it)), None)
        lowered = next((it for it in others if others.count(it) > move.cards.count(it)), None)
        if raised is None or lowered is None:
            return say("kaboom-why-swap", cards=spelled(move.cards))
        if self.reach(raised) == self.reach(lowered) and move.cards.count(raised) == 1:
            return self.for_even_swap(move)
        return self.for_raising(move, raised, lowered)

    def for_even_swap(self, move: Ready) -> str:
        """The next best swap is as good, so tell how this one splits the six cards."""
        held = number_all(self.view.hand + self.view.face_up[self.seat], CARD_NUMBERS)
        for card in move.cards:
            held.remove(card)
        for raised in sorted(move.cards, key=self.reach, reverse=True):
            for lowered in sorted(held, key=self.reach):
                if self.reach(raised) != self.reach(lowered):
                    return self.for_raising(move, raised, lowered)
        return say("kaboom-why-swap", cards=spelled(move.cards))

    def for_raising(self, move: Ready, raised: int, lowered: int) -> str:
        up, down = CARDS[raised], CARDS[lowered]
        if self.reach(raised) > self.reach(lowered):
            if self.powers.has(raised, ANYWHERE):
                return say("kaboom-why-swap-anything", card=up)
            return say("kaboom-why-swap-more", card=up, other=down)
        if (copies := move.cards.count(raised)) > 1:
            return say("kaboom-why-swap-set", cards=[up] * copies)
        return say("kaboom-why-swap-keep", card=up, other=down)

    def when_stuck(self, move: Move) -> str:
        asked, top = self.view.asks, CARDS[self.top]
        if not isinstance(move, Take):
            return say("kaboom-why-stuck", asks=asked, top=top)
        held = [card for card in range(KINDS) if self.cards[card]]
        hardest = len(held) > 1 and self.reach(move.card) == min(map(self.reach, held))
        key = "kaboom-why-stuck-hardest" if hardest else "kaboom-why-stuck-with"
        return say(key, asks=asked, top=top, card=CARDS[move.card])

    def for_picking_up(self, other: Move | None) -> str:
        pile = number_all(self.view.pile, CARD_NUMBERS)
        if strong := [CARDS[card] for card in sorted(pile) if self.powers.has(card, ANYWHERE)]:
            return say("kaboom-why-pile-brings", count=len(pile), cards=strong)
        if isinstance(other, Play):
            return say("kaboom-why-pile-saves", count=len(pile), other=CARDS[spent(other)])
        return self.with_odds("kaboom-why-pile-hard", count=len(pile))

    def for_play(self, play: Play, other: Move | None, legal: list[Move]) -> Iterator[str]:
        """The most telling comes first."""
        view, size = self.view, len(self.view.pile) + played(play)
        on_table = len(view.face_up[self.seat]) + len(view.face_down[self.seat])
        if played(play) == len(view.hand) + on_table and not view.draw_size:
            yield say("kaboom-why-last")
        if self.clears(play):
            yield self.for_clearing(play, size)
        if self.answerer(play) == self.seat:
            yield say("kaboom-why-skip", card=named(play))
        shown, hidden = self.shown_by(self.answerer(play))
        if self.stuck_chance(play) == 1 and shown and not hidden and not self.has_a_way_out():
            yield say("kaboom-why-trap", cards=spelled(shown), count=size)
        plays = [each for each in legal if isinstance(each, Play)]
        if not isinstance(other, Play):
            other = max((it for it in plays if it is not play), key=self.price, default=None)
        if other is not None:
            yield from self.against(play, other)
        if len({spent(each) for each in plays}) == 1:
            yield say("kaboom-why-only-fit", card=CARDS[spent(play)])
        left, top = self.left_after(play), self.top_after(play)
        kept = spent(other) if other is not None and spent(other) in left else max(left)
        asked = asks(top, self.powers)
        yield say("kaboom-why-keeps", other=CARDS[kept], asks=asked, top=CARDS[top])

    def for_clearing(self, play: Play, size: int) -> str:
        ten = play.rank == TEN
        if ten and not play.count:
            return say("kaboom-why-wild-ten")
        weakest = min(self.left_after(play), key=self.reach, default=None)
        if weakest is None or self.powers.has(weakest, ANYWHERE):
            return say("kaboom-why-ten" if ten else "kaboom-why-four", count=size)
        key = "kaboom-why-ten-then" if ten else "kaboom-why-four-then"
        return say(key, count=size, weakest=CARDS[weakest])

    def against(self, play: Play, other: Play) -> Iterator[str]:
        ours, theirs = named(play), named(other)
        if play.rank == other.rank and spent(play) == spent(other):
            if played(play) > played(other) and play.wilds > other.wilds:
                yield say("kaboom-why-with-wild", count=played(play))
            elif played(play) > played(other):
                yield say("kaboom-why-together", cards=[ours] * play.count)
            elif other.wilds > play.wilds > 0:
                yield say("kaboom-why-not-every", card=WILD_THREE)
            elif other.wilds > play.wilds:
                yield say("kaboom-why-without-wild")
            else:
                yield say("kaboom-why-not-every", card=ours)
        stuck = self.stuck_chance(play)
        usual = 0.0 if self.clears(other) else self.stuck_chance(other)
        if stuck >= usual + LIKELIER and not self.has_a_way_out():
            high, low = round(100 * stuck), round(100 * usual)
            if other.count:
                yield say("kaboom-why-stuck-chance", percent=high, usual=low, other=theirs)
            elif not play.count:
                yield say("kaboom-why-wild-stuck", card=CARDS[play.rank], percent=high)
        if self.price(other) > self.price(play):
            kept, enough = WILD_THREE if other.wilds else theirs, CARDS[spent(play)]
            if other.wilds or self.powers.has(other.rank, ANYWHERE):
                yield say("kaboom-why-keep-for-stuck", other=kept, card=enough)
            yield say("kaboom-why-keep-stronger", other=kept, card=enough)
        if played(play) > played(other):
            yield say("kaboom-why-sheds", count=played(play), other=theirs, fewer=played(other))
        if other.count:  # these tell what a rank would let in, and a wild alone has none
            yield from self.against_rank(play, other)
        keeps = spent(play) != spent(other) and spent(other) in self.left_after(play)
        if keeps and self.powers.has(other.rank, ANYWHERE):
            yield say("kaboom-why-keeps-anywhere", other=theirs)
        if not play.count and not other.count:
            yield say("kaboom-why-wild-as", card=CARDS[play.rank])

    def against_rank(self, play: Play, other: Play) -> Iterator[str]:
        theirs = CARDS[other.rank]
        shown, _ = self.shown_by(self.answerer(other))
        run = self.run_after(other)
        follows = self.answerer(other) != self.seat and self.answers(other.rank, other)
        if follows and run < CLEARING_RUN <= run + shown.count(other.rank):
            yield say("kaboom-why-would-clear", cards=[theirs] * shown.count(other.rank))
        if self.answerer(play) == self.answerer(other) and not self.clears(other):
            denied = [it for it in shown if self.answers(it, other) and not self.answers(it, play)]
            if denied:
                yield say("kaboom-why-denies", cards=spelled(denied), other=theirs)
            few, many = self.unseen_answers(play), self.unseen_answers(other)
            if few < many:
                unseen = sum(self.unseen)
                yield say("kaboom-why-harder", fit=few, unseen=unseen, more=many, other=theirs)
        if spent(play) != other.rank and self.cards[other.rank] > 1:
            yield say("kaboom-why-keeps-set", cards=[theirs] * self.cards[other.rank])

    def with_odds(self, key: str, **more: int) -> str:
        """A sentence that tells how many of the unseen cards would fit."""
        fitting = [self.unseen[it] for it in range(KINDS) if self.powers.goes_on(it, self.top)]
        return say(key, fit=sum(fitting), unseen=sum(self.unseen), **more)

    # The facts behind them.

    def reach(self, card: int) -> int:
        """How many ranks it goes on."""
        return sum(self.powers.goes_on(card, top) for top in range(RANKS))

    def price(self, play: Play) -> int:
        return self.reach(THREE if play.wilds else play.rank)

    def left_after(self, play: Play) -> list[int]:
        counts = self.cards.copy()
        counts[play.rank] -= play.count
        counts[THREE] -= play.wilds
        return [card for card in range(KINDS) for _ in range(counts[card])]

    def run_after(self, play: Play) -> int:
        joins = CARD_NUMBERS.get(self.view.run_rank or "") == play.rank
        return played(play) + (self.view.run if joins else 0)

    def clears(self, play: Play) -> bool:
        return play.rank == TEN or self.run_after(play) >= CLEARING_RUN

    def top_after(self, play: Play) -> int:
        return self.top if self.powers.has(play.rank, SEE_THROUGH) else play.rank

    def answers(self, card: int, play: Play) -> bool:
        return self.powers.goes_on(card, self.top_after(play))

    def unseen_answers(self, play: Play) -> int:
        return sum(self.unseen[card] for card in range(KINDS) if self.answers(card, play))

    def answerer(self, play: Play) -> int:
        view, effects = self.view, self.powers.effects[play.rank]
        return answerer(self.seat, effects, view.direction, len(view.scores), view.out)

    def shown_by(self, seat: int) -> tuple[list[int], int]:
        """Of the cards that a seat will play from: those that are known, and how many are not."""
        view = self.view
        if view.hand_sizes[seat]:
            known = view.known[seat]
            return number_all(known, CARD_NUMBERS), view.hand_sizes[seat] - len(known)
        return number_all(view.face_up[seat], CARD_NUMBERS), 0 if view.face_up[seat] else 1

    def stuck_chance(self, play: Play) -> float:
        """That whoever must answer holds no card that fits, if the unseen cards lie at random."""
        if (seat := self.answerer(play)) == self.seat:
            return 0.0
        shown, hidden = self.shown_by(seat)
        if any(self.answers(card, play) for card in shown):
            return 0.0
        unseen = sum(self.unseen)
        misfits, chance = unseen - self.unseen_answers(play), 1.0
        for drawn in range(hidden):
            chance *= max(0, misfits - drawn) / (unseen - drawn)
        return chance

    def has_a_way_out(self) -> bool:
        """Whether a house rule may save someone who holds no card that fits."""
        return self.powers.quads_anywhere or (self.powers.chance and self.view.draw_size > 0)


def spelled(cards: list[int]) -> list[str]:
    return [CARDS[card] for card in cards]


def played(play: Play) -> int:
    return play.count + play.wilds


def named(play: Play) -> str:
    """The card that the player sees, which for a wild is not the rank that it stands for."""
    return CARDS[play.rank] if play.count else WILD_THREE


def spent(play: Play) -> int:
    """The card that it is mainly made of."""
    return play.rank if play.count else THREE
