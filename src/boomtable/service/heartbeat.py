"""Pinging one line, to learn that it is alive and how far away it is."""

import secrets
from collections.abc import Callable
from math import inf
from statistics import median

from boomtable.tables.timers import Alarm, Clock

SAMPLES = 5
RACE_INTERVAL = 2.0
QUIET_INTERVAL = 5.0
SILENCE = 20.0


class Heartbeat:
    def __init__(
        self, clock: Clock, ping: Callable[[bytes], None] | None, dead: Callable[[], None]
    ) -> None:
        self.round_trip: float | None = None
        """The median of the last few. A figure that the client reported would be a way to cheat."""
        self.spoke_at = -inf
        """When the line last sent a message, which shows life as well as a pong does."""
        self.answered_at = -inf
        self._measuring = False
        self._clock = clock
        self._ping = ping
        self._dead = dead
        self._alarm = Alarm(clock, self._beat)
        self._trips: list[float] = []
        self._awaited: bytes | None = None
        self._sent_at = 0.0

    @property
    def silent_for(self) -> float:
        """Since a ping that it has not answered."""
        return self._clock.time() - max(self._sent_at, self.spoke_at) if self._awaited else 0.0

    def start(self) -> None:
        self._alarm.set(self._clock.time())

    def stop(self) -> None:
        self._alarm.scrap()

    def measure(self, wanted: bool) -> None:
        """Say whether the round trip matters. If not, a line is pinged only when it is quiet."""
        if wanted and not self._measuring:
            self._trips = []  # they may be old
            if not self._awaited:
                self._alarm.set(self._clock.time())
        self._measuring = wanted

    def hear(self, payload: bytes, racing: bool) -> bool:
        """Take a pong, and say whether it gave a figure worth showing."""
        if payload != self._awaited:
            return False
        now = self.answered_at = self._clock.time()
        self._awaited = None
        self._trips = [*self._trips[1 - SAMPLES :], now - self._sent_at]
        self.round_trip = median(self._trips)
        if self._measuring and len(self._trips) < SAMPLES:  # the first few go back to back
            self._beat(now)
            return False
        self._alarm.set(now + (RACE_INTERVAL if racing else QUIET_INTERVAL))
        return True

    def _beat(self, due: float) -> None:
        if self._ping is None:
            return
        if self._awaited:
            self._dead()
            return
        if not self._measuring and due < (quiet_at := self.spoke_at + QUIET_INTERVAL):
            self._alarm.set(quiet_at)
            return
        # Unguessable, so that no pong can be sent ahead of its ping.
        self._awaited, self._sent_at = secrets.token_bytes(4), self._clock.time()
        self._alarm.set(self._sent_at + SILENCE)
        self._ping(self._awaited)
