"""Rules of thumb for Countdown.

Both bots discard whole sets, and take a discard only if it joins a set or is lower than what they
have just thrown. So each turn that leaves the deck alone improves the hand: cards cannot circle.
"""

from __future__ import annotations

from math import erf, sqrt
from typing import TYPE_CHECKING, Final

from boomtable.bots.advice import Advice
from boomtable.bots.chooser import Chooser
from boomtable.bots.habits import USUAL_COUNTDOWN, CountdownHabit
from boomtable.bots.reasons.countdown import explain
from boomtable.games.cards import spread
from boomtable.games.compiler_hints import mypyc_attr
from boomtable.games.countdown.moves import (
    CALL_BLASTOFF,
    CALL_COUNTDOWN,
    DECK,
    DISCARDS,
    DRAW_DECK,
    DRAW_DISCARD,
    NUMBERS,
    Discard,
)
from boomtable.games.countdown.state import NO_PILE, CountdownState
from boomtable.games.countdown.view import CountdownView
from boomtable.games.dice import Dice
from boomtable.games.hand import ALL_KINDS, Hand, hand_of
from boomtable.games.move import Move
from boomtable.games.state import NO_NUMBERS, State
from boomtable.games.view import View

if TYPE_CHECKING:
    from mypy_extensions import i64

SECOND_HIGHEST: Final = 4  # the easy bot throws it one turn in so many

# The normal bot measures a hand in turns still needed. It counts in points, which are whole.
POINTS_A_TURN: Final = 50
POINTS_A_SET: Final = 15
PER_POINT: Final = 1 / POINTS_A_TURN
NO_PROGRESS: Final = 1000.0
# A card in a rival's hand that nobody saw: players keep low ones.
HIDDEN_MEAN: Final = 3.5
HIDDEN_SPREAD: Final = 3.0
SAFER_THAN_BLASTOFF: Final = 0.85
EVERY_CARD: Final = hand_of(spread(DECK), [])
NOTHING: Final = 11  # a number that no card has


class EasyCountdown(Chooser):
    """Call as soon as possible. Until then throw a high number, and pick up matches."""

    def pick(self, state: State, seat: int, legal: list[Move], dice: Dice) -> Move:
        assert isinstance(state, CountdownState)
        hand = state.hands[seat]
        if state.covered != NO_PILE:
            card, thrown = state.piles[1 - state.covered][-1], state.piles[state.covered][-1]
            takes = hand[card] > 0 or (card <= 1 and card < thrown)
            return DRAW_DISCARD if takes else DRAW_DECK
        if may_call(state, legal, CALL_BLASTOFF):
            return CALL_BLASTOFF
        if may_call(state, legal, CALL_COUNTDOWN) and call_chance(state, seat, True) > 0.0:
            return CALL_COUNTDOWN
        numbers = hand.kinds_among(ALL_KINDS)
        card = numbers[-1]
        # If a full table only ever threw its highest, it would hoard every low card and never call.
        if len(numbers) > 2 and not dice.below(SECOND_HIGHEST):
            card = numbers[-2]
        piles = [pile for pile in range(2) if state.may_cover(pile)]
        return DISCARDS[card][hand[card] - 1][piles[dice.below(len(piles))]]

    def explained(self, view: View, legal: list[Move], move: Move) -> Advice:
        assert isinstance(view, CountdownView)
        return Advice(move, explain(view, [move]))


class NormalCountdown(Chooser):
    """Look one draw ahead for the hand nearest to a call, and call when that is likely to hold."""

    def __init__(self, habit: CountdownHabit = USUAL_COUNTDOWN) -> None:
        super().__init__()
        self.habit = habit
        self.usual = habit is USUAL_COUNTDOWN
        # Copied, since compiled code is slow to read a plain object.
        self.take, self.gift, self.sure = float(habit.take), float(habit.gift), float(habit.sure)
        self.remembers = habit.remembers
        self.fetches = False  # whether it plans to draw from a pile, after the discard just chosen

    def pick(self, state: State, seat: int, legal: list[Move], dice: Dice) -> Move:
        assert isinstance(state, CountdownState)
        if state.covered != NO_PILE:
            card, thrown = state.piles[1 - state.covered][-1], state.piles[state.covered][-1]
            outlook = self.outlook(state, seat)
            outlook.throw(NOTHING)
            takes = outlook.after_taking(card, thrown) - self.take < outlook.after_deck()
            return DRAW_DISCARD if takes else DRAW_DECK
        blastoff = may_call(state, legal, CALL_BLASTOFF)
        if may_call(state, legal, CALL_COUNTDOWN) and self.dares(state, seat, blastoff):
            return CALL_COUNTDOWN
        return CALL_BLASTOFF if blastoff else self.best_discard(state, seat, dice)

    def dares(self, state: CountdownState, seat: int, blastoff: bool) -> bool:
        needed = self.sure
        if blastoff:
            # Countdown's extra point is worth a risk only where points decide the match.
            if state.standing.rounds is None or state.standing.playoff:
                return False
            needed = max(needed, SAFER_THAN_BLASTOFF)
        return call_chance(state, seat, self.remembers) > needed

    def best_discard(self, state: CountdownState, seat: int, dice: Dice) -> Move:
        hand, outlook = state.hands[seat], self.outlook(state, seat)
        wanted = recalled(state.hands[state.next_in(seat)], self.remembers)
        # What it could take after covering the left pile, and the right.
        after_left, after_right = top(state.piles[1]), top(state.piles[0])
        least = 1000.0
        best_card = best_pile = 0
        for card in range(NUMBERS):
            count = hand[card]
            if not count:
                continue
            outlook.throw(card)
            by_deck = outlook.after_deck()
            liking = 0.0 if self.usual else self.habit.liking(card, count)
            for pile in range(2):
                offered = after_right if pile else after_left
                if offered == NOTHING:
                    continue
                by_taking = outlook.after_taking(offered, card) - self.take
                cost = min(by_deck, by_taking) + dice.fraction() / 1000 - liking
                if wanted[card]:
                    cost += self.gift
                if cost < least:
                    best_card, best_pile, least = card, pile, cost
                    self.fetches = by_taking < by_deck
        return DISCARDS[best_card][hand[best_card] - 1][best_pile]

    def outlook(self, state: CountdownState, seat: int) -> Outlook:
        unseen = EVERY_CARD.copy()
        for each in range(state.players):
            hand = state.hands[each]
            unseen.lose_all(hand if each == seat else recalled(hand, self.remembers))
        if state.draw:  # an empty deck is made anew from the discards
            for pile in state.piles:
                unseen.lose_all(hand_of(pile, NO_NUMBERS))
        return Outlook(state.hands[seat], unseen, state.call_at)

    def explained(self, view: View, legal: list[Move], move: Move) -> Advice:
        assert isinstance(view, CountdownView)
        if not isinstance(move, Discard):
            return Advice(move, explain(view, [move]))
        draw = DRAW_DISCARD if self.fetches else DRAW_DECK
        return Advice(move, explain(view, [move, draw]), then=(draw,))


def top(pile: list[int]) -> i64:
    return pile[-1] if pile else NOTHING


def may_call(state: CountdownState, legal: list[Move], call: Move) -> bool:
    """The rules are asked first, as they are much quicker than a look through the list."""
    return state.allows(state.turn, call) and call in legal


def recalled(rival: Hand, remembers: bool) -> Hand:
    return rival.seen() if remembers else Hand()


def call_chance(state: CountdownState, seat: int, remembers: bool) -> float:
    """An estimate of the chance that nobody has a lower total."""
    total, chance = state.total(seat), 1.0
    for rival in state.standing.playing:
        if rival != seat:
            shown = recalled(state.hands[rival], remembers)
            seen, hidden = int(shown.total()), int(state.hands[rival].size - shown.size)
            if seen >= total:
                continue
            if not hidden:
                return 0.0
            margin = seen + hidden * HIDDEN_MEAN - total + 0.5
            chance *= (1 + erf(margin / (HIDDEN_SPREAD * sqrt(2 * hidden)))) / 2
    return chance


@mypyc_attr(acyclic=True, free_list_len=1)
class Outlook:
    """How far a hand will be from a call after its next draw. Lower is better.

    The distance is the sets that must still go before either call, with a little for each set and
    for the total. Its lowest sets may stay, as far as they add up to no more than ``call_at``.
    """

    def __init__(self, hand: Hand, unseen: Hand, call_at: i64) -> None:
        self.hand = hand
        self.total = hand.total()
        self.sets = hand.kinds()
        self.unseen = unseen
        self.unseen_total = unseen.total()
        self.call_at = call_at
        # Set by throw(), for the cards that are left: their distance, and masks of the draws that
        # would join one of their sets, let one more set stay, or let one fewer stay.
        self.distance: i64 = 0
        self.matching: i64 = 0
        self.one_more_stays: i64 = 0
        self.one_fewer_stays: i64 = 0

    def throw(self, thrown: i64) -> None:
        """From now on, judge the hand without this number."""
        hand = self.hand
        self.matching = kept = hand.held() & ~(15 << 4 * thrown)
        room = self.call_at
        stay: i64 = 0
        card: i64 = 0
        while card < NUMBERS and card <= room:
            if kept >> 4 * card & 1:
                if card * hand[card] > room:
                    break
                room -= card * hand[card]
                stay += 1
            card += 1
        affordable = mask_below(min(room + 1, card))
        self.one_more_stays = affordable & ~kept
        self.one_fewer_stays = mask_below(card) & ~affordable & kept
        # One set may stay whatever its total, since it makes a Blastoff.
        if stay < 2:
            self.one_fewer_stays = 0
        if stay < 1:
            self.one_more_stays, stay = 0, 1
        sets = self.sets - 1 if hand[thrown] else self.sets
        self.distance = weigh(sets, stay, self.total - thrown * hand[thrown])

    def after_taking(self, card: i64, thrown: i64) -> float:
        matches = self.matching >> 4 * card & 1
        if not matches and card >= thrown:
            return NO_PROGRESS
        stay = (self.one_more_stays >> 4 * card & 1) - (self.one_fewer_stays >> 4 * card & 1)
        return PER_POINT * int(self.distance + weigh(1 - matches, stay, card))

    def after_deck(self) -> float:
        """The mean over the unseen cards."""
        unseen = self.unseen
        new = unseen.size - unseen.count_among(self.matching)
        stay = unseen.count_among(self.one_more_stays) - unseen.count_among(self.one_fewer_stays)
        points = self.distance * unseen.size + weigh(new, stay, self.unseen_total)
        return PER_POINT * (float(int(points)) / int(unseen.size))


def weigh(sets: i64, staying: i64, total: i64) -> i64:
    """A distance in points, or a change in one."""
    return POINTS_A_TURN * (sets - staying) + POINTS_A_SET * sets + total


def mask_below(card: i64) -> i64:
    return (1 << 4 * card) - 1
