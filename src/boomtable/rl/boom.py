"""What Boom adds to an observation."""

from boomtable.games.boom.view import BoomView
from boomtable.rl.observation import Row


def observe(view: BoomView, row: Row) -> None:
    target = view.rules.target
    row.by_seat("scores", [100 * score // target for score in view.scores])
    row.card("count", str(view.count) if view.count else None)
    row.number("sheltered", int(view.sheltered))
    row.seat_if_any("paused_by", view.paused_by)
    row.by_seat("reserve_sizes", view.reserve_sizes)
    row.cards("played", view.pile + view.gone)
