"""A view as a row of small numbers. Seats are counted from the observer's own, going left."""

from collections.abc import Callable
from typing import Any, Final

from boomtable.games import BOXES
from boomtable.games.move import Move
from boomtable.games.parts import Part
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


# Each takes its own game's kind of view.
OBSERVERS: Part[Callable[[Any, Row], None]] = Part("observation", "boomtable.rl.{name}:observe")


def number_cards(view: View) -> dict[str, int]:
    """The place of each kind of card that a game with these house rules has."""
    box = BOXES[view.game]
    left_out = box.left_out(view.rules)
    cards = [card for card in box.cards if card not in left_out]
    return {card: number for number, card in enumerate(cards)}


def observe(
    view: View, cards: dict[str, int], size: int, parts: dict[str, slice] | None = None
) -> bytearray:
    row = Row(view, cards, size, parts)
    row.cards("hand", view.hand)
    row.by_seat("hand_sizes", view.hand_sizes)
    row.cards_by_seat("known", view.known)
    OBSERVERS[view.game](view, row)
    return bytearray(row.numbers)


def layout(view: View) -> dict[str, slice]:
    """Where each named part lies in the observations of a game like this one."""
    parts: dict[str, slice] = {}
    observe(view, number_cards(view), ROOM_FOR_ANY, parts)
    return parts


def mask(legal: list[Move], actions: dict[Move, int]) -> bytearray:
    allowed = bytearray(len(actions))
    for move in legal:
        allowed[actions[move]] = 1
    return allowed
