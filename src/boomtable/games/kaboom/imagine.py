"""Whole Kaboom positions that fit a view."""

from boomtable.games.cards import left_of, number_all, spread
from boomtable.games.dice import Dice
from boomtable.games.hand import hand_of, pack
from boomtable.games.kaboom.moves import CARD_NUMBERS, NO_CARD
from boomtable.games.kaboom.position import NOBODY
from boomtable.games.kaboom.state import KaboomState
from boomtable.games.kaboom.view import KaboomView


def imagine(view: KaboomView, dice: Dice) -> KaboomState:
    state = KaboomState(len(view.scores), view.rules)
    if not view.moves and not view.swapping:
        return state
    held = view.held()
    deck = state.powers.copies(state.players)
    stock = spread(left_of(deck, [view.pile, view.gone, *view.face_up, *held], CARD_NUMBERS))
    dice.shuffle(stock)
    state.recall(view, held, stock, CARD_NUMBERS)
    state.due = []
    state.deals = 1
    state.face_up = [hand_of(number_all(cards, CARD_NUMBERS), []) for cards in view.face_up]
    state.face_down = [
        [stock.pop() if slot in slots else NO_CARD for slot in range(1, 4)]
        for slots in view.face_down
    ]
    state.draw = stock
    state.gone = pack(number_all(view.gone, CARD_NUMBERS))
    state.swapping = view.swapping.copy()
    state.out = view.out.copy()
    state.turn = NOBODY if view.turn is None else view.turn
    state.direction = view.direction
    state.flipped_wild = view.flipped_wild
    state.pile.cards = [CARD_NUMBERS[card] for card in view.pile]
    state.pile.top = CARD_NUMBERS.get(view.top or "", NO_CARD)
    state.pile.run_rank = CARD_NUMBERS.get(view.run_rank or "", NO_CARD)
    state.pile.run = view.run
    state.trail.recall(state.turn, state.hands[state.turn].counts, view.tried, view.repeats)
    return state
