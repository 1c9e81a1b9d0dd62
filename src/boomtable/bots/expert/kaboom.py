"""The expert at Kaboom. A playout is worth 1 if it wins the game."""

from typing import Final

from boomtable.bots.expert.study import Line, Study
from boomtable.bots.kaboom import PRECIOUS, Outlook, keep_values, normal, plays_among
from boomtable.games.dice import Dice
from boomtable.games.kaboom.imagine import imagine
from boomtable.games.kaboom.moves import (
    CHANCE,
    FLIPS,
    FOUR,
    KINDS,
    NO_CARD,
    PICKUP,
    PLAYS,
    RANKS,
    TAKES,
    TEN,
    THREE,
    Flip,
    Play,
    Ready,
    ready,
)
from boomtable.games.kaboom.powers import powers_of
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


class KaboomStudy(Study):
    def __init__(self, view: KaboomView, legal: list[Move], dice: Dice) -> None:
        # Playouts grow with the table, so their number shrinks to take about the same time.
        super().__init__(view.seat, dice, 2 * PLAYOUTS // len(view.scores), HABIT)
        self.view = view
        self.legal = legal
        self.usual = normal(view, legal, dice)
        self.habits = Habits(keep_values(powers_of(view.rules)))

    def lines(self) -> list[Line]:
        others = self.swaps() if self.view.swapping else self.turns()
        usual = self.usual.move
        return [Line([usual])] + [Line([move]) for move in others if move is not usual]

    def swaps(self) -> list[Move]:
        return sorted(self.legal, key=self.habits.strength, reverse=True)[:MOST_SWAPS]

    def turns(self) -> list[Move]:
        moves: list[Move] = []
        if not isinstance(self.usual.move, Flip):  # one blind card is as good as another
            plays = plays_among(self.legal)
            moves.extend(sorted(plays, key=Outlook(self.view).worth, reverse=True)[:MOST_LINES])
        moves.extend([move for move in self.legal if not isinstance(move, Play | Flip)])
        return moves

    def imagine(self) -> State:
        return imagine(self.view, self.dice)

    def play_out(self, state: State, line: Line, dice: Dice) -> float:
        assert isinstance(state, KaboomState)
        for move in line.moves:
            state.apply(self.seat, move)
        for seat in state.swapping.copy():
            state.apply(seat, self.habits.strongest_three(state, seat))
        for _ in range(LONGEST_PLAYOUT):
            if state.out:
                break
            state.apply(state.turn, self.habits.move(state, dice))
        if not state.out:
            return 1 / state.players
        return float(state.out[0] == self.seat) if not self.view.out else self.place(state, dice)

    def place(self, state: KaboomState, dice: Dice) -> float:
        """The game has been won, and the rest play on for points."""
        for _ in range(LONGEST_PLAYOUT):
            if state.over or self.seat in state.out:
                break
            state.apply(state.turn, self.habits.move(state, dice))
        return state.scores[self.seat] / (state.players - 1)

    def reason(self, line: Line) -> str:
        move = line.moves[0]
        if move is self.usual.move:
            return self.usual.why
        if isinstance(move, Play):
            return Outlook(self.view).reason(move, plays_among(self.legal))
        if isinstance(move, Ready):
            return "With these three face up, you won most often in the deals that I imagined."
        if move is CHANCE:
            return "Taking a chance did better than anything else, in the deals that I imagined."
        if not plays_among(self.legal) and not isinstance(self.usual.move, Flip):
            return "Nothing fits, and this way of picking up did best in the deals that I imagined."
        return "Taking the pile did better than playing on, in the deals that I imagined."


class Habits:
    """How everyone plays in a playout. It looks only at what the seat to move can see."""

    def __init__(self, keep: list[int]) -> None:
        self.keep = keep
        self.weakest_first = sorted(range(KINDS), key=keep.__getitem__)

    def strength(self, move: Move) -> int:
        assert isinstance(move, Ready)
        return sum([self.keep[card] for card in move.cards])

    def strongest_three(self, state: KaboomState, seat: int) -> Move:
        low, middle, high = sorted(sorted(state.swap_cards(seat), key=self.keep.__getitem__)[3:])
        return ready(low, middle, high)

    def move(self, state: KaboomState, dice: Dice) -> Move:
        """The weakest cards that fit."""
        seat, fitting = state.turn, state.powers.fits(state.pile.top)
        if state.is_blind(seat):
            slots = state.face_down[seat]
            return FLIPS[0 if slots[0] != NO_CARD else 1 if slots[1] != NO_CARD else 2]
        if state.flipped_wild:
            return _wild_play(fitting, 1)
        cards, chosen = state.source(seat), NO_CARD
        for rank in self.weakest_first:
            if cards[rank] and fitting >> rank & 1:
                chosen = rank
                # Without the odd whim, an endgame with every card known would always go the same
                # way, and one accident of the habit would pass for a certainty.
                if dice.word() % WHIM:
                    break
        if chosen == NO_CARD:
            return self.when_stuck(state)
        count = cards[chosen]
        if self.keep[chosen] >= PRECIOUS and not _is_last(state, count):
            count = 1
        wild = chosen == THREE and state.powers.wild_threes
        return _wild_play(fitting, count) if wild else PLAYS[chosen][count][0]

    def when_stuck(self, state: KaboomState) -> Move:
        seat = state.turn
        if state.powers.quads_anywhere and (fours := state.plays(seat)):
            return fours[-1]
        if state.may_chance():
            return CHANCE
        if state.takes_one(seat):
            for card in self.weakest_first:
                if state.face_up[seat][card]:
                    return TAKES[card]
        return PICKUP


def _wild_play(fitting: int, count: int) -> Move:
    """As a 10 if that fits, and otherwise as high as they can be."""
    rank = TEN if fitting >> TEN & 1 else RANKS - 1
    while rank > FOUR and not fitting >> rank & 1:
        rank -= 1
    return PLAYS[rank][0][count]


def _is_last(state: KaboomState, count: int) -> bool:
    """Whether these are all the cards that stand between the seat and its next layer."""
    return not state.draw and count == state.source(state.turn).size
