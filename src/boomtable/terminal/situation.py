"""One state from the server, read for a player."""

import time

import msgspec

from boomtable import protocol
from boomtable.games import find_box
from boomtable.games.view import View
from boomtable.sentences.english import either
from boomtable.terminal.reader import YOU, told, unlike_you


class Situation:
    def __init__(self, state: protocol.Snapshot, heard: int = -1) -> None:
        self.state = state
        self.table = state.table
        self.result = state.table.result if state.over else None
        self.seated = state.you.seat is not None
        self.seat = state.you.played if self.result else state.you.seat
        """In the game that is shown. Once it is over, the table's own seats may change."""
        self.players = self.result.players if self.result else state.table.seats
        self.box = find_box(self.result.game if self.result else state.table.game)
        self.view: View | None = msgspec.convert(state.view, self.box.view) if state.view else None
        self.fresh = [news for news in state.news if news.n > heard]
        """The news, without what was ``heard`` before a lost connection."""
        self._came = time.monotonic()

    @property
    def news(self) -> list[str]:
        return told(self.fresh, self.seat if self.view else None)

    def name(self, seat: int) -> str:
        if seat == self.seat:
            return YOU
        return unlike_you(self.players[seat].name) or f"Seat {seat + 1}"

    def sitter(self, seat: int) -> str:
        """Like :meth:`name`, for a seat of the table as it is now."""
        seats = self.table.seats
        if seat == self.state.you.seat:
            return YOU
        return (unlike_you(seats[seat].name) if seat < len(seats) else "") or f"Seat {seat + 1}"

    def break_caller(self) -> str:
        """The table gives only a name, but no two of its seats have the same one."""
        name, names = self.table.break_by or "", [seat.name for seat in self.table.seats]
        return self.sitter(names.index(name)) if name in names else unlike_you(name)

    def is_away(self, seat: int) -> bool:
        return not self.result and not self.table.seats[seat].present

    @property
    def ended(self) -> bool:
        """Whether the game that we came for is over. A newcomer's is still to be dealt."""
        return self.state.over and not (self.seated and self.seat is None)

    def seconds_left(self, ms: int) -> int:
        """Of a time that this state gave, rounded up."""
        return max(0, int(ms / 1000 - (time.monotonic() - self._came) + 0.999))

    @property
    def between_rounds(self) -> bool:
        return self.state.wait is not None and self.state.wait.kind == "results"

    def roll_call(self) -> list[str]:
        """A line for each seat of the lobby."""
        return [
            f"{number}. {'(free)' if seat.free else seat.name}"
            + (f", {seat.bot} bot" if seat.bot else "")
            + (", host" if seat.host else "")
            + (" (you)" if number - 1 == self.state.you.seat else "")
            for number, seat in enumerate(self.table.seats, 1)
        ]

    def verdict(self) -> str:
        winners = [self.name(seat) for seat in self.view.winners] if self.view else []
        circled = self.result and self.result.ending == "repetition"
        ending = ": the same position came round five times." if circled else "!"
        return f"Game over. {either(winners, 'and') if winners else 'Nobody'} won{ending}"
