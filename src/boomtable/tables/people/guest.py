"""Somebody connected to a table."""

from collections.abc import Callable
from typing import Protocol

from boomtable.protocol import FromServer
from boomtable.tables.encoding import encode


class Guest(Protocol):
    key: str | None
    """The hash of their token. A spectator has none."""
    told: int
    """The number of the last news that they were sent."""

    @property
    def round_trip(self) -> float | None:
        """In seconds, as the server measured it."""

    @property
    def silent_for(self) -> float:
        """The seconds for which they have been overdue with a sign of life."""

    def measure_trips(self, wanted: bool) -> None:
        """Only a race needs ``round_trip`` to be kept fresh."""

    def send(self, message: FromServer) -> None:
        """Encodes it at once, since its parts are used again. Never waits, and never raises."""

    def dismiss(self, why: int, sentence: str) -> None: ...


class LocalGuest:
    """One in the same process. It is sent the same JSON as a socket would be."""

    round_trip = None
    silent_for = 0.0

    def __init__(
        self,
        show: Callable[[bytes], None],
        dismiss: Callable[[int, str], None] = lambda why, sentence: None,
        key: str | None = None,
    ) -> None:
        self.key = key
        self.told = 0
        self._show = show
        self._dismiss = dismiss

    def measure_trips(self, wanted: bool) -> None:
        pass

    def send(self, message: FromServer) -> None:
        self._show(encode(message))

    def dismiss(self, why: int, sentence: str) -> None:
        self._dismiss(why, sentence)
