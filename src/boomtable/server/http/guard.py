"""Keeping any one visitor from using up the server."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

from aiohttp import web

from boomtable.sentences import say
from boomtable.server.rates import Allowance, PerMinute
from boomtable.server.settings import Settings
from boomtable.tables.refusal import too_many
from boomtable.tables.timers import Clock


class Guard:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._new_tables = PerMinute(settings.max_new_tables, clock)
        self.guesses = PerMinute(settings.max_guesses, clock)
        self._retry_bytes = Allowance(settings.max_retry_bytes, clock)
        self._reviews = 0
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

    def allow_new_table(self, request: web.Request) -> None:
        if not self._new_tables.take(self.address(request)):
            raise too_many("too-many-tables", say("refusal-too-many-new-tables"))

    def allow_retry(self, request: web.Request, size: int) -> None:
        self.allow_new_table(request)
        if not self._retry_bytes.take(self.address(request), size):
            sentence = say("refusal-too-many-retries")
            raise too_many("too-many-tables", sentence)

    @contextmanager
    def review(self) -> Iterator[None]:
        if self._reviews >= self._settings.max_reviews:
            raise too_many("too-busy", say("refusal-too-many-reviews"))
        self._reviews += 1
        try:
            yield
        finally:
            self._reviews -= 1

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._all_sockets >= self._settings.max_sockets:
            raise too_many("too-many-sockets", say("refusal-server-full"))
        if self._sockets[address] >= self._settings.max_address_sockets:
            raise too_many("too-many-sockets", say("refusal-too-many-open"))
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
