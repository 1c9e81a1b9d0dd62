"""The rules of Kaboom: match or beat the pile, from hand, then face up, then blind."""

from typing import Final

from boomtable.games.cards import add, copy_rows, spell, spread
from boomtable.games.errors import IllegalMoveError
from boomtable.games.hand import Hand, hand_of
from boomtable.games.kaboom import words
from boomtable.games.kaboom.house import KaboomRules
from boomtable.games.kaboom.moves import (
    CARDS,
    EIGHT,
    FLIPS,
    NO_CARD,
    PICKUP,
    PLAYS,
    PLAYS_FROM,
    RANKS,
    READIES,
    THREE,
    Flip,
    KaboomMove,
    Play,
    Ready,
)
from boomtable.games.kaboom.pile import Pile
from boomtable.games.kaboom.view import KaboomView
from boomtable.games.move import Move
from boomtable.games.news import some, won
from boomtable.games.state import State, not_your_turn, other_game

HAND_SIZE: Final = 3
NOBODY: Final = -1
ONE_DECK: Final = spread([4] * RANKS)
TWO_DECKS: Final = spread([8] * RANKS)


class KaboomState(State):
    def __init__(self, players: int, rules: KaboomRules) -> None:
        super().__init__(players, rules, CARDS)
        self.house = rules
        self.wild_threes = rules.threes == "wild"
        self.eights_skip = rules.eights == "skip"
        self.free_pickup = rules.pickup == "any-time"
        self.play_on = rules.ending == "last-left"
        self.pile = Pile(rules.twos == "reset", rules.sevens == "low")
        self.due = TWO_DECKS if players >= 6 else ONE_DECK
        self.face_up: list[Hand] = []
        self.face_down: list[list[int]] = []  # three slots each
        self.draw: list[int] = []  # top last
        self.gone: list[int] = []
        self.swapping: list[int] = []
        self.out: list[int] = []
        self.turn = NOBODY
        self.flipped_wild = False

    # Who may play what.

    def is_blind(self, seat: int) -> bool:
        return not self.hands[seat].size and not self.face_up[seat].size

    def source(self, seat: int) -> Hand:
        """The cards that a seat plays from: the hand, or after that the face-up ones."""
        hand = self.hands[seat]
        return hand if hand.size else self.face_up[seat]

    def has_play(self, seat: int) -> bool:
        cards = self.source(seat)
        for rank in range(RANKS):
            if cards[rank] and self.pile.takes(rank):  # a 3 always goes, wild or mirror
                return True
        return False

    def may_choose_pickup(self) -> bool:
        return self.free_pickup and len(self.pile.cards) > 0 and not self.flipped_wild

    def can_move(self, seat: int) -> bool:
        return seat == self.turn or seat in self.swapping

    def movers(self) -> list[int]:
        return self.swapping.copy() if self.turn == NOBODY else [self.turn]

    def legal(self, seat: int) -> list[Move]:
        if seat != self.turn:
            return self.swaps(seat) if seat in self.swapping else []
        moves = self.flips(seat) if self.is_blind(seat) else self.plays(seat)
        if not moves or self.may_choose_pickup():
            moves.append(PICKUP)
        return moves

    def swap_cards(self, seat: int) -> list[int]:
        return sorted(self.hands[seat].cards() + self.face_up[seat].cards())

    def swaps(self, seat: int) -> list[Move]:
        six = self.swap_cards(seat)
        moves: list[Move] = []
        # Equal cards make the same move, so each place tries only the first of a rank.
        for a in range(4):
            if a == 0 or six[a] != six[a - 1]:
                for b in range(a + 1, 5):
                    if b == a + 1 or six[b] != six[b - 1]:
                        for c in range(b + 1, 6):
                            if c == b + 1 or six[c] != six[c - 1]:
                                moves.append(READIES[(six[a] * RANKS + six[b]) * RANKS + six[c]])
        return moves

    def flips(self, seat: int) -> list[Move]:
        slots = self.face_down[seat]
        return [FLIPS[slot] for slot in range(3) if slots[slot] != NO_CARD]

    def plays(self, seat: int) -> list[Move]:
        cards = self.source(seat)
        pile, lowest, wilds = self.pile, THREE, 0
        if self.wild_threes:
            lowest, wilds = THREE + 1, cards[THREE]
        moves: list[Move] = []
        for rank in range(lowest, RANKS):
            if cards[rank] + wilds and pile.takes(rank):
                moves.extend(PLAYS_FROM[rank][cards[rank]][wilds])
        return moves

    def allows(self, seat: int, move: Move) -> bool:
        if isinstance(move, Ready):
            return seat in self.swapping and self.holds_swap(seat, move)
        if seat != self.turn:
            return False
        if isinstance(move, Play):
            return self.suits_threes(move) and self.holds(seat, move) and self.pile.takes(move.rank)
        if isinstance(move, Flip):
            return self.is_blind(seat) and self.face_down[seat][move.slot] != NO_CARD
        return move is PICKUP and (
            self.may_choose_pickup() or not (self.is_blind(seat) or self.has_play(seat))
        )

    def holds_swap(self, seat: int, move: Ready) -> bool:
        hand, face_up, chosen = self.hands[seat], self.face_up[seat], hand_of(move.cards, [])
        for card in move.cards:
            if chosen[card] > hand[card] + face_up[card]:
                return False
        return True

    def suits_threes(self, play: Play) -> bool:
        return play.rank != THREE if self.wild_threes else not play.wilds

    def holds(self, seat: int, play: Play) -> bool:
        cards = self.source(seat)
        return cards[play.rank] >= play.count and cards[THREE] >= play.wilds

    def objection(self, seat: int, move: Move) -> IllegalMoveError:
        if not isinstance(move, KaboomMove):
            return other_game(move, "Kaboom")
        if isinstance(move, Ready):
            if seat in self.swapping:
                return IllegalMoveError("not-held", "Choose three of your own six cards.")
            return IllegalMoveError("swap-done", "You have already chosen your face-up cards.")
        if self.swapping:
            return IllegalMoveError("swapping", "Everyone must choose their face-up cards first.")
        if seat != self.turn:
            return not_your_turn()
        if isinstance(move, Play):
            return self.objection_to_play(seat, move)
        if isinstance(move, Flip):
            if self.is_blind(seat):
                return IllegalMoveError("not-held", "That card has been flipped already.")
            return IllegalMoveError("not-blind", "Play your hand and your face-up cards first.")
        if not self.pile.cards:
            return IllegalMoveError("no-pile", "There is no pile to pick up.")
        must = "flip a card" if self.is_blind(seat) else "play"
        return IllegalMoveError("must-play", f"You can {must}, so you may not pick up.")

    def objection_to_play(self, seat: int, play: Play) -> IllegalMoveError:
        if self.is_blind(seat):
            return IllegalMoveError("not-held", "You have only face-down cards: flip one.")
        if not self.suits_threes(play):
            if self.wild_threes:
                return IllegalMoveError("wild-unnamed", "Say which rank your wild 3 stands for.")
            return IllegalMoveError("not-wild", "3s are not wild here: play them by themselves.")
        if not self.holds(seat, play):
            short = self.source(seat)[play.rank] < play.count
            cards = some(play.count, words.NAMES[play.rank]) if short else some(play.wilds, "3")
            place = "in your hand" if self.hands[seat].size else "face up"
            return IllegalMoveError("not-held", f"You do not have {cards} {place}.")
        return words.misfit(self.pile)

    # The deal and the swap.

    def take_shuffle(self, cards: list[int]) -> None:
        players = self.players
        self.due = []
        self.deals = 1
        self.hands = self.empty_hands()
        self.face_up = self.empty_hands()
        self.face_down = [
            [cards[seat + slot * players] for slot in range(3)] for seat in range(players)
        ]
        for place in range(3 * players):
            self.face_up[place % players].gain(cards[3 * players + place], False)
            self.hands[place % players].gain(cards[6 * players + place], False)
        self.draw = cards[9 * players :]
        self.draw.reverse()
        self.gone = [0] * RANKS
        self.swapping = list(range(players))
        if self.news is not None:
            self.news.append(words.dealt())

    def swap(self, seat: int, move: Ready) -> None:
        hand, chosen = self.hands[seat], hand_of(move.cards, [])
        for card in self.face_up[seat].cards():
            hand.gain(card, True)
        for card in move.cards:
            hand.lose(card, 1)
        self.face_up[seat] = chosen
        self.swapping.remove(seat)
        if not self.swapping:
            self.turn = 0
        if self.news is not None:
            self.news.append(words.ready(seat, move.cards))

    # A turn.

    def apply(self, seat: int, move: Move) -> None:
        self.moves += 1
        if isinstance(move, Play):
            self.play_cards(seat, move)
        elif isinstance(move, Flip):
            self.flip(seat, move.slot)
        elif isinstance(move, Ready):
            self.swap(seat, move)
        else:
            self.pick_up(seat)

    def play_cards(self, seat: int, play: Play) -> None:
        self.flipped_wild = False
        cards = self.source(seat)
        cards.lose(play.rank, play.count)
        cards.lose(THREE, play.wilds)
        while self.draw and cards.size < HAND_SIZE:  # a hand is never empty while the pile lasts
            cards.gain(self.draw.pop(), False)
        if self.news is not None:
            self.news.append(words.played(seat, play))
        self.land(seat, play)

    def flip(self, seat: int, slot: int) -> None:
        card = self.face_down[seat][slot]
        self.face_down[seat][slot] = NO_CARD
        if self.news is not None:
            self.news.append(words.flipped(seat, slot, card))
        if card == THREE and self.wild_threes:
            self.hands[seat].gain(card, True)
            self.flipped_wild = True
        elif self.pile.takes(card):
            self.land(seat, PLAYS[card][1][0])
        else:
            self.pile.cards.append(card)
            self.pick_up(seat)

    def pick_up(self, seat: int) -> None:
        cards = self.pile.lift()
        hand = self.hands[seat]
        for card in cards:
            hand.gain(card, True)
        self.turn = self.next_in(seat)
        if self.news is not None:
            self.news.append(words.picked_up(seat, len(cards)))

    def land(self, seat: int, play: Play) -> None:
        """Put played cards on the pile, and settle who moves next."""
        cleared = self.pile.add(play)
        if cleared:
            cards = self.pile.lift()
            for card in cards:
                add(self.gone, card, 1)
            if self.news is not None:
                self.news.append(words.cleared(seat, play.rank, len(cards)))
        if self.is_blind(seat) and max(self.face_down[seat]) == NO_CARD:
            self.go_out(seat)
        elif cleared:
            return
        if self.over:
            return
        self.turn = self.next_in(seat)
        if self.eights_skip and play.rank == EIGHT and not cleared:
            if self.news is not None:
                self.news.append(words.skipped(self.turn))
            self.turn = self.next_in(self.turn)

    def next_in(self, seat: int) -> int:
        seat = (seat + 1) % self.players
        while self.out and seat in self.out:
            seat = (seat + 1) % self.players
        return seat

    def go_out(self, seat: int) -> None:
        self.out.append(seat)
        still_in = self.players - len(self.out)
        self.scores[seat] = still_in if self.play_on else 1
        if self.news is not None:
            self.news.append(words.went_out(seat, self.scores[seat]))
        if still_in == 1 or not self.play_on:
            self.over = True
            self.turn = NOBODY
            self.winners = [self.out[0]]
            if self.news is not None:
                self.news.append(won(self.out[0]))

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
        return hash((left, self.turn, pile.top, pile.run_rank, pile.run, *pile.cards, *hands))

    def face_down_cards(self, seat: int) -> list[str]:
        slots = self.face_down[seat] if self.deals else []
        return [CARDS[card] for card in slots if card != NO_CARD]

    def view(self, seat: int | None) -> KaboomView:
        pile = self.pile
        view = object.__new__(KaboomView)
        self.begin_view(view, seat)
        view.game = "kaboom"
        view.rules = self.house
        view.swapping = self.swapping.copy()
        view.turn = None if self.turn == NOBODY else self.turn
        view.out = self.out.copy()
        view.face_up = self.show(self.face_up)
        view.face_down = [
            [slot + 1 for slot in range(3) if self.deals and self.face_down[each][slot] != NO_CARD]
            for each in range(self.players)
        ]
        view.draw_size = len(self.draw)
        view.pile = [CARDS[card] for card in pile.cards]
        view.top = None if pile.top == NO_CARD else CARDS[pile.top]
        view.demand = words.demand(pile)
        view.run_rank = CARDS[pile.run_rank] if pile.run else None
        view.run = pile.run
        view.flipped_wild = self.flipped_wild
        view.gone = spell(self.gone, CARDS)
        return view

    def copy(self) -> "KaboomState":
        twin = KaboomState(self.players, self.house)
        self.copy_to(twin)
        self.pile.copy_to(twin.pile)
        twin.face_up = [cards.copy() for cards in self.face_up]
        twin.face_down = copy_rows(self.face_down)
        twin.draw = self.draw.copy()
        twin.gone = self.gone.copy()
        twin.swapping = self.swapping.copy()
        twin.out = self.out.copy()
        twin.turn = self.turn
        twin.flipped_wild = self.flipped_wild
        return twin
