"""What Kaboom adds to an observation."""

from boomtable.games.cards import count_into
from boomtable.games.kaboom.moves import KINDS
from boomtable.games.kaboom.state import KaboomState
from boomtable.rl.observation import Row


def observe(state: KaboomState, row: Row) -> None:
    pile = state.pile
    row.seats("swapping", state.swapping)
    row.seat_if_any("turn", state.turn)
    row.hands("face_up", state.face_up)
    row.by_seat("face_down", [state.face_down_left(seat) for seat in range(state.players)])
    row.number("draw_size", len(state.draw))
    row.counts("pile", count_into([0] * KINDS, pile.cards))
    row.card("top", pile.top)
    row.card("run_rank", pile.run_rank)
    row.number("run", pile.run)
    row.number("flipped_wild", 1 if state.flipped_wild else 0)
    row.counts("gone", state.gone)
    if state.powers.reverses:
        row.number("reversed", 1 if state.direction < 0 else 0)
