"""Why a move in Kaboom is not allowed, in words that a child could act on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boomtable.games.errors import IllegalMoveError
from boomtable.games.kaboom import words
from boomtable.games.kaboom.moves import CHANCE, JOKER, Flip, KaboomMove, Play, Ready, Take
from boomtable.games.move import Move
from boomtable.games.news import some
from boomtable.games.state import not_your_turn, other_game

if TYPE_CHECKING:
    from boomtable.games.kaboom.state import KaboomState


def objection(state: KaboomState, seat: int, move: Move) -> IllegalMoveError:
    if not isinstance(move, KaboomMove):
        return other_game(move, "Kaboom")
    if isinstance(move, Ready):
        if seat in state.swapping:
            return IllegalMoveError("not-held", "Choose three of your own six cards.")
        return IllegalMoveError("swap-done", "You have already chosen your face-up cards.")
    if state.swapping:
        return IllegalMoveError("swapping", "Everyone must choose their face-up cards first.")
    if seat != state.turn:
        return not_your_turn()
    if isinstance(move, Play):
        return _to_play(state, seat, move)
    if isinstance(move, Flip):
        if state.is_blind(seat):
            return IllegalMoveError("not-held", "That card has been flipped already.")
        return IllegalMoveError("not-blind", "Play your hand and your face-up cards first.")
    return _to_chance(state) if move is CHANCE else _to_pickup(state, seat, move)


def _to_play(state: KaboomState, seat: int, play: Play) -> IllegalMoveError:
    if state.is_blind(seat):
        return IllegalMoveError("not-held", "You have only face-down cards: flip one.")
    if not state.suits_threes(play):
        if not state.powers.wild_threes:
            return IllegalMoveError("not-wild", "3s are not wild here: play them by themselves.")
        if play.rank == JOKER:
            return IllegalMoveError("not-wild", "A wild 3 cannot be a joker.")
        return IllegalMoveError("wild-unnamed", "Say which rank your wild 3 stands for.")
    if not state.holds(seat, play):
        short = state.source(seat)[play.rank] < play.count
        cards = some(play.count, words.NAMES[play.rank]) if short else some(play.wilds, "3")
        place = "in your hand" if state.hands[seat].size else "face up"
        return IllegalMoveError("not-held", f"You do not have {cards} {place}.")
    if state.flipped_wild and (play.count or play.wilds > 1):
        return _wild_first()
    return words.misfit(state.pile.top, state.powers)


def _to_chance(state: KaboomState) -> IllegalMoveError:
    if not state.powers.chance:
        return IllegalMoveError("no-chance", "The house rules do not let you take a chance.")
    if state.flipped_wild:
        return _wild_first()
    if not state.draw:
        return IllegalMoveError("no-chance", "The draw pile has run out.")
    return IllegalMoveError("no-chance", "Any card fits an empty pile, so play one of your own.")


def _to_pickup(state: KaboomState, seat: int, move: Move) -> IllegalMoveError:
    if not state.pile.cards:
        return IllegalMoveError("no-pile", "There is no pile to pick up.")
    if not state.may_pick_up(seat):
        must = "flip a card" if state.is_blind(seat) else "play"
        return IllegalMoveError("must-play", f"You can {must}, so you may not pick up.")
    if not isinstance(move, Take):
        return IllegalMoveError("take-one", "Choose a face-up card to take with the pile.")
    if not state.takes_one(seat):
        return IllegalMoveError("pile-only", "Pick up the pile by itself.")
    card = some(1, words.NAMES[move.card])
    return IllegalMoveError("not-held", f"You do not have {card} face up.")


def _wild_first() -> IllegalMoveError:
    return IllegalMoveError("wild-first", "Play the wild 3 that you turned over, by itself.")
