"""What a seat sees of a position, as a row of small numbers. Seats count from its own, going left.

For speed it is read from the position and not from a view, so each game's ``observe`` must keep to
what is public. tests/rl/ holds every observation equal to one that is built from the view.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from boomtable.games.box import Box
from boomtable.games.compiler_hints import mypyc_attr
from boomtable.games.move import Move
from boomtable.games.parts import Part
from boomtable.games.state import State

if TYPE_CHECKING:
    from mypy_extensions import i64

HIGHEST: Final = 255
ROOM_FOR_ANY: Final = 1000
# Masking with this changes no index. It tells the C compiler that the index is small and not
# negative, which spares half of the work of storing a byte.
ANY_PLACE: Final = 0xFFFFFFFF
PICKLED: Final = ("moves", "kinds", "_observe", "parts", "size")


class Row:
    """Writes over zeros, one part after another. Given ``parts``, it notes where each one lies."""

    def __init__(
        self, numbers: bytearray, players: i64, kinds: i64, parts: dict[str, slice] | None
    ) -> None:
        self.numbers = numbers
        self.used: i64 = 0
        self.seat: i64 = 0
        self.players = players
        self.kinds = kinds
        self.parts = parts

    def part(self, name: str, size: i64) -> i64:
        start = self.used
        self.used += size
        if self.parts is not None:
            self.parts[name] = slice(start, self.used)
        return start

    def put(self, place: i64, value: i64) -> None:
        if value > HIGHEST:
            value = HIGHEST
        self.numbers[place & ANY_PLACE] = value & HIGHEST

    def add_one(self, place: i64) -> None:
        numbers = self.numbers
        before: i64 = numbers[place & ANY_PLACE]
        if before < HIGHEST:
            numbers[place & ANY_PLACE] = (before + 1) & HIGHEST

    def put_packed(self, start: i64, counts: i64) -> None:
        """Counts of cards as a hand packs them. Skipping the zeros would save nothing."""
        if counts:
            numbers = self.numbers
            for place in range(start, start + self.kinds):
                numbers[place & ANY_PLACE] = counts & 15
                counts >>= 4

    def number(self, name: str, value: i64) -> None:
        self.put(self.part(name, 1), value)

    def card(self, name: str, card: i64) -> None:
        """Or none, if it is negative."""
        start = self.part(name, self.kinds)
        if card >= 0:
            self.put(start + card, 1)

    def flag(self, name: str, value: bool) -> None:
        start = self.part(name, 1)
        if value:
            self.put(start, 1)

    def packed(self, name: str, counts: i64) -> None:
        self.put_packed(self.part(name, self.kinds), counts)

    def by_seat(self, name: str, values: list[int]) -> None:
        start = self.part(name, self.players)
        for seat in range(self.players):
            self.put(start + self.place(seat), values[seat])

    def seats(self, name: str, seats: list[int]) -> None:
        start = self.part(name, self.players)
        for seat in seats:
            self.put(start + self.place(seat), 1)

    def seat_if_any(self, name: str, seat: i64) -> None:
        start = self.part(name, self.players)
        if seat >= 0:
            self.put(start + self.place(seat), 1)

    def place(self, seat: i64) -> i64:
        place = seat - self.seat
        if place < 0:
            place += self.players
        return place


# Each takes its own game's kind of state.
OBSERVERS: Part[Callable[[Any, Row], None]] = Part("observation", "boomtable.rl.{name}:observe")


@mypyc_attr(serializable=True)
class Encoder:
    """Makes the observations and action masks of one game, at one size and set of house rules."""

    def __init__(self, box: Box, dealt: State) -> None:
        left_out = box.left_out(dealt.rules)
        self.moves = tuple([move for move in box.moves if move.text not in left_out])
        self._actions = _by_serial(self.moves)
        # Any cards that are left out come last.
        self.kinds = len([card for card in box.cards if card not in left_out])
        self._observe = OBSERVERS[box.name]
        self.parts: dict[str, slice] = {}
        row = Row(bytearray(ROOM_FOR_ANY), dealt.players, self.kinds, self.parts)
        self.write(dealt, 0, row)
        self.size: int = row.used

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in PICKLED}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        for name in PICKLED:
            setattr(self, name, saved[name])
        self._actions = _by_serial(self.moves)

    def has(self, move: Move) -> bool:
        return move.serial < len(self._actions) and self.action(move) >= 0

    def action(self, move: Move) -> int:
        return self._actions[move.serial]

    def row(self, state: State, zeros: bytearray) -> Row:
        return Row(zeros, state.players, self.kinds, None)

    def write(self, state: State, seat: i64, row: Row) -> None:
        """Put this seat's observation next in the row."""
        hands, players, kinds = state.hands, row.players, row.kinds
        row.seat = seat
        row.packed("hand", hands[seat].counts)
        sizes = row.part("hand_sizes", players)
        known = row.part("known", players * kinds)
        for each in range(players):
            hand, place = hands[each], row.place(each)
            row.put(sizes + place, hand.size)
            row.put_packed(known + place * kinds, hand._seen)
        self._observe(state, row)

    def observe(self, state: State, seat: int) -> bytearray:
        numbers = bytearray(self.size)
        self.write(state, seat, self.row(state, numbers))
        return numbers

    def mask(self, legal: list[Move]) -> bytearray:
        allowed = bytearray(len(self.moves))
        for move in legal:
            allowed[self.action(move)] = 1
        return allowed

    def whole(self, state: State) -> bytearray:
        """Every seat's observation, and then a count of each seat's face-down cards."""
        numbers = bytearray()
        for seat in range(state.players):
            numbers += self.observe(state, seat)
        for seat in range(state.players):
            down = state.face_down_cards(seat)
            numbers += bytes([min(down.count(name), HIGHEST) for name in state.names[: self.kinds]])
        return numbers


def _by_serial(moves: tuple[Move, ...]) -> list[int]:
    """Each move's action, and -1 for the serials of other moves."""
    actions = [-1] * (1 + max([move.serial for move in moves]))
    for action, move in enumerate(moves):
        actions[move.serial] = action
    return actions
