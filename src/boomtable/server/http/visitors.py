"""Who an HTTP request is from."""

from functools import lru_cache, partial
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

from aiohttp import web

from boomtable.server import addresses
from boomtable.server.http.origins import site_of
from boomtable.server.node import Node
from boomtable.server.settings import ORIGIN
from boomtable.service.limits import Caller
from boomtable.tables.refusal import RefusalError


class Visitors:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._proxies = [ip_network(it, strict=False) for it in node.settings.trusted_proxy or []]

    def caller(self, request: web.Request) -> Caller:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        bearer = token.strip() if scheme.lower() == "bearer" else None
        return Caller(self._address(request), bearer, partial(self._ways_in, request))

    def _address(self, request: web.Request) -> str:
        """Each trusted proxy is believed about the hop before it, and no further."""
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

    def _ways_in(self, request: web.Request) -> tuple[list[str], bool]:
        settings, used = self._node.settings, f"{request.scheme}://{request.host}"
        if site := site_of(request, settings):
            return [site], True
        if not ORIGIN.fullmatch(used):
            raise RefusalError("bad-request", "The request's Host is not an address.", 400)
        name = request.host.rpartition(":")[0].strip("[]") or request.host
        at_the_server = all(map(addresses.is_loopback, [request.remote or "", name]))
        # A visitor's own address has just been shown to work, and the machine's others are private.
        urls = addresses.shared_urls(settings) if settings.public_url or at_the_server else [used]
        return urls or [used], bool(urls)


@lru_cache(1024)
def _read_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
