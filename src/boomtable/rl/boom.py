"""What Boom adds to an observation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boomtable.games.boom.state import BoomState
from boomtable.rl.observation import Row

if TYPE_CHECKING:
    from mypy_extensions import i64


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
    start = row.part("played", row.kinds)
    for kind in range(row.kinds):
        row.put(start + kind, state.gone[kind])
    for each in state.pile:
        card: i64 = each
        row.add_one(start + card)
