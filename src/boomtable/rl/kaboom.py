"""What Kaboom adds to an observation."""

from boomtable.games.kaboom.view import KaboomView
from boomtable.rl.observation import Row


def observe(view: KaboomView, row: Row) -> None:
    row.seats("swapping", view.swapping)
    row.seat_if_any("turn", view.turn)
    row.cards_by_seat("face_up", view.face_up)
    row.by_seat("face_down", [len(slots) for slots in view.face_down])
    row.number("draw_size", view.draw_size)
    row.cards("pile", view.pile)
    row.card("top", view.top)
    row.card("run_rank", view.run_rank)
    row.number("run", view.run)
    row.number("flipped_wild", int(view.flipped_wild))
    row.cards("gone", view.gone)
    if "reverse" in view.powers.values() or view.rules.jokers == "reverse":
        row.number("reversed", int(view.direction < 0))
