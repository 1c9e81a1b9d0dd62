"""Why a move in Kaboom is not allowed, in words that a child could act on."""

from boomtable.games.errors import IllegalMoveError
from boomtable.games.kaboom import words
from boomtable.games.kaboom.moves import CARDS, CHANCE, JOKER, Flip, KaboomMove, Play, Ready, Take
from boomtable.games.kaboom.position import KaboomPosition
from boomtable.games.move import Move
from boomtable.games.state import not_your_turn, other_game
from boomtable.sentences import say


def objection(state: KaboomPosition, seat: int, move: Move) -> IllegalMoveError:
    if not isinstance(move, KaboomMove):
        return other_game(move, "Kaboom")
    if isinstance(move, Ready):
        if seat in state.swapping:
            return IllegalMoveError("not-held", say("kaboom-refusal-own-six"))
        return IllegalMoveError("swap-done", say("kaboom-refusal-swap-done"))
    if state.swapping:
        return IllegalMoveError("swapping", say("kaboom-refusal-swapping"))
    if seat != state.turn:
        return not_your_turn()
    if isinstance(move, Play):
        return _to_play(state, seat, move)
    if isinstance(move, Flip):
        if state.is_blind(seat):
            return IllegalMoveError("not-held", say("kaboom-refusal-flipped"))
        return IllegalMoveError("not-blind", say("kaboom-refusal-not-blind"))
    return _to_chance(state) if move is CHANCE else _to_pickup(state, seat, move)


def _to_play(state: KaboomPosition, seat: int, play: Play) -> IllegalMoveError:
    if state.is_blind(seat):
        return IllegalMoveError("not-held", say("kaboom-refusal-blind"))
    if not state.suits_threes(play):
        if not state.powers.wild_threes:
            return IllegalMoveError("not-wild", say("kaboom-refusal-not-wild"))
        if play.rank == JOKER:
            return IllegalMoveError("not-wild", say("kaboom-refusal-wild-joker"))
        return IllegalMoveError("wild-unnamed", say("kaboom-refusal-wild-unnamed"))
    if not state.holds(seat, play):
        short = state.source(seat)[play.rank] < play.count
        cards = [CARDS[play.rank]] * play.count if short else ["3"] * play.wilds
        in_hand = state.hands[seat].size > 0
        key = "kaboom-refusal-not-in-hand" if in_hand else "kaboom-refusal-not-face-up"
        return IllegalMoveError("not-held", say(key, cards=cards))
    if state.flipped_wild and (play.count or play.wilds > 1):
        return _wild_first()
    return words.misfit(state.pile.top, state.powers)


def _to_chance(state: KaboomPosition) -> IllegalMoveError:
    if not state.powers.chance:
        return IllegalMoveError("no-chance", say("kaboom-refusal-no-chances"))
    if state.flipped_wild:
        return _wild_first()
    if not state.draw:
        return IllegalMoveError("no-chance", say("kaboom-refusal-no-draw-pile"))
    return IllegalMoveError("no-chance", say("kaboom-refusal-empty-pile"))


def _to_pickup(state: KaboomPosition, seat: int, move: Move) -> IllegalMoveError:
    if not state.pile.cards:
        return IllegalMoveError("no-pile", say("kaboom-refusal-no-pile"))
    if not state.may_pick_up(seat):
        key = "kaboom-refusal-must-flip" if state.is_blind(seat) else "kaboom-refusal-must-play"
        return IllegalMoveError("must-play", say(key))
    if not isinstance(move, Take):
        return IllegalMoveError("take-one", say("kaboom-refusal-take-one"))
    if not state.takes_one(seat):
        return IllegalMoveError("pile-only", say("kaboom-refusal-pile-only"))
    return IllegalMoveError("not-held", say("kaboom-refusal-not-face-up", cards=[CARDS[move.card]]))


def _wild_first() -> IllegalMoveError:
    return IllegalMoveError("wild-first", say("kaboom-refusal-wild-first"))
