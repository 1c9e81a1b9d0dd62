"""Reasons at Kaboom."""

from collections.abc import Iterator

from boomtable.bots.reasons.words import listed, of_the_unseen, own
from boomtable.games.cards import number_all, tally
from boomtable.games.kaboom.moves import (
    CARD_NUMBERS,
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
from boomtable.games.kaboom.powers import ANYWHERE, REVERSES, SEE_THROUGH, SKIPS, powers_of
from boomtable.games.kaboom.view import KaboomView
from boomtable.games.kaboom.words import NAMES, demand
from boomtable.games.move import Move
from boomtable.games.news import counted, some

LIKELIER = 0.15
"""How much a chance must be raised to be worth telling."""


def explain(view: KaboomView, legal: list[Move], move: Move, other: Move | None) -> str:
    facts = Facts(view)
    if isinstance(move, Ready):
        return facts.for_swap(move, other if isinstance(other, Ready) else None)
    if isinstance(move, Play):
        return next(facts.for_play(move, other, legal))
    if isinstance(move, Flip):
        anything = facts.powers.takes_anything(facts.top)
        fitting = "any card" if anything else facts.unseen_that_fit()
        return f"Only face-down cards are left, and {fitting} would fit."
    stuck = not any(isinstance(each, Play | Flip) for each in legal)
    if move is CHANCE:
        start = "Nothing that you hold fits" if stuck else "A chance spends none of your cards"
        return f"{start}, and {facts.unseen_that_fit()} would fit."
    return facts.when_stuck(move) if stuck else facts.for_picking_up(other)


class Facts:
    """What one seat can work out."""

    def __init__(self, view: KaboomView) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.powers = powers_of(view.rules)
        self.cards = tally(view.hand or view.face_up[view.seat], CARD_NUMBERS)
        self.top = CARD_NUMBERS.get(view.top or "", NO_CARD)
        self.unseen = self.powers.copies(len(view.scores))
        for place in [view.pile, view.gone, *view.face_up, *view.held()]:
            for card in place:
                self.unseen[CARD_NUMBERS[card]] -= 1

    # Sentences.

    def for_swap(self, move: Ready, other: Ready | None) -> str:
        others = other.cards if other else []
        raised = next((it for it in move.cards if move.cards.count(it) > others.count(it)), None)
        lowered = next((it for it in others if others.count(it) > move.cards.count(it)), None)
        if raised is None or lowered is None:
            return f"You have {listed(NAMES[card] for card in move.cards)} to put face up."
        up, down = NAMES[raised], NAMES[lowered]
        late = "Face-up cards are played when there is nothing left to draw"
        if self.reach(raised) > self.reach(lowered):
            where = (
                "anything" if self.powers.has(raised, ANYWHERE) else f"more than the {down} does"
            )
            return f"{late}, and the {up} goes on {where}."
        if (copies := move.cards.count(raised)) > 1:
            return f"Face up, {own(copies, up)} can go in one turn."
        if self.reach(raised) < self.reach(lowered):
            return (
                f"Keep the {down} in hand for the first piles: it goes on more than the {up} does."
            )
        return f"{late}, and the {up} goes on as much as the {down} does."

    def when_stuck(self, move: Move) -> str:
        reason = f"The pile asks for {spoken(self.view.demand)}, and you have none"
        if not isinstance(move, Take):
            return f"{reason}."
        held = [card for card in range(KINDS) if self.cards[card]]
        if len(held) > 1 and self.reach(move.card) == min(map(self.reach, held)):
            return f"{reason}. Of your face-up cards, the {NAMES[move.card]} is hardest to play."
        return f"{reason}. The {NAMES[move.card]} goes with the pile."

    def for_picking_up(self, other: Move | None) -> str:
        pile = number_all(self.view.pile, CARD_NUMBERS)
        size = f"The pile is {counted(len(pile), 'card')}"
        if strong := [NAMES[card] for card in sorted(pile) if self.powers.has(card, ANYWHERE)]:
            return f"{size}, and brings you {listed(strong)}, which will go on anything."
        if isinstance(other, Play):
            return f"{size}, and taking it saves your {NAMES[spent(other)]} for a bigger one."
        return f"{size}, and only {self.unseen_that_fit()} would fit it."

    def for_play(self, play: Play, other: Move | None, legal: list[Move]) -> Iterator[str]:
        """The most telling comes first."""
        view, size = self.view, len(self.view.pile) + played(play)
        on_table = len(view.face_up[self.seat]) + len(view.face_down[self.seat])
        if played(play) == len(view.hand) + on_table and not view.draw_size:
            yield "This gets rid of all that you have left."
        if self.clears(play):
            cause = "A 10" if play.rank == TEN else "Four of a kind"
            again = f"you go again{self.lead_after(play)}"
            yield f"{cause} clears {counted(size, 'card')}, and {again}."
        if self.answerer(play) == self.seat:
            yield f"The {NAMES[play.rank]} skips your only rival, so you go again."
        shown, hidden = self.shown_by(self.answerer(play))
        if self.stuck_chance(play) == 1 and shown and not hidden and not self.has_a_way_out():
            names = listed(NAMES[card] for card in shown)
            yield f"The next player can play only {names}, so must pick up {counted(size, 'card')}."
        plays = [each for each in legal if isinstance(each, Play)]
        if not isinstance(other, Play):
            other = max((it for it in plays if it is not play), key=self.price, default=None)
        if other is not None:
            yield from self.against(play, other)
        if len({spent(each) for each in plays}) == 1:
            yield f"The {NAMES[spent(play)]} is all that you have that fits."
        left = self.left_after(play)
        kept = spent(other) if other is not None and spent(other) in left else max(left)
        asked = spoken(demand(self.top_after(play), self.powers))
        yield f"This keeps your {NAMES[kept]} for later, and the pile then asks for {asked}."

    def against(self, play: Play, other: Play) -> Iterator[str]:
        ours, theirs = NAMES[play.rank], NAMES[other.rank]
        if play.rank == other.rank and spent(play) == spent(other):
            if played(play) > played(other) and play.wilds > other.wilds:
                yield f"With the wild, {played(play)} cards go in one turn."
            elif played(play) > played(other):
                yield f"Play {some(play.count, ours)} together: one left behind could cost a turn."
            elif other.wilds > play.wilds:
                yield "Keep the wild 3 for when you are stuck. This fits without it."
            else:
                yield f"You need not spend every {ours}: one that is kept can answer later."
        stuck, usual = (
            self.stuck_chance(play),
            0.0 if self.clears(other) else self.stuck_chance(other),
        )
        if stuck >= usual + LIKELIER and not self.has_a_way_out():
            yield (
                f"The chance that the next player is stuck is {stuck:.0%} after this, "
                f"and {usual:.0%} after the {theirs}."
            )
        if self.price(other) > self.price(play):
            kept = "wild 3" if other.wilds else theirs
            enough = f"the {NAMES[spent(play)]} is enough"
            if other.wilds or self.powers.has(other.rank, ANYWHERE):
                yield f"Keep the {kept} for when you are stuck; {enough}."
            yield f"Keep the {kept}, which goes on more piles; {enough}."
        if played(play) > played(other):
            yield f"This sheds {played(play)} cards at once, and the {theirs} only {played(other)}."
        shown, _ = self.shown_by(self.answerer(other))
        run = self.run_after(other)
        follows = self.answerer(other) != self.seat and self.answers(other.rank, other)
        if follows and run < CLEARING_RUN <= run + shown.count(other.rank):
            cards = some(shown.count(other.rank), theirs)
            yield f"The next player has {cards}, and would clear the pile after yours."
        if self.answerer(play) == self.answerer(other) and not self.clears(other):
            denied = [it for it in shown if self.answers(it, other) and not self.answers(it, play)]
            if denied:
                cards = listed(NAMES[card] for card in denied)
                yield f"The next player has {cards}, to go on the {theirs} but not on this."
            few, many = self.unseen_answers(play), self.unseen_answers(other)
            if few < many:
                share = of_the_unseen(few, self.unseen)
                yield f"It is harder to answer: {share} go on it, and {many} on the {theirs}."
        if other.count and spent(play) != other.rank and self.cards[other.rank] > 1:
            yield f"This keeps {own(self.cards[other.rank], theirs)} together, to go in one turn."
        if self.powers.has(other.rank, ANYWHERE) and spent(play) != spent(other):
            yield f"This keeps your {NAMES[spent(other)]}, which also goes on anything."
        if not play.count and not other.count:
            yield f"As {some(1, ours)}, the wild leaves the pile in play."

    def lead_after(self, play: Play) -> str:
        left = self.left_after(play)
        weakest = min(left, key=self.reach, default=None)
        if weakest is None or self.powers.has(weakest, ANYWHERE):
            return ""
        return f", when even your {NAMES[weakest]} will fit"

    def unseen_that_fit(self) -> str:
        fitting = [self.unseen[it] for it in range(KINDS) if self.powers.goes_on(it, self.top)]
        return of_the_unseen(sum(fitting), self.unseen)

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
        view = self.view
        direction = view.direction * (-1 if self.powers.has(play.rank, REVERSES) else 1)
        seat, steps = self.seat, 2 if self.powers.has(play.rank, SKIPS) else 1
        while steps:
            seat = (seat + direction) % len(view.scores)
            steps -= seat not in view.out
        return seat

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


def spoken(asked: str) -> str:
    """A demand, in the middle of a sentence."""
    return asked.replace("Another", "another").replace("Any", "any")


def played(play: Play) -> int:
    return play.count + play.wilds


def spent(play: Play) -> int:
    """The card that it is mainly made of."""
    return play.rank if play.count else THREE
