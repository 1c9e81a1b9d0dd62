"""A view as a row of small numbers. Seats are counted from the observer's own, going left."""

from collections.abc import Callable
from typing import Any, Final

from boomtable.games.boom.moves import CARD_NUMBERS as BOOM_CARDS
from boomtable.games.boom.view import BoomView
from boomtable.games.countdown.moves import CARD_NUMBERS as COUNTDOWN_CARDS
from boomtable.games.countdown.view import CountdownView
from boomtable.games.kaboom.moves import CARD_NUMBERS as KABOOM_CARDS
from boomtable.games.kaboom.view import KaboomView
from boomtable.games.move import Move
from boomtable.games.view import View

HIGHEST: Final = 255
ROOM_FOR_ANY: Final = 1000


class Row:
    """Gathers the numbers. Given ``parts``, it also notes where each named part lies."""

    def __init__(
        self, view: View, cards: dict[str, int], size: int, parts: dict[str, slice] | None
    ) -> None:
        assert view.seat is not None
        self.numbers = [0] * size
        self.used = 0
        self.seat: int = view.seat
        self.players = len(view.scores)
        self.kinds = cards
        self.parts = parts

    def part(self, name: str, size: int) -> int:
        start = self.used
        self.used += size
        if self.parts is not None:
            self.parts[name] = slice(start, self.used)
        return start

    def number(self, name: str, value: int) -> None:
        start = self.part(name, 1)
        self.numbers[start] = min(value, HIGHEST)

    def cards(self, name: str, cards: list[str]) -> None:
        self._count(self.part(name, len(self.kinds)), cards)

    def card(self, name: str, card: str | None) -> None:
        start = self.part(name, len(self.kinds))
        if card is not None:
            self.numbers[start + self.kinds[card]] = 1

    def cards_by_seat(self, name: str, rows: list[list[str]]) -> None:
        start = self.part(name, self.players * len(self.kinds))
        for seat in range(self.players):
            self._count(start + self._place(seat) * len(self.kinds), rows[seat])

    def by_seat(self, name: str, values: list[int]) -> None:
        start = self.part(name, self.players)
        for seat in range(self.players):
            self.numbers[start + self._place(seat)] = min(values[seat], HIGHEST)

    def seats(self, name: str, seats: list[int]) -> None:
        start = self.part(name, self.players)
        for seat in seats:
            self.numbers[start + self._place(seat)] = 1

    def seat_if_any(self, name: str, seat: int | None) -> None:
        self.seats(name, [] if seat is None else [seat])

    def _place(self, seat: int) -> int:
        return seat - self.seat if seat >= self.seat else seat - self.seat + self.players

    def _count(self, start: int, cards: list[str]) -> None:
        for card in cards:
            index = start + self.kinds[card]
            self.numbers[index] = min(self.numbers[index] + 1, HIGHEST)


def _boom(view: BoomView, row: Row) -> None:
    target = view.rules.target
    row.by_seat("scores", [100 * score // target for score in view.scores])
    row.card("count", str(view.count) if view.count else None)
    row.number("sheltered", int(view.sheltered))
    row.seat_if_any("paused_by", view.paused_by)
    row.by_seat("reserve_sizes", view.reserve_sizes)
    row.cards("played", view.pile + view.gone)


def _kaboom(view: KaboomView, row: Row) -> None:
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


def _countdown(view: CountdownView, row: Row) -> None:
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


# Each takes its own game's kind of view.
GAMES: Final[dict[str, tuple[dict[str, int], Callable[[Any, Row], None]]]] = {
    "boom": (BOOM_CARDS, _boom),
    "kaboom": (KABOOM_CARDS, _kaboom),
    "countdown": (COUNTDOWN_CARDS, _countdown),
}


def observe(view: View, size: int, parts: dict[str, slice] | None = None) -> bytearray:
    cards, add_own_parts = GAMES[view.game]
    row = Row(view, cards, size, parts)
    row.cards("hand", view.hand)
    row.by_seat("hand_sizes", view.hand_sizes)
    row.cards_by_seat("known", view.known)
    add_own_parts(view, row)
    return bytearray(row.numbers)


def layout(view: View) -> dict[str, slice]:
    """Where each named part lies in the observations of a game like this one."""
    parts: dict[str, slice] = {}
    observe(view, ROOM_FOR_ANY, parts)
    return parts


def mask(legal: list[Move], actions: dict[Move, int]) -> bytearray:
    allowed = bytearray(len(actions))
    for move in legal:
        allowed[actions[move]] = 1
    return allowed
