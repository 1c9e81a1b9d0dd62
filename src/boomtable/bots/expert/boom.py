"""The expert at Boom. A playout is a few moves long, and worth the points gained on the others."""

from typing import Final

from boomtable.bots.boom import can_wait, normal, reason
from boomtable.bots.expert.study import Line, Study
from boomtable.games.boom.imagine import imagine
from boomtable.games.boom.moves import (
    BOOM,
    CARD_NUMBERS,
    PAUSE,
    PLAY_BOOM,
    PLAY_NUMBER,
    PLAY_PAUSE,
    PLAY_SHELTER,
    PLAY_WILD,
    RESUME,
    SHELTER,
    WILD,
    BoomMove,
)
from boomtable.games.boom.state import BoomState
from boomtable.games.boom.view import BoomView
from boomtable.games.cards import tally
from boomtable.games.dice import Dice
from boomtable.games.move import Move
from boomtable.games.state import State

PLAYOUTS: Final = 600
HABIT: Final = 0.8  # points
HORIZON: Final = 18  # moves


class BoomStudy(Study):
    def __init__(self, view: BoomView, legal: list[Move], dice: Dice) -> None:
        super().__init__(view.seat, dice, PLAYOUTS, HABIT)
        self.view = view
        self.legal = legal
        self.usual = normal(view, legal, dice)
        self.lead_before = lead(view.scores, self.seat)

    def lines(self) -> list[Line]:
        usual = self.usual.move
        if usual is PLAY_BOOM:
            return [Line([usual])]
        lines = [Line([usual])] + [Line([move]) for move in self.legal if move is not usual]
        assert isinstance(usual, BoomMove)
        # Waiting is worth a thought only to save a special card, or to withhold a 1.
        if can_wait(self.view) and (usual.card > BOOM or usual.number == 1):
            lines.append(Line([usual], hold=True))
        return lines

    def imagine(self) -> State:
        return imagine(self.view, self.dice)

    def play_out(self, state: State, line: Line, dice: Dice) -> float:
        assert isinstance(state, BoomState)
        rivals = [seat for seat in state.movers() if seat != self.seat] if line.hold else []
        if rivals:
            rival = rivals[dice.below(len(rivals))]
            state.apply(rival, habit(state, rival))
        else:
            state.apply(self.seat, line.moves[0])
        for _ in range(HORIZON):
            if not state.racing:
                break
            seat = dice.below(state.players)
            while not state.can_move(seat):  # everyone who can play is as likely to be first
                seat = dice.below(state.players)
            state.apply(seat, habit(state, seat))
        return lead(state.scores, self.seat) - self.lead_before

    def reason(self, line: Line) -> str:
        move = line.moves[0]
        assert isinstance(move, BoomMove)
        if line.hold:
            return "It is worth waiting to see whether somebody else plays first."
        if move is self.usual.move:
            return self.usual.why
        if move is RESUME:
            return "Ending the Pause keeps your cards for a better moment."
        return reason(move, self.view, tally(self.view.hand, CARD_NUMBERS))


def lead(scores: list[int], seat: int) -> float:
    """A seat's points, less the others' average."""
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def habit(state: BoomState, seat: int) -> Move:
    """Boom, or steer down with a Boom in hand and up without. It looks only at its own hand."""
    hand = state.hands[seat]
    if hand[BOOM] and state.may_boom():
        return PLAY_BOOM
    if hand[BOOM] and hand[WILD] and not hand[0] and state.fits(1):
        return PLAY_WILD[0]
    if hand[SHELTER] and state.may_shelter() and not hand[BOOM]:
        return PLAY_SHELTER
    wild = 0
    for step in range(5):
        card = step if hand[BOOM] else 4 - step
        if state.fits(card + 1):
            if hand[card]:
                return PLAY_NUMBER[card]
            wild = wild or card + 1
    if hand[SHELTER] and state.may_shelter():
        return PLAY_SHELTER
    if hand[WILD]:
        return PLAY_WILD[wild - 1]
    return PLAY_PAUSE if hand[PAUSE] else RESUME
