"""The rules of Kaboom: match or beat the pile, from hand, then face up, then blind."""

from typing import Any, Final

from boomtable.games.cards import spread, with_one
from boomtable.games.errors import IllegalMoveError
from boomtable.games.hand import Hand, hand_of, pack
from boomtable.games.kaboom import refusals, words
from boomtable.games.kaboom.moves import (
    CARDS,
    CHANCE,
    KINDS,
    NO_CARD,
    PLAYS,
    RANKS,
    THREE,
    Flip,
    Play,
    Ready,
    Take,
)
from boomtable.games.kaboom.position import NOBODY, KaboomPosition
from boomtable.games.kaboom.powers import ANYWHERE, REVERSES, SKIPS
from boomtable.games.kaboom.view import KaboomView
from boomtable.games.move import Move
from boomtable.games.news import CommonKind, Happening, won
from boomtable.games.pickles import restore
from boomtable.games.state import NO_NUMBERS, NO_TEXTS
from boomtable.sentences import say

HAND_SIZE: Final = 3
NO_SLOTS: Final = [NO_CARD] * 3


class KaboomState(KaboomPosition):
    def objection(self, seat: int, move: Move) -> IllegalMoveError:
        return refusals.objection(self, seat, move)

    # The deal and the swap.

    def take_shuffle(self, cards: list[int]) -> None:
        players = self.players
        self.due = NO_NUMBERS
        self.deals = 1
        self.hands = self.empty_hands()
        self.face_up = self.empty_hands()
        self.face_down = [
            [cards[seat], cards[players + seat], cards[2 * players + seat]]
            for seat in range(players)
        ]
        for seat in range(players):
            face_up, hand = self.face_up[seat], self.hands[seat]
            for row in range(3):
                face_up.gain(cards[(3 + row) * players + seat], False)
                hand.gain(cards[(6 + row) * players + seat], False)
        self.draw = cards[9 * players :]
        self.draw.reverse()
        self.swapping = list(range(players))
        if self.news is not None:
            self.news.append(words.dealt())

    def swap(self, seat: int, move: Ready) -> None:
        hand, chosen = self.hands[seat], hand_of(move.cards, NO_NUMBERS)
        hand.gain_all(self.face_up[seat])
        for card in move.cards:
            hand.lose(card, 1)
        self.put_face_up(seat, chosen)
        self.swapping = [each for each in self.swapping if each != seat]
        if self.news is not None:
            self.news.append(words.ready(seat, move.cards))
        if not self.swapping:
            self.turn = self.holder_of_lowest() if self.powers.rules.opener == "lowest-card" else 0

    def put_face_up(self, seat: int, cards: Hand) -> Hand:
        self.face_up = self.face_up.copy()
        self.face_up[seat] = cards
        return cards

    def holder_of_lowest(self) -> int:
        for rank in range(RANKS):
            for seat in range(self.players):
                if self.hands[seat][rank] and not self.powers.has(rank, ANYWHERE):
                    if self.news is not None:
                        self.news.append(words.opened(seat))
                    return seat
        return 0

    # A turn.

    def make(self, seat: int, move: Move) -> None:
        """Apply the move and keep the trail. A search needs no trail, and calls ``apply``."""
        hand, pile, trail = self.hands[seat], self.pile, self.trail
        held, to_draw = hand.counts, len(self.draw)
        up, down, gone = self.face_up, self.face_down, self.gone
        self.apply(seat, move)
        # These two lists are replaced whenever they change.
        same = self.face_up is up and self.face_down is down and self.gone == gone
        if same and len(self.draw) == to_draw:
            facts = ((self.turn * 3 + self.direction + 1) * 16 + pile.top + 1) * 4 + pile.run
            trail.add(seat, move.text, held, hand.counts, facts)
        elif trail.steps or trail.most:
            trail.forget()

    def apply(self, seat: int, move: Move) -> None:
        self.moves += 1
        if isinstance(move, Play):
            self.play_cards(seat, move)
        elif isinstance(move, Flip):
            self.flip(seat, move.slot)
        elif isinstance(move, Ready):
            self.swap(seat, move)
        elif isinstance(move, Take):
            self.pick_up(seat, move.card)
        elif move is CHANCE:
            self.take_a_chance(seat)
        else:
            self.pick_up(seat, NO_CARD)

    def play_cards(self, seat: int, play: Play) -> None:
        self.flipped_wild = False
        cards = self.hands[seat]
        if not cards.size:
            cards = self.put_face_up(seat, self.face_up[seat].copy())
        cards.lose(play.rank, play.count)
        cards.lose(THREE, play.wilds)
        while self.draw and cards.size < HAND_SIZE:  # a hand is never empty while the pile lasts
            cards.gain(self.draw.pop(), False)
        if self.news is not None:
            self.news.append(words.played(seat, play))
        self.land(seat, play)

    def flip(self, seat: int, slot: int) -> None:
        self.note("blind_flips")
        card = self.face_down[seat][slot]
        self.face_down = self.face_down.copy()
        self.face_down[seat] = with_one(self.face_down[seat], slot, NO_CARD)
        if self.news is not None:
            self.news.append(words.flipped(seat, slot, card))
        self.try_card(seat, card)

    def take_a_chance(self, seat: int) -> None:
        card = self.draw.pop()
        if self.news is not None:
            self.news.append(words.chanced(seat, card))
        self.try_card(seat, card)

    def try_card(self, seat: int, card: int) -> None:
        """Play a card that has been turned over for all to see, or take it with the pile."""
        if card == THREE and self.powers.wild_threes:
            self.hands[seat].gain(card, True)
            self.flipped_wild = True
        elif self.powers.goes_on(card, self.pile.top):
            self.land(seat, PLAYS[card][1][0])
        else:
            self.pile.cards.append(card)
            self.pick_up(seat, NO_CARD)

    def pick_up(self, seat: int, face_up: int) -> None:
        self.note("pickups")
        cards = self.pile.lift()
        hand = self.hands[seat]
        for card in cards:
            hand.gain(card, True)
        if face_up != NO_CARD:
            self.put_face_up(seat, self.face_up[seat].copy()).lose(face_up, 1)
            hand.gain(face_up, True)
        self.turn = self.next_in(seat)
        if self.news is not None:
            self.news.append(words.picked_up(seat, len(cards), face_up))

    def land(self, seat: int, play: Play) -> None:
        """Put played cards on the pile, and settle who moves next."""
        cleared = self.pile.add(play, self.powers)
        if cleared:
            self.note("kabooms")
            cards = self.pile.lift()
            self.gone += pack(cards)
            if self.news is not None:
                self.news.append(words.cleared(seat, play.rank, len(cards)))
        if self.is_blind(seat) and not self.face_down_left(seat):
            self.go_out(seat)
        elif cleared:
            return
        if self.over:
            return
        effects = 0 if cleared else self.powers.effects[play.rank]
        if effects & REVERSES:
            self.direction = -self.direction
            if self.news is not None:
                self.news.append(words.turned_round(seat, self.direction))
        self.turn = self.next_in(seat)
        if effects & SKIPS:
            if self.news is not None:
                self.news.append(words.skipped(self.turn))
            self.turn = self.next_in(self.turn)

    def next_in(self, seat: int) -> int:
        seat = (seat + self.direction) % self.players
        while self.out and seat in self.out:
            seat = (seat + self.direction) % self.players
        return seat

    def go_out(self, seat: int) -> None:
        self.out = [*self.out, seat]
        still_in = self.players - len(self.out)
        self.score(seat, still_in if self.powers.play_on else 1)
        if self.news is not None:
            self.news.append(words.went_out(seat, self.scores[seat]))
        if still_in == 1 or not self.powers.play_on:
            self.over = True
            self.turn = NOBODY
            self.winners = [self.out[0]]
            if self.news is not None:
                if self.powers.play_on:
                    last = self.next_in(seat)
                    self.news.append(words.left_holding(last, self.cards_left(last)))
                self.news.append(won(self.out[0]))

    def tried(self, seat: int) -> list[str]:
        return self.trail.tried(seat, self.hands[seat].counts) if seat == self.turn else NO_TEXTS

    def end_by_repetition(self) -> None:
        self.over = self.ended_by_repetition = True
        self.turn = NOBODY
        self.winners = self.out[:1]
        if self.news is not None:
            key = "kaboom-news-circle-won" if self.out else "news-repetition"
            self.news.append(Happening(CommonKind.REPETITION, say(key)))
            self.news.extend([won(seat) for seat in self.winners])

    def cards_left(self, seat: int) -> int:
        return int(self.hands[seat].size + self.face_up[seat].size) + self.face_down_left(seat)

    def face_down_left(self, seat: int) -> int:
        slots = self.face_down[seat]
        return (slots[0] != NO_CARD) + (slots[1] != NO_CARD) + (slots[2] != NO_CARD)

    # Looking at it.

    def decided(self) -> bool:
        return len(self.out) > 0

    def position(self) -> int | None:
        # These can only fall, so their sum tells whether any has changed.
        left = len(self.draw) + len(self.swapping)
        for cards in self.face_up:
            left += cards.size
        for slots in self.face_down:
            left += slots[0] + slots[1] + slots[2]
        pile, hands = self.pile, [hand.fingerprint() for hand in self.hands]
        facts = left, self.turn, self.direction, pile.top, pile.run_rank, pile.run
        return hash((facts, *pile.cards, *hands))

    def face_down_cards(self, seat: int) -> list[str]:
        slots = self.face_down[seat] if self.deals else []
        return [CARDS[card] for card in slots if card != NO_CARD]

    def view(self, seat: int | None) -> KaboomView:
        pile = self.pile
        view = object.__new__(KaboomView)
        self.begin_view(view, seat)
        view.game = "kaboom"
        view.rules = self.powers.rules
        view.swapping = self.swapping.copy()
        view.turn = None if self.turn == NOBODY else self.turn
        view.out = self.out.copy()
        view.face_up = self.show(self.face_up)
        view.face_down = [
            slots_held(slots) for slots in self.face_down or [NO_SLOTS] * self.players
        ]
        view.draw_size = len(self.draw)
        view.pile = [CARDS[card] for card in pile.cards]
        view.top = None if pile.top == NO_CARD else CARDS[pile.top]
        view.asks = asks = words.asks(pile.top, self.powers)
        view.demand = words.DEMANDS[asks][pile.top]
        view.run_rank = CARDS[pile.run_rank] if pile.run else None
        view.run = pile.run
        view.flipped_wild = self.flipped_wild
        view.gone = Hand(self.gone).spell(CARDS)
        view.direction = self.direction
        view.powers = self.powers.named.copy()
        view.repeats = self.trail.repeats()
        view.tried = [] if self.turn == NOBODY else self.tried(self.turn).copy()
        return view

    def copy(self) -> "KaboomState":
        twin = KaboomState(self.players, self.powers.rules, self.powers)
        self.copy_to(twin)
        self.pile.copy_to(twin.pile)
        twin.face_up = self.face_up
        twin.face_down = self.face_down
        twin.draw = self.draw.copy()
        twin.gone = self.gone
        twin.swapping = self.swapping
        twin.out = self.out
        twin.turn = self.turn
        twin.direction = self.direction
        twin.flipped_wild = self.flipped_wild
        self.trail.copy_to(twin.trail)
        return twin

    def __getstate__(self) -> dict[str, object]:
        gone = Hand(self.gone)
        return super().__getstate__() | {"gone": [gone[card] for card in range(KINDS)]}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        restore(self, saved | {"gone": pack(spread(saved["gone"]))})


def slots_held(slots: list[int]) -> list[int]:
    """Their numbers, from 1."""
    if slots[0] != NO_CARD and slots[1] != NO_CARD and slots[2] != NO_CARD:
        return [1, 2, 3]  # as for most of a game
    return [slot + 1 for slot in range(3) if slots[slot] != NO_CARD]
