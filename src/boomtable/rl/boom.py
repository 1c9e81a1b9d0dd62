"""What Boom adds to an observation."""

from boomtable.games.boom.state import BoomState
from boomtable.games.cards import count_into
from boomtable.rl.observation import Row


def observe(state: BoomState, row: Row) -> None:
    row.by_seat("scores", [100 * score // state.target for score in state.scores])
    row.card("count", state.count - 1)
    row.number("sheltered", 1 if state.sheltered else 0)
    row.seat_if_any("paused_by", state.paused_by)
    row.by_seat("reserve_sizes", [len(reserve) for reserve in state.reserves])
    row.counts("played", count_into(state.gone.copy(), state.pile))
