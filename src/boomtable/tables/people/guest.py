"""Somebody connected to a table."""

from collections.abc import Callable
from math import inf

from boomtable.protocol import FromServer
from boomtable.tables.encoding import encode


class Guest:
    """A plain one only watches, and is no distance away. The service's ``Line`` is one who acts."""

    def __init__(self, put: Callable[[bytes], None], key: str | None = None) -> None:
        self.key = key
        """Of their seat, or the host's. A spectator has none."""
        self.token_key = key
        """The hash of the token that they came with. A seat may have several."""
        self.told = 0
        """The number of the last news that they were sent."""
        self.round_trip: float | None = None
        """In seconds, as the server measured it."""
        self.looking = True
        """False while their page is hidden."""
        self.put = put
        """Sends a message that is encoded already."""

    @property
    def heard_at(self) -> float:
        """When they last gave a sign of life, by the clock."""
        return inf

    @property
    def silent_for(self) -> float:
        """The seconds for which they have been overdue with a sign of life."""
        return 0.0

    def measure_trips(self, wanted: bool) -> None:
        """Only a race needs ``round_trip`` to be kept fresh."""

    def send(self, message: FromServer) -> None:
        """Encodes it at once, since its parts are used again. Never waits, and never raises."""
        self.put(encode(message))

    def dismiss(self, why: int, sentence: str) -> None:
        """With a close code."""
