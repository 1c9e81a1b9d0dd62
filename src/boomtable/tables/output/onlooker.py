"""What is one guest's own in a snapshot, as JSON."""

from functools import cache
from typing import Final

from boomtable import protocol
from boomtable.games.move import Move
from boomtable.tables.encoding import encode
from boomtable.tables.people.guest import Guest


class Onlooker:
    """A guest's place at a table, for as long as nobody comes or goes."""

    def __init__(self, guest: Guest, you: protocol.You, plays: int | None) -> None:
        self.guest = guest
        self.put = guest.put
        self.seat = you.seat
        self.plays = plays
        """The seat whose view they get."""
        self._you = you
        self._encoded = b""
        self._flags = False, False, False

    def you(self, nudge: bool, can_take_back: bool, can_take_over: bool) -> bytes:
        """These seldom change, so it is seldom encoded again."""
        nudged, back, over = self._flags
        if not self._encoded or nudge != nudged or can_take_back != back or can_take_over != over:
            you = self._you
            you.nudge, you.can_take_back, you.can_take_over = nudge, can_take_back, can_take_over
            self._encoded = b',"you":' + encode(you)
            self._flags = nudge, can_take_back, can_take_over
        return self._encoded


@cache
def _encoded(move: Move) -> tuple[bytes, bytes]:
    return encode(move.text), encode(move.parts())


def offer(legal: list[Move], suggested: str | None) -> bytes:
    """The fields that tell a seat of its moves."""
    moves = [_encoded(move) for move in legal]
    texts, parts = b",".join([it[0] for it in moves]), b",".join([it[1] for it in moves])
    pieces = [b',"legal":[', texts, b'],"parts":[', parts, b'],"suggested":', encode(suggested)]
    return b"".join(pieces)


NO_OFFER: Final = offer([], None)
