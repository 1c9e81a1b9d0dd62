"""What Countdown adds to an observation."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from boomtable.games.countdown.state import NO_PILE, CountdownState
from boomtable.rl.observation import Row

if TYPE_CHECKING:
    from mypy_extensions import i64

LAST_DISCARDS: Final = 3


def observe(state: CountdownState, row: Row) -> None:
    left, right = state.piles[0], state.piles[1]
    row.by_seat("scores", state.scores)
    row.by_seat("wins", state.standing.wins)
    row.seats("playing", state.standing.playing)
    row.seat_if_any("turn", state.turn)
    row.number("round", state.deals)
    row.number("total", state.total(row.seat))
    row.card("left", _top(left))
    row.card("right", _top(right))
    row.card("on_offer", -1 if state.covered == NO_PILE else _top(state.piles[1 - state.covered]))
    row.packed("discards", state.in_piles)
    start = row.part("shed", row.players * row.kinds)
    for seat in range(row.players):
        shed, own = state.shed[seat], start + row.place(seat) * row.kinds
        turns: i64 = len(shed)
        for turn in range(turns - LAST_DISCARDS, turns):
            if turn >= 0:
                row.add_one(own + shed[turn])
    row.number("draw_size", len(state.draw))


def _top(pile: list[int]) -> int:
    return pile[len(pile) - 1] if pile else -1
