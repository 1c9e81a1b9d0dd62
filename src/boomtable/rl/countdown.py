"""What Countdown adds to an observation."""

from boomtable.games.countdown.view import CountdownView
from boomtable.rl.observation import Row


def observe(view: CountdownView, row: Row) -> None:
    left, right = view.piles[0], view.piles[1]
    row.by_seat("scores", view.scores)
    row.by_seat("wins", view.wins)
    row.seats("playing", view.playing)
    row.seat_if_any("turn", view.turn)
    row.number("round", view.round)
    row.number("total", view.total)
    row.cards("left", left[-1:])
    row.cards("right", right[-1:])
    row.cards("on_offer", [] if view.covered is None else view.piles[1 - view.covered][-1:])
    row.cards("discards", left + right)
    row.cards_by_seat("shed", [cards[-3:] for cards in view.shed])
    row.number("draw_size", view.draw_size)
