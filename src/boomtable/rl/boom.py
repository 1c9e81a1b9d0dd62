"""What Boom adds to an observation."""

from boomtable.games.boom.state import BoomState
from boomtable.rl.observation import Row


def observe(state: BoomState, row: Row) -> None:
    start = row.part("scores", row.players)
    for seat in range(row.players):
        row.put(start + row.place(seat), 100 * state.scores[seat] // state.target)
    row.card("count", state.count - 1)
    row.flag("sheltered", state.sheltered)
    row.seat_if_any("paused_by", state.paused_by)
    start = row.part("reserve_sizes", row.players)
    for seat in range(row.players):
        row.put(start + row.place(seat), len(state.reserves[seat]))
    start = row.counts("played", state.gone)
    for card in state.pile:
        row.add_one(start + card)
