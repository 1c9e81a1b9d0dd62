"""Keeping any one visitor from using up the server."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

from aiohttp import web

from boomtable.tables.timers import Clock
from boomtable.tables.refusal import too_many
from boomtable.server.settings import Settings

MINUTE = 60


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


class Guard:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self.new_tables = PerMinute(settings.max_new_tables, clock)
        self.guesses = PerMinute(settings.max_guesses, clock)
        self.reviews = 0
        self._settings = settings
        self._proxies = [ip_network(each, strict=False) for each in settings.trusted_proxy or []]
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0

    def address(self, request: web.Request) -> str:
        """Who is asking. Each trusted proxy is believed about the hop before it, and no further."""
        hops = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
        address = _read_address(request.remote or "")
        while address and hops and any(address in proxy for proxy in self._proxies):
            earlier = _read_address(hops.pop())
            if earlier is None:
                break
            address = earlier
        if isinstance(address, IPv6Address):  # one home has a whole /64
            return str(IPv6Network((int(address), 64), strict=False))
        return str(address)

    def is_proxy(self, request: web.Request) -> bool:
        """Whether the request came straight from a trusted proxy."""
        address = _read_address(request.remote or "")
        return address is not None and any(address in proxy for proxy in self._proxies)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._all_sockets >= self._settings.max_sockets:
            raise too_many("too-many-sockets", "This server is full. Try again later.")
        if self._sockets[address] >= self._settings.max_address_sockets:
            raise too_many("too-many-sockets", "Your network has too many tables open.")
        self._all_sockets += 1
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._all_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


@lru_cache(1024)
def _read_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
