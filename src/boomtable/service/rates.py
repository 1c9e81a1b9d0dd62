"""Rate limits."""

from collections import OrderedDict

from boomtable.tables.timers import Clock

MINUTE = 60
HOUR = 3600


class Bucket:
    """Allows ``size`` things at once, and fills up again over ``seconds``."""

    __slots__ = ("_left", "_rate", "_size", "used_at")

    def __init__(self, size: int, seconds: float, now: float) -> None:
        self._size = size
        self._rate = size / seconds
        self._left = float(size)
        self.used_at = now

    def is_empty(self, now: float) -> bool:
        return self._left + (now - self.used_at) * self._rate < 1

    def take(self, now: float, cost: int = 1) -> bool:
        left = self._left + (now - self.used_at) * self._rate
        if left < cost:
            return False
        self._left = min(self._size, left) - cost
        self.used_at = now
        return True


class PerMinute:
    """A bucket for each address. One that has had time to fill up is forgotten."""

    def __init__(self, size: int, clock: Clock) -> None:
        self._size = size
        self._clock = clock
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def is_spent(self, address: str) -> bool:
        return address in self._buckets and self._buckets[address].is_empty(self._clock.time())

    def take(self, address: str) -> bool:
        now = self._clock.time()
        while self._buckets and next(iter(self._buckets.values())).used_at < now - MINUTE:
            self._buckets.popitem(last=False)
        bucket = self._buckets.setdefault(address, Bucket(self._size, MINUTE, now))
        self._buckets.move_to_end(address)
        return bucket.take(now)


class Allowance:
    """So many bytes an hour. The last request may overdraw it, so that any one game fits."""

    def __init__(self, size: int, clock: Clock) -> None:
        self._size = size
        self._clock = clock
        self._whole_at: dict[str, float] = {}
        """When each address will have all of its allowance again."""
        self._sweep_at = 0.0

    def take(self, address: str, size: int) -> bool:
        now = self._clock.time()
        if now >= self._sweep_at:
            self._whole_at = {each: at for each, at in self._whole_at.items() if at > now}
            self._sweep_at = now + HOUR
        whole_at = max(now, self._whole_at.get(address, now))
        if whole_at >= now + HOUR:
            return False
        self._whole_at[address] = whole_at + HOUR * size / self._size
        return True
