"""The rules of Boom: a race to play one above or below the count, and to Boom on a 1."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Final

from boomtable.games.boom import words
from boomtable.games.boom.fit import ANY_NUMBER, NEIGHBOURS, ONE_ABOVE, Fit
from boomtable.games.boom.house import BoomRules
from boomtable.games.boom.moves import (
    BOOM,
    CARDS,
    PAUSE,
    PLAY_NUMBER,
    PLAY_WILD,
    RESUME,
    SHELTER,
    WILD,
    BoomMove,
)
from boomtable.games.boom.view import BoomView
from boomtable.games.cards import copy_rows, count_into, spell, spread, with_one
from boomtable.games.errors import IllegalMoveError
from boomtable.games.hand import in_mask
from boomtable.games.move import Move
from boomtable.games.news import won
from boomtable.games.state import NO_MOVES, NO_NUMBERS, NO_ROWS, ZEROS, State, other_game
from boomtable.sentences import say

if TYPE_CHECKING:
    from mypy_extensions import i64

HAND_SIZE: Final = 5
BOOM_POINTS: Final = 15
OUT_POINTS: Final = 25
NOBODY: Final = -1
NO_RULES: Final[list[BoomRules | None]] = [None] * 9  # by seat, and last for a spectator


class BoomState(State):
    def __init__(self, players: int, rules: BoomRules, like: BoomState | None = None) -> None:
        """A copy passes its original as ``like``, which is quicker to read than the rules."""
        super().__init__(players, rules, CARDS)
        self.house = rules
        self.lent = NO_RULES
        self.target: int = rules.target if like is None else like.target
        self.any_number: bool = rules.pause == "any-number" if like is None else like.any_number
        self.deck = NO_NUMBERS
        self.reserves = NO_ROWS  # top last
        self.tucked = ZEROS[players]  # how many cards at the bottom of each reserve were shown
        self.pile = NO_NUMBERS
        self.gone = NO_NUMBERS
        self.count = 0
        self.sheltered = False
        self.paused_by = NOBODY
        self.racing = False
        self.dead = False

    # Who may play what.

    def fit(self) -> Fit:
        if self.sheltered:
            return ONE_ABOVE[self.count]
        if self.any_number and self.paused_by != NOBODY:
            return ANY_NUMBER[self.count]
        return NEIGHBOURS[self.count]

    def fits(self, number: int) -> bool:
        return in_mask(number - 1, self.fit().cards)

    def has_play(self, seat: int) -> bool:
        return self.hands[seat].holds_any(self.fit().cards)

    def may_act(self, seat: int) -> bool:
        return self.racing and (self.paused_by == NOBODY or self.paused_by == seat)

    def can_move(self, seat: int) -> bool:
        return self.may_act(seat) and self.has_play(seat)

    def mover_bits(self) -> i64:
        if not self.racing or self.paused_by != NOBODY:
            return super().mover_bits()
        return self.seats_with_a_play()

    def seats_with_a_play(self) -> i64:
        """A bit for each. The loop never branches on the cards, since that is hard to predict."""
        cards = self.fit().cards
        bits: i64 = 0
        seat: i64 = 0
        for hand in self.hands:
            has_play: i64 = hand.holds_any(cards)
            bits |= has_play << seat
            seat += 1  # noqa: SIM113 (enumerate would count in slower integers)
        return bits

    def offered(self, seat: int) -> list[Move]:
        if not self.may_act(seat):
            return NO_MOVES
        plays = self.fit().plays(self.hands[seat])
        return [*plays, RESUME] if self.paused_by == seat else plays

    def allows(self, seat: int, move: Move) -> bool:
        if not (isinstance(move, BoomMove) and self.may_act(seat)):
            return False
        if move is RESUME:
            return self.paused_by == seat
        if not (self.hands[seat][move.card] and in_mask(move.card, self.fit().cards)):
            return False
        return move.card != WILD or self.fits(move.number)

    def objection(self, seat: int, move: Move) -> IllegalMoveError:
        if not isinstance(move, BoomMove):
            return other_game(move, "Boom")
        if not self.may_act(seat):
            return IllegalMoveError("paused", say("boom-refusal-paused"))
        if move is RESUME:
            return IllegalMoveError("not-paused", say("boom-refusal-not-paused"))
        if not self.hands[seat][move.card]:
            return IllegalMoveError("not-held", say("boom-refusal-not-held", card=CARDS[move.card]))
        return words.misfit(move, self.count, self.sheltered, self.wanted())

    def wanted(self) -> list[int]:
        return self.fit().numbers.copy() if self.racing else []

    def release(self) -> tuple[int, Move] | None:
        return None if self.paused_by == NOBODY else (self.paused_by, RESUME)

    # The deal and the opening.

    def take_shuffle(self, cards: list[int]) -> None:
        players = self.players
        first = self.deals % players
        self.deals += 1
        self.note("hands")
        self.due = NO_NUMBERS
        self.hands = self.empty_hands()
        self.tucked = [0] * players
        self.pile, self.gone = [], [0] * len(CARDS)
        self.count = 0
        self.racing, self.dead = True, False
        in_hands = HAND_SIZE * players
        self.reserves = []
        for seat in range(players):
            turn, hand = (seat - first) % players, self.hands[seat]
            for row in range(HAND_SIZE):
                hand.gain(cards[row * players + turn], False)
            reserve = cards[in_hands + turn :: players]
            reserve.reverse()
            self.reserves.append(reserve)
        if self.news is not None:
            self.news.append(words.dealt(self.deals))
        for step in range(players):
            if self.open((first + step) % players):
                break
        self.check_dead()

    def open(self, seat: int) -> bool:
        """Turn this seat's reserve over until a number starts the pile, if it has one."""
        reserve = self.reserves[seat]
        turned: list[int] = []
        for _ in range(len(reserve)):
            card = reserve.pop()
            turned.append(card)
            if card < BOOM:
                self.pile.append(card)
                self.count = card + 1
                if self.news is not None:
                    self.news.append(words.opened(seat, turned))
                return True
            reserve.insert(0, card)
            self.tucked[seat] += 1
        if self.news is not None:
            self.news.append(words.found_no_number(seat, turned))
        return False

    # Playing.

    def apply(self, seat: int, move: Move) -> None:
        assert isinstance(move, BoomMove)
        self.moves += 1
        self.paused_by = NOBODY
        if move is RESUME:
            if self.news is not None:
                self.news.append(words.resumed(seat))
        else:
            if self.news is not None:
                self.news.append(words.played(seat, move, self.count, BOOM_POINTS))
            self.put_down(seat, move)
            if move.card == BOOM:
                self.take_trick(seat)
            elif move.card == PAUSE:
                self.note("pauses")
            self.check_finish(seat, move.card == BOOM)
            if self.racing:
                self.follow_up(seat, move.card)
        self.check_dead()

    def put_down(self, seat: int, move: BoomMove) -> None:
        hand = self.hands[seat]
        hand.lose(move.card, 1)
        self.pile.append(move.card)
        if move.number:
            self.count = move.number
            self.sheltered = False
        reserve = self.reserves[seat]
        if reserve:
            shown = len(reserve) <= self.tucked[seat]
            if shown:
                self.tucked = with_one(self.tucked, seat, self.tucked[seat] - 1)
            hand.gain(reserve.pop(), shown)

    def take_trick(self, seat: int) -> None:
        self.note("booms")
        self.score(seat, BOOM_POINTS)
        self.gone = count_into(self.gone.copy(), self.pile)
        self.pile = []
        self.count = 0

    def follow_up(self, seat: int, card: int) -> None:
        """What a special card does, if the hand goes on after it."""
        if card == BOOM:
            self.lead(seat)
        elif card == SHELTER:
            self.sheltered = True
        elif card == PAUSE:
            self.paused_by = seat
            if not self.has_play(seat):
                self.paused_by = NOBODY
                if self.news is not None:
                    self.news.append(words.lapsed(seat))

    def lead(self, boomer: int) -> None:
        """After a Boom: the highest number, or a Wild as 5, from the first seat that has one."""
        for step in range(self.players):
            seat = (boomer + step) % self.players
            hand = self.hands[seat]
            card = 4
            while card >= 0 and not hand[card]:
                card -= 1
            if card >= 0 or hand[WILD]:
                move = PLAY_NUMBER[card] if card >= 0 else PLAY_WILD[4]
                if self.news is not None:
                    self.news.append(words.led(seat, move))
                self.put_down(seat, move)
                self.check_finish(seat, seat == boomer)
                return

    # The end of a hand.

    def check_finish(self, seat: int, boomed: bool) -> None:
        if not self.hands[seat].size:
            self.score(seat, OUT_POINTS)
            if self.news is not None:
                self.news.append(words.went_out(seat, OUT_POINTS, BOOM_POINTS if boomed else 0))
            self.end_hand()
        if self.scores[seat] >= self.target:
            self.end_hand()
            self.due = []
            self.over = True
            self.winners = [seat]
            if self.news is not None:
                self.news.append(won(seat))

    def check_dead(self) -> None:
        if not self.racing:
            return
        if self.count and self.seats_with_a_play():  # with no count, nobody could open or lead
            return
        self.note("dead_hands")
        self.dead = True
        self.end_hand()
        if self.news is not None:
            self.news.append(words.dead())

    def end_hand(self) -> None:
        self.racing = self.sheltered = False
        self.due = self.deck

    # Looking at it.

    def face_down_cards(self, seat: int) -> list[str]:
        return [CARDS[card] for card in self.reserves[seat][::-1]] if self.deals else []

    def tucked_cards(self, seat: int) -> list[str]:
        return [CARDS[self.reserves[seat][place]] for place in range(self.tucked[seat] - 1, -1, -1)]

    def lend_rules(self, seat: int) -> BoomRules:
        """Each seat gets a copy, since it could change the deck. One for every view is too slow."""
        rules = self.lent[seat]
        if rules is None:
            self.lent = self.lent.copy()
            rules = self.lent[seat] = replace(self.house, deck=self.house.deck.copy())
        return rules

    def view(self, seat: int | None) -> BoomView:
        view = object.__new__(BoomView)
        self.begin_view(view, seat)
        view.game = "boom"
        view.rules = self.lend_rules(-1 if seat is None else seat)
        view.deals = self.deals
        view.count = self.count
        view.sheltered = self.sheltered
        view.paused_by = None if self.paused_by == NOBODY else self.paused_by
        view.wanted = self.wanted()
        view.pile = [CARDS[card] for card in self.pile]
        view.gone = spell(self.gone, CARDS)
        view.reserve_sizes = [len(reserve) for reserve in self.reserves] or [0] * self.players
        view.tucked = [
            self.tucked_cards(each) if self.tucked[each] else [] for each in range(self.players)
        ]
        view.dead_hands = self.show(self.hands) if self.dead else None
        return view

    def copy(self) -> BoomState:
        twin = BoomState(self.players, self.house, self)
        self.copy_to(twin)
        twin.lent = self.lent
        twin.deck = self.deck
        twin.reserves = copy_rows(self.reserves)
        twin.tucked = self.tucked
        twin.pile = self.pile.copy()
        twin.gone = self.gone
        twin.count = self.count
        twin.sheltered = self.sheltered
        twin.paused_by = self.paused_by
        twin.racing = self.racing
        twin.dead = self.dead
        return twin

    def __getstate__(self) -> dict[str, object]:
        saved = super().__getstate__()
        del saved["lent"]  # it is no part of the position
        return saved


def deck_counts(rules: BoomRules) -> list[int]:
    return [rules.deck[card] for card in CARDS]


def new_state(players: int, rules: BoomRules) -> BoomState:
    state = BoomState(players, rules)
    state.due = state.deck = spread(deck_counts(rules))
    return state
