"""Rate limits."""

from boomtable.tables.timers import Clock

MINUTE = 60
HOUR = 3600


class Bucket:
    """Allows ``size`` things at once, and fills up again over ``seconds``."""

    __slots__ = ("_left", "_rate", "_size", "_used_at")

    def __init__(self, size: int, seconds: float, now: float) -> None:
        self._size = size
        self._rate = size / seconds
        self._left = float(size)
        self._used_at = now

    def left(self, now: float) -> float:
        return self._left + (now - self._used_at) * self._rate

    def take(self, now: float, cost: int = 1, overdraw: bool = False) -> bool:
        left = self._left + (now - self._used_at) * self._rate
        if left < (1 if overdraw else cost):
            return False
        self._left = min(self._size, left) - cost
        self._used_at = now
        return True


class Allowance:
    """A bucket for each address. One that has had time to fill up is forgotten."""

    def __init__(self, size: int, seconds: float, clock: Clock) -> None:
        self._size, self._seconds, self._clock = size, seconds, clock
        self._buckets: dict[str, Bucket] = {}
        self._sweep_at = 0.0

    def is_spent(self, address: str) -> bool:
        return address in self._buckets and self._buckets[address].left(self._clock.time()) < 1

    def take(self, address: str, cost: int = 1) -> bool:
        """The last request may overdraw it, so that any one game fits in an allowance of bytes."""
        now, size = self._clock.time(), self._size
        if now >= self._sweep_at:
            self._buckets = {at: it for at, it in self._buckets.items() if it.left(now) < size}
            self._sweep_at = now + self._seconds
        bucket = self._buckets.setdefault(address, Bucket(size, self._seconds, now))
        return bucket.take(now, cost, overdraw=True)
