"""A position of Kaboom, and who may play what in it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from boomtable.games.hand import Hand, hand_of, lowest, mask_of
from boomtable.games.kaboom.house import KaboomRules
from boomtable.games.kaboom.moves import (
    CARDS,
    CHANCE,
    FLIPS,
    FOUR,
    JOKER,
    KINDS,
    NO_CARD,
    PICKUP,
    PLAYS,
    RANKS,
    TAKES,
    THREE,
    Flip,
    Play,
    Ready,
    Take,
    plays_from,
    ready,
)
from boomtable.games.kaboom.pile import CLEARING_RUN, Pile
from boomtable.games.kaboom.powers import Powers, powers_of
from boomtable.games.kaboom.trail import Trail
from boomtable.games.move import Move
from boomtable.games.state import NO_HANDS, NO_MOVES, NO_NUMBERS, NO_ROWS, State

if TYPE_CHECKING:
    from mypy_extensions import i64

NOBODY: Final = -1
ANY_CARD: Final = mask_of(list(range(KINDS)))
NO_THREES: Final = mask_of(list(range(FOUR, KINDS)))
ONLY_PICKUP: Final[list[Move]] = [PICKUP]


class KaboomPosition(State):
    def __init__(self, players: int, rules: KaboomRules, powers: Powers | None = None) -> None:
        """A copy passes its ``powers``, which is quicker than looking them up."""
        super().__init__(players, rules, CARDS)
        self.powers = powers_of(rules) if powers is None else powers
        self.pile = Pile()
        self.due = self.powers.deck(players)
        self.face_up = NO_HANDS
        self.face_down = NO_ROWS  # three slots each
        self.draw = NO_NUMBERS  # top last
        self.gone: i64 = 0  # a packed count of the cards that were cleared
        self.swapping = NO_NUMBERS
        self.out = NO_NUMBERS
        self.turn = NOBODY
        self.direction = 1
        self.flipped_wild = False
        self.trail = Trail()

    def is_blind(self, seat: int) -> bool:
        return not self.hands[seat].size and not self.face_up[seat].size

    def source(self, seat: int) -> Hand:
        """The cards that a seat plays from: the hand, or after that the face-up ones."""
        hand = self.hands[seat]
        return hand if hand.size else self.face_up[seat]

    def fits(self, play: Play) -> bool:
        if self.powers.goes_on(play.rank, self.pile.top):
            return True
        return self.powers.quads_anywhere and play.count + play.wilds >= CLEARING_RUN

    def may_pick_up(self, seat: int) -> bool:
        return self.may_choose_pickup() or not (self.is_blind(seat) or self.plays(seat))

    def may_choose_pickup(self) -> bool:
        return self.powers.free_pickup and len(self.pile.cards) > 0 and not self.flipped_wild

    def takes_one(self, seat: int) -> bool:
        """Whether a pickup would bring a face-up card with it."""
        return self.powers.take_one and not self.hands[seat].size and self.face_up[seat].size > 0

    def may_chance(self) -> bool:
        piles = len(self.draw) > 0 and len(self.pile.cards) > 0
        return piles and self.powers.chance and not self.flipped_wild

    def can_move(self, seat: int) -> bool:
        return seat == self.turn or seat in self.swapping

    def movers(self) -> list[int]:
        return self.swapping.copy() if self.turn == NOBODY else [self.turn]

    def mover_bits(self) -> i64:
        if self.turn == NOBODY:
            return super().mover_bits()
        turn: i64 = self.turn
        return 1 << turn

    def first_mover(self) -> int:
        return self.swapping[0] if self.swapping else self.turn

    def offered(self, seat: int) -> list[Move]:
        if seat != self.turn:
            return self.swaps(seat) if seat in self.swapping else NO_MOVES
        moves = self.flips(seat) if self.is_blind(seat) else self.plays(seat)
        if not moves:
            moves = self.pickups(seat)
        elif self.may_choose_pickup():
            moves = moves + self.pickups(seat)
        return [*moves, CHANCE] if self.powers.chance and self.may_chance() else moves

    def pickups(self, seat: int) -> list[Move]:
        if self.takes_one(seat):
            return [TAKES[card] for card in range(KINDS) if self.face_up[seat][card]]
        return ONLY_PICKUP

    def swap_cards(self, seat: int) -> list[int]:
        six = self.hands[seat].copy()
        six.gain_all(self.face_up[seat])
        return six.cards()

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
                                moves.append(ready(six[a], six[b], six[c]))
        return moves

    def flips(self, seat: int) -> list[Move]:
        slots = self.face_down[seat]
        return [FLIPS[slot] for slot in range(3) if slots[slot] != NO_CARD]

    def plays(self, seat: int) -> list[Move]:
        """The list may be shared: do not change it."""
        cards, powers, top = self.source(seat), self.powers, self.pile.top
        if self.flipped_wild:
            return [PLAYS[rank][0][1] for rank in range(FOUR, RANKS) if powers.goes_on(rank, top)]
        if powers.quads_anywhere:
            plays = plays_among(cards, ANY_CARD, powers.wild_threes)
            return [play for play in plays if isinstance(play, Play) and self.fits(play)]
        return plays_among(cards, powers.fitting(top), powers.wild_threes)

    def allows(self, seat: int, move: Move) -> bool:
        if isinstance(move, Ready):
            return seat in self.swapping and self.holds_swap(seat, move)
        if seat != self.turn:
            return False
        if isinstance(move, Play):
            if self.flipped_wild and (move.count or move.wilds > 1):
                return False
            return self.suits_threes(move) and self.holds(seat, move) and self.fits(move)
        if isinstance(move, Flip):
            return self.is_blind(seat) and self.face_down[seat][move.slot] != NO_CARD
        if isinstance(move, Take):
            held = self.takes_one(seat) and self.face_up[seat][move.card] > 0
            return held and self.may_pick_up(seat)
        if move is CHANCE:
            return self.may_chance()
        return move is PICKUP and not self.takes_one(seat) and self.may_pick_up(seat)

    def holds_swap(self, seat: int, move: Ready) -> bool:
        hand, face_up, chosen = self.hands[seat], self.face_up[seat], hand_of(move.cards, [])
        for card in move.cards:
            if chosen[card] > hand[card] + face_up[card]:
                return False
        return True

    def suits_threes(self, play: Play) -> bool:
        if self.powers.wild_threes and play.rank != JOKER:
            return play.rank != THREE
        return not play.wilds

    def holds(self, seat: int, play: Play) -> bool:
        cards = self.source(seat)
        return cards[play.rank] >= play.count and cards[THREE] >= play.wilds


def plays_among(cards: Hand, ranks: i64, wild_threes: bool) -> list[Move]:
    """Every play that these cards make, of the ranks in a mask. The list may be shared."""
    left = cards.counts & ranks
    if not left:
        return NO_MOVES
    wilds = 0
    if wild_threes and cards[THREE]:
        wilds, left = cards[THREE], ranks & NO_THREES
    moves: list[Move] = []
    while left:
        rank = lowest(left)
        left &= ~(15 << 4 * rank)
        plays = plays_from(rank, 0 if rank == JOKER else wilds, cards[rank])
        if not left and not moves:  # often only one rank fits, and no list need be made
            return cast("list[Move]", plays)
        for play in plays:
            moves.append(play)
    return moves
