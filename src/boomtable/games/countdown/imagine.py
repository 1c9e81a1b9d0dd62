"""Whole Countdown positions that fit a view."""

from boomtable.games.cards import left_of, spread
from boomtable.games.countdown.moves import CARD_NUMBERS, DECK
from boomtable.games.countdown.state import NO_PILE, NOBODY, CountdownState, read_shed
from boomtable.games.countdown.view import CountdownView
from boomtable.games.dice import Dice


def imagine(view: CountdownView, dice: Dice) -> CountdownState:
    state = CountdownState(len(view.scores), view.rules)
    if not view.round:
        return state
    held = view.held()
    if view.reveal is not None:
        for shown in view.reveal.hands:
            held[shown.seat] = shown.hand if view.hand_sizes[shown.seat] else []
    stock = spread(left_of(DECK, [*view.piles, *held], CARD_NUMBERS))
    dice.shuffle(stock)
    state.recall(view, held, stock, CARD_NUMBERS)
    state.draw = stock
    state.lay_piles([[CARD_NUMBERS[card] for card in pile] for pile in view.piles])
    state.shed = read_shed(view.shed)
    state.deals = view.round
    state.first = view.first
    state.turn = NOBODY if view.turn is None else view.turn
    state.covered = NO_PILE if view.covered is None else view.covered
    state.reveal = None if view.reveal is None else view.reveal.copy()
    if view.reveal is None or view.over:
        state.due = []

    standing = state.standing
    standing.played = view.round - (view.reveal is None)
    standing.scores = view.scores.copy()
    standing.wins = view.wins.copy()
    standing.playing = view.playing.copy()
    standing.playoff = view.playoff
    standing.over = view.over
    return state
