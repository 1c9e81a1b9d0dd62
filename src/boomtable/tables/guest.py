"""Somebody connected to a table."""

from typing import Protocol

from boomtable.protocol import FromServer


class Guest(Protocol):
    key: str | None
    """The hash of their token. A spectator has none."""
    told: int
    """The number of the last news that they were sent."""

    @property
    def round_trip(self) -> float | None:
        """In seconds, as the server measured it."""

    def measure_trips(self, wanted: bool) -> None:
        """Only a race needs ``round_trip`` to be kept fresh."""

    def send(self, message: FromServer) -> None:
        """Never waits for the reader, and never raises."""

    def show(self, state: bytes) -> None:
        """Send a state that is encoded already."""

    def dismiss(self, why: int, sentence: str) -> None: ...
