"""What Kaboom adds to an observation."""

from boomtable.games.hand import pack
from boomtable.games.kaboom.state import KaboomState
from boomtable.rl.observation import Row


def observe(state: KaboomState, row: Row) -> None:
    pile = state.pile
    row.seats("swapping", state.swapping)
    row.seat_if_any("turn", state.turn)
    up = row.part("face_up", row.players * row.kinds)
    down = row.part("face_down", row.players)
    for seat in range(row.players):
        place, cards = row.place(seat), state.face_up[seat]
        row.put_packed(up + place * row.kinds, cards.counts)
        # None is flipped while any lies face up, and counting them would miss the cache.
        row.put(down + place, 3 if cards.size else state.face_down_left(seat))
    row.number("draw_size", len(state.draw))
    row.packed("pile", pack(pile.cards))
    row.card("top", pile.top)
    row.card("run_rank", pile.run_rank)
    row.number("run", pile.run)
    row.flag("flipped_wild", state.flipped_wild)
    row.packed("gone", state.gone)
    if state.powers.reverses:
        row.flag("reversed", state.direction < 0)
