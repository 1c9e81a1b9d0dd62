"""The rules of Countdown: discard and draw to bring your total down, then call."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from boomtable.games.cards import copy_rows, spread
from boomtable.games.countdown import words
from boomtable.games.countdown.call import Call
from boomtable.games.countdown.house import CountdownRules
from boomtable.games.countdown.moves import (
    CALL_BLASTOFF,
    CALL_COUNTDOWN,
    CARD_NUMBERS,
    CARDS,
    DECK,
    DISCARDS,
    DRAW_DECK,
    DRAW_DISCARD,
    NUMBERS,
    PILES,
    CountdownMove,
    Discard,
)
from boomtable.games.countdown.scoring import Standing, award, places
from boomtable.games.countdown.view import CountdownView, Reveal
from boomtable.games.errors import IllegalMoveError
from boomtable.games.hand import Hand, hand_of, lowest, pack
from boomtable.games.move import Move
from boomtable.games.news import won
from boomtable.games.pickles import restore
from boomtable.games.state import NO_MOVES, NO_NUMBERS, State, not_your_turn, other_game
from boomtable.games.view import View
from boomtable.sentences import say

if TYPE_CHECKING:
    from mypy_extensions import i64

NOBODY: Final = -1
NO_PILE: Final = -1
REMEMBERED: Final = 24  # discards; older ones say nothing about a hand
WHOLE_DECK: Final = spread(DECK)
NO_PILES: Final[list[list[int]]] = [[], []]
DRAWS: Final[list[Move]] = [DRAW_DISCARD, DRAW_DECK]
NOTHING_SHED: Final[list[bytes]] = []
AS_BYTE: Final = [bytes([card]) for card in range(NUMBERS)]


class CountdownState(State):
    def __init__(
        self, players: int, rules: CountdownRules, like: CountdownState | None = None
    ) -> None:
        """A copy passes its original as ``like``, which is quicker to read than the rules."""
        super().__init__(players, rules, CARDS)
        self.house = rules
        self.call_at: int = rules.call_at if like is None else like.call_at
        self.standing: Standing = Standing(players, rules.rounds) if like is None else like.standing
        self.due = WHOLE_DECK
        self.piles = NO_PILES  # top last
        self.in_piles: i64 = 0  # a packed count of their cards, which a learner reads at each step
        self.draw = NO_NUMBERS  # top last
        self.shed = NOTHING_SHED  # by seat: a byte for the number of each discard
        self.first = NOBODY
        self.turn = NOBODY
        self.covered = NO_PILE  # set from a discard until its draw
        self.reveal: Reveal | None = None  # read it through revealed()
        self.unworded: Call | None = None  # the last call, until revealed() has worded it

    # Who may play what.

    def total(self, seat: int) -> int:
        return self.hands[seat].total()

    def all_one_number(self, seat: int) -> bool:
        return self.hands[seat].kinds() == 1

    def may_cover(self, pile: int) -> bool:
        """An empty pile must be filled first."""
        return len(self.piles[1 - pile]) > 0

    def can_move(self, seat: int) -> bool:
        return seat == self.turn and not self.due

    def movers(self) -> list[int]:
        return [] if self.due or self.over else [self.turn]

    def first_mover(self) -> int:
        return NOBODY if self.due else self.turn

    def offered(self, seat: int) -> list[Move]:
        if not self.can_move(seat):
            return NO_MOVES
        if self.covered != NO_PILE:
            return DRAWS
        moves: list[Move] = []
        hand = self.hands[seat]
        size = hand.size
        left, right = self.may_cover(0), self.may_cover(1)
        total: i64 = 0
        unread = hand.counts
        while unread:
            card = lowest(unread)
            held = hand[card]
            unread -= held << 4 * card
            total += card * held
            if held == size:  # one card must stay
                held -= 1
            by_count = DISCARDS[card]
            for extra in range(held):
                by_pile = by_count[extra]
                if left:
                    moves.append(by_pile[0])
                if right:
                    moves.append(by_pile[1])
        if total <= self.call_at:
            moves.append(CALL_COUNTDOWN)
        if self.all_one_number(seat):
            moves.append(CALL_BLASTOFF)
        return moves

    def allows(self, seat: int, move: Move) -> bool:
        if not self.can_move(seat):
            return False
        if self.covered != NO_PILE:
            return move is DRAW_DECK or move is DRAW_DISCARD
        if isinstance(move, Discard):
            return (
                move.count <= self.hands[seat][move.card]
                and move.count < self.hands[seat].size
                and self.may_cover(move.pile)
            )
        if move is CALL_COUNTDOWN:
            return self.total(seat) <= self.call_at
        return move is CALL_BLASTOFF and self.all_one_number(seat)

    def objection(self, seat: int, move: Move) -> IllegalMoveError:
        if not isinstance(move, CountdownMove):
            return other_game(move, "Countdown")
        if seat != self.turn:
            return not_your_turn()
        if self.covered != NO_PILE:
            return IllegalMoveError("must-draw", say("countdown-refusal-must-draw"))
        if isinstance(move, Discard):
            if move.count > self.hands[seat][move.card]:
                cards = [CARDS[move.card]] * move.count
                return IllegalMoveError("not-held", say("countdown-refusal-not-held", cards=cards))
            if move.count == self.hands[seat].size:
                return IllegalMoveError("whole-hand", say("countdown-refusal-whole-hand"))
            empty = PILES[1 - move.pile]
            return IllegalMoveError("empty-pile", say("countdown-refusal-empty-pile", pile=empty))
        if move is CALL_COUNTDOWN:
            return IllegalMoveError(
                "total-too-high",
                say("countdown-refusal-too-high", most=self.call_at, total=self.total(seat)),
            )
        if move is CALL_BLASTOFF:
            return IllegalMoveError("mixed-hand", say("countdown-refusal-mixed"))
        return IllegalMoveError("must-discard", say("countdown-refusal-must-discard"))

    # Shuffles.

    def take_shuffle(self, cards: list[int]) -> None:
        self.due = []
        self.draw = cards.copy()
        self.draw.reverse()
        if self.turn == NOBODY:
            self.deal()
            return
        self.lay_piles([pile[-1:] for pile in self.piles])
        if self.news is not None:
            self.news.append(words.reshuffled())
        self.draw_from_deck(self.turn)

    def deal(self) -> None:
        playing = self.standing.playing
        self.deals += 1
        self.note("rounds")
        self.reveal = self.unworded = None
        self.hands = self.empty_hands()
        self.shed = [b""] * self.players
        seat = self.turn = self.first = self.next_in(self.first)
        for _ in range((12 if len(playing) <= 6 else 10) * len(playing)):
            self.hands[seat].gain(self.draw.pop(), False)
            seat = self.next_in(seat)
        self.lay_piles([[self.draw.pop()], [self.draw.pop()]])
        if self.news is not None:
            self.news.append(words.dealt(self.deals, playing, self.standing.playoff))

    def lay_piles(self, piles: list[list[int]]) -> None:
        self.piles = piles
        self.in_piles = pack(piles[0]) + pack(piles[1])

    def put_on(self, pile: int, card: i64) -> None:
        self.piles[pile].append(card)
        self.in_piles += 1 << 4 * card

    def take_from(self, pile: int) -> int:
        card: i64 = self.piles[pile].pop()
        self.in_piles -= 1 << 4 * card
        return card

    def next_in(self, seat: int) -> int:
        seat = (seat + 1) % self.players
        while self.standing.playoff and seat not in self.standing.playing:
            seat = (seat + 1) % self.players
        return seat

    # A turn.

    def apply(self, seat: int, move: Move) -> None:
        self.moves += 1
        if isinstance(move, Discard):
            self.discard(seat, move)
        elif move is DRAW_DISCARD:
            other = 1 - self.covered
            card = self.take_from(other)
            if self.news is not None:
                self.news.append(words.took(seat, card, other))
            self.end_turn(seat, card, True)
        elif move is not DRAW_DECK:
            self.call(seat, move is CALL_BLASTOFF)
        elif self.draw:
            self.draw_from_deck(seat)
        else:
            self.due = hand_of(self.piles[0][:-1] + self.piles[1][:-1], NO_NUMBERS).cards()

    def discard(self, seat: int, move: Discard) -> None:
        self.hands[seat].lose(move.card, move.count)
        for _ in range(move.count):
            self.put_on(move.pile, move.card)
        shed = self.shed[seat]
        if len(shed) >= REMEMBERED:
            shed = shed[len(shed) - REMEMBERED + 1 : len(shed)]
        self.shed[seat] = shed + AS_BYTE[move.card]
        self.covered = move.pile
        if self.news is not None:
            self.news.append(words.discarded(seat, move))

    def draw_from_deck(self, seat: int) -> None:
        if self.news is not None:
            self.news.append(words.drew(seat))
        self.end_turn(seat, self.draw.pop(), False)

    def end_turn(self, seat: int, drawn: int, seen: bool) -> None:
        self.hands[seat].gain(drawn, seen)
        self.covered = NO_PILE
        self.turn = self.next_in(seat)

    # The end of a round.

    def places(self, caller: int, blastoff: bool) -> list[int]:
        totals = [self.total(seat) for seat in range(self.players)]
        return places(totals, self.standing.playing, caller, blastoff)

    def call(self, caller: int, blastoff: bool) -> None:
        placed = self.places(caller, blastoff)
        points = award(placed, caller, blastoff)
        self.note("blastoffs" if blastoff else "countdown_calls")
        if not points[caller]:
            self.note("failed_calls")
        call = self.unworded = Call(caller, blastoff, self.hands, self.standing, placed, points)
        if blastoff:
            for card in self.hands[caller].cards():
                self.put_on(0 if self.may_cover(0) else 1, card)
            self.hands = self.hands.copy()
            self.hands[caller] = Hand()
        standing = self.standing = self.standing.copy()
        standing.add(points)
        self.scores = standing.scores.copy()
        self.turn = NOBODY
        self.over = standing.over
        if self.over:
            self.winners = standing.playing.copy()
        else:
            self.due = WHOLE_DECK
        if self.news is not None:
            self.news.extend(words.called(call.reveal()))
            self.news.extend([won(seat) for seat in self.winners])

    def revealed(self) -> Reveal | None:
        """From a call until the next deal. It is worded only if somebody looks."""
        if self.unworded is not None:
            self.reveal, self.unworded = self.unworded.reveal(), None
        return self.reveal

    # Looking at it.

    def view(self, seat: int | None) -> CountdownView:
        standing = self.standing
        view = object.__new__(CountdownView)
        self.begin_view(view, seat)
        view.game = "countdown"
        view.rules = self.house
        view.round = self.deals
        view.rounds = standing.rounds
        view.wins = standing.wins.copy()
        view.playing = standing.playing.copy()
        view.playoff = standing.playoff
        view.first = self.first
        view.turn = None if self.turn == NOBODY else self.turn
        view.covered = None if self.covered == NO_PILE else self.covered
        view.piles = [[CARDS[card] for card in pile] for pile in self.piles]
        view.draw_size = len(self.draw)
        view.shed = spell_shed(self.shed or [b""] * self.players)
        reveal = self.revealed()
        view.reveal = None if reveal is None else reveal.copy()
        return view

    def look_from(self, seat: int | None, view: View) -> None:
        assert isinstance(view, CountdownView)
        super().look_from(seat, view)
        view.total = self.total(seat) if seat is not None and self.deals else 0

    def copy(self) -> CountdownState:
        twin = CountdownState(self.players, self.house, self)
        self.copy_to(twin)
        twin.piles = copy_rows(self.piles)
        twin.in_piles = self.in_piles
        twin.draw = self.draw.copy()
        twin.shed = self.shed.copy()
        twin.first = self.first
        twin.turn = self.turn
        twin.covered = self.covered
        twin.reveal = self.reveal
        twin.unworded = self.unworded
        return twin

    def __getstate__(self) -> dict[str, object]:
        self.revealed()
        return super().__getstate__() | {"shed": spell_shed(self.shed)}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        restore(self, saved | {"shed": read_shed(saved["shed"])})
        self.lay_piles(self.piles)


def spell_shed(shed: list[bytes]) -> list[list[str]]:
    return [[CARDS[card] for card in cards] for cards in shed]


def read_shed(shed: list[list[str]]) -> list[bytes]:
    return [bytes([CARD_NUMBERS[card] for card in cards[-REMEMBERED:]]) for cards in shed]
