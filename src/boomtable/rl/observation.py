"""What a seat sees of a position, as a row of small numbers. Seats count from its own, going left.

For speed it is read from the position and not from a view, so each game's ``observe`` must keep to
what is public. tests/rl/ holds every observation equal to one that is built from the view.
"""

from collections.abc import Callable
from typing import Any, Final

from boomtable.games.box import Box
from boomtable.games.hand import Hand
from boomtable.games.move import Move
from boomtable.games.parts import Part
from boomtable.games.state import State

HIGHEST: Final = 255
ROOM_FOR_ANY: Final = 1000


class Row:
    """Gathers the numbers. Given ``parts``, it also notes where each named part lies."""

    def __init__(
        self, seat: int, players: int, kinds: int, size: int, parts: dict[str, slice] | None
    ) -> None:
        self.numbers = bytearray(size)
        self.used = 0
        self.seat = seat
        self.players = players
        self.kinds = kinds
        self.parts = parts

    def part(self, name: str, size: int) -> int:
        start = self.used
        self.used += size
        if self.parts is not None:
            self.parts[name] = slice(start, self.used)
        return start

    def put(self, place: int, value: int) -> None:
        if value:
            self.numbers[place] = value if value < HIGHEST else HIGHEST

    def number(self, name: str, value: int) -> None:
        self.put(self.part(name, 1), value)

    def card(self, name: str, card: int) -> None:
        """Or none, if it is negative."""
        start = self.part(name, self.kinds)
        if card >= 0:
            self.put(start + card, 1)

    def counts(self, name: str, counts: list[int]) -> None:
        start = self.part(name, self.kinds)
        for card in range(min(self.kinds, len(counts))):
            self.put(start + card, counts[card])

    def hand(self, start: int, hand: Hand) -> None:
        for card in range(self.kinds if hand.size else 0):
            self.put(start + card, hand[card])

    def hands(self, name: str, hands: list[Hand]) -> None:
        start = self.part(name, self.players * self.kinds)
        for seat in range(self.players):
            self.hand(start + self.place(seat) * self.kinds, hands[seat])

    def by_seat(self, name: str, values: list[int]) -> None:
        start = self.part(name, self.players)
        for seat in range(self.players):
            self.put(start + self.place(seat), values[seat])

    def seats(self, name: str, seats: list[int]) -> None:
        start = self.part(name, self.players)
        for seat in seats:
            self.put(start + self.place(seat), 1)

    def seat_if_any(self, name: str, seat: int) -> None:
        start = self.part(name, self.players)
        if seat >= 0:
            self.put(start + self.place(seat), 1)

    def place(self, seat: int) -> int:
        return seat - self.seat if seat >= self.seat else seat - self.seat + self.players


# Each takes its own game's kind of state.
OBSERVERS: Part[Callable[[Any, Row], None]] = Part("observation", "boomtable.rl.{name}:observe")


class Encoder:
    """Makes the observations and action masks of one game, at one size and set of house rules."""

    def __init__(self, box: Box, dealt: State) -> None:
        left_out = box.left_out(dealt.rules)
        self.moves = tuple([move for move in box.moves if move.text not in left_out])
        self.actions = {move: action for action, move in enumerate(self.moves)}
        # Any cards that are left out come last.
        self.kinds = len([card for card in box.cards if card not in left_out])
        self._observe = OBSERVERS[box.name]
        self.parts: dict[str, slice] = {}
        self.size = self._fill(
            dealt, Row(0, dealt.players, self.kinds, ROOM_FOR_ANY, self.parts)
        ).used

    def observe(self, state: State, seat: int) -> bytearray:
        return self._fill(state, Row(seat, state.players, self.kinds, self.size, None)).numbers

    def mask(self, legal: list[Move]) -> bytearray:
        allowed = bytearray(len(self.moves))
        for move in legal:
            allowed[self.actions[move]] = 1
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

    def _fill(self, state: State, row: Row) -> Row:
        hands = state.hands
        row.hand(row.part("hand", self.kinds), hands[row.seat])
        row.by_seat("hand_sizes", state.hand_sizes())
        row.hands("known", [hand.seen() for hand in hands])
        self._observe(state, row)
        return row
