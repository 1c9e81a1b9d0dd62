"""What Countdown adds to an observation."""

from typing import Final

from boomtable.games.cards import count_into
from boomtable.games.countdown.moves import CARD_NUMBERS, NUMBERS
from boomtable.games.countdown.state import NO_PILE, CountdownState
from boomtable.rl.observation import Row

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
    row.counts("discards", count_into(count_into([0] * NUMBERS, left), right))
    start = row.part("shed", state.players * NUMBERS)
    for seat in range(state.players):
        shed = state.shed[seat]
        for turn in range(max(0, len(shed) - LAST_DISCARDS), len(shed)):
            place = start + row.place(seat) * NUMBERS + CARD_NUMBERS[shed[turn]]
            row.put(place, row.numbers[place] + 1)
    row.number("draw_size", len(state.draw))


def _top(pile: list[int]) -> int:
    return pile[-1] if pile else -1
