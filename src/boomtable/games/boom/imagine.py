"""Whole Boom positions that fit a view."""

from boomtable.games.boom.moves import CARD_NUMBERS
from boomtable.games.boom.state import NOBODY, BoomState, deck_counts, new_state
from boomtable.games.boom.view import BoomView
from boomtable.games.cards import left_of, spread, tally
from boomtable.games.dice import Dice


def imagine(view: BoomView, dice: Dice) -> BoomState:
    state = new_state(len(view.scores), view.rules)
    if not view.deals:
        return state
    state.deals = view.deals
    state.count = view.count
    state.sheltered = view.sheltered
    state.paused_by = NOBODY if view.paused_by is None else view.paused_by
    state.racing = bool(view.wanted)
    state.dead = view.dead_hands is not None
    state.pile = [CARD_NUMBERS[card] for card in view.pile]
    state.gone = tally(view.gone, CARD_NUMBERS)
    state.tucked = [len(cards) for cards in view.tucked]
    if state.racing or view.over:
        state.due = []

    held = view.dead_hands or view.held()
    seen = [view.pile, view.gone, *view.tucked, *held]
    hidden = spread(left_of(deck_counts(view.rules), seen, CARD_NUMBERS))
    while True:
        stock = hidden.copy()
        dice.shuffle(stock)
        state.recall(view, held, stock, CARD_NUMBERS)
        state.reserves = [
            [CARD_NUMBERS[card] for card in reversed(tucked)]
            + [stock.pop() for _ in range(size - len(tucked))]
            for tucked, size in zip(view.tucked, view.reserve_sizes, strict=True)
        ]
        if not state.racing or state.movers():  # the hand is alive, so somebody has a play
            return state
