"""The expert at Kaboom. A playout is worth 1 if it wins the game."""

from typing import Final

from boomtable.bots.expert.study import Line, Study
from boomtable.bots.kaboom import KEEP, PRECIOUS, Outlook, normal, plays_among
from boomtable.games.dice import Dice
from boomtable.games.kaboom.imagine import imagine
from boomtable.games.kaboom.moves import (
    FLIPS,
    NO_CARD,
    PICKUP,
    PLAYS,
    RANKS,
    READIES,
    TEN,
    THREE,
    Flip,
    Play,
    Ready,
)
from boomtable.games.kaboom.state import KaboomState
from boomtable.games.kaboom.view import KaboomView
from boomtable.games.move import Move
from boomtable.games.state import State

PLAYOUTS: Final = 1600
HABIT: Final = 0.005
MOST_LINES: Final = 8
MOST_SWAPS: Final = 4
LONGEST_PLAYOUT: Final = 300
WHIM: Final = 16  # a playout passes over its weakest card one time in so many
WEAKEST_FIRST: Final = sorted(range(RANKS), key=KEEP.__getitem__)


class KaboomStudy(Study):
    def __init__(self, view: KaboomView, legal: list[Move], dice: Dice) -> None:
        # Playouts grow with the table, so their number shrinks to take about the same time.
        super().__init__(view.seat, dice, 2 * PLAYOUTS // len(view.scores), HABIT)
        self.view = view
        self.legal = legal
        self.usual = normal(view, legal, dice)

    def lines(self) -> list[Line]:
        others = self.swaps() if self.view.swapping else self.turns()
        usual = self.usual.move
        return [Line([usual])] + [Line([move]) for move in others if move is not usual]

    def swaps(self) -> list[Move]:
        return sorted(self.legal, key=_strength, reverse=True)[:MOST_SWAPS]

    def turns(self) -> list[Move]:
        moves: list[Move] = []
        if not isinstance(self.usual.move, Flip):  # one blind card is as good as another
            plays = plays_among(self.legal)
            moves.extend(sorted(plays, key=Outlook(self.view).worth, reverse=True)[:MOST_LINES])
        if PICKUP in self.legal:
            moves.append(PICKUP)
        return moves

    def imagine(self) -> State:
        return imagine(self.view, self.dice)

    def play_out(self, state: State, line: Line, dice: Dice) -> float:
        assert isinstance(state, KaboomState)
        for move in line.moves:
            state.apply(self.seat, move)
        for seat in state.swapping.copy():
            state.apply(seat, strongest_three(state, seat))
        for _ in range(LONGEST_PLAYOUT):
            if state.out:
                break
            state.apply(state.turn, habit(state, dice))
        if not state.out:
            return 1 / state.players
        return float(state.out[0] == self.seat) if not self.view.out else self.place(state, dice)

    def place(self, state: KaboomState, dice: Dice) -> float:
        """The game has been won, and the rest play on for points."""
        for _ in range(LONGEST_PLAYOUT):
            if state.over or self.seat in state.out:
                break
            state.apply(state.turn, habit(state, dice))
        return state.scores[self.seat] / (state.players - 1)

    def reason(self, line: Line) -> str:
        move = line.moves[0]
        if move is self.usual.move:
            return self.usual.why
        if isinstance(move, Play):
            return Outlook(self.view).reason(move, plays_among(self.legal))
        if isinstance(move, Ready):
            return "With these three face up, you won most often in the deals that I imagined."
        return "Taking the pile did better than playing on, in the deals that I imagined."


def _strength(move: Move) -> int:
    assert isinstance(move, Ready)
    return sum([KEEP[card] for card in move.cards])


def strongest_three(state: KaboomState, seat: int) -> Move:
    low, middle, high = sorted(sorted(state.swap_cards(seat), key=KEEP.__getitem__)[3:])
    return READIES[(low * RANKS + middle) * RANKS + high]


def habit(state: KaboomState, dice: Dice) -> Move:
    """The weakest cards that fit. It looks only at what the seat to move can see."""
    seat, pile = state.turn, state.pile
    if state.is_blind(seat):
        slots = state.face_down[seat]
        return FLIPS[0 if slots[0] != NO_CARD else 1 if slots[1] != NO_CARD else 2]
    cards, chosen = state.source(seat), NO_CARD
    for rank in WEAKEST_FIRST:
        if cards[rank] and pile.takes(rank):
            chosen = rank
            # Without the odd whim, an endgame with every card known would always go the same way,
            # and one accident of the habit would pass for a certainty.
            if dice.word() % WHIM:
                break
    if chosen == NO_CARD:
        return PICKUP
    count = cards[chosen]
    if KEEP[chosen] >= PRECIOUS and not _is_last(state, count):
        count = 1
    return (
        PLAYS[TEN][0][count] if chosen == THREE and state.wild_threes else PLAYS[chosen][count][0]
    )


def _is_last(state: KaboomState, count: int) -> bool:
    """Whether these are all the cards that stand between the seat and its next layer."""
    return not state.draw and count == state.source(state.turn).size
