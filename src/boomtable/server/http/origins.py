"""Telling the client's own pages from another site's, whatever a proxy has done to ``Host``."""

import logging
import re
from urllib.parse import urlsplit

from aiohttp import web

from boomtable.sentences import say
from boomtable.server.http.guard import Guard
from boomtable.server.rates import PerMinute
from boomtable.server.settings import Settings
from boomtable.tables.refusal import RefusalError
from boomtable.tables.timers import Clock

log = logging.getLogger(__name__)

# The client names its origin in this header. Another site's page could send it only with leave
# from CORS, which is never given.
CLAIM = "Boomtable-Origin"
# A browser's socket takes no headers, so where Host is lost the claim comes back in a cookie.
COOKIE = "boomtable-origin"
ORIGIN = re.compile(r"https?://([\w.-]{1,100}|\[[0-9a-fA-F:]{2,39}\])(:\d{1,5})?", re.ASCII)


class Origins:
    def __init__(self, settings: Settings, guard: Guard, clock: Clock) -> None:
        self._public = urlsplit(settings.public_url or "").netloc
        self._guard = guard
        self._warnings = PerMinute(1, clock)

    def admit(self, request: web.Request) -> web.Request:
        """Refuse another site's page. Return the request as the browser addressed it."""
        origin = request.headers.get("Origin")
        if origin is not None and not self._is_ours(origin, request):
            self._warn(
                "foreign-origin",
                "Refused a page at %(origin)r, which asked for the host %(host)r. If that page is "
                "this server's own, give its address as --public-url.",
                origin=origin[:100],
                host=request.host[:100],
            )
            sentence = say("refusal-other-site")
            raise RefusalError("foreign-origin", sentence, 403)
        if "Sec-WebSocket-Key" in request.headers and "Upgrade" not in request.headers:
            sentence = say("refusal-no-websockets")
            self._warn(
                "no-upgrade",
                f"{sentence} Nobody can play through it. For nginx, add: proxy_http_version 1.1; "
                "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;",
            )
            raise RefusalError("no-upgrade", sentence, 400)
        if claim := _claim(request):
            scheme, _, host = claim.partition("://")
            return request.clone(scheme=scheme, host=host)
        return request

    def vouch(self, request: web.Request, response: web.StreamResponse) -> None:
        """Let the socket of a page in, if nothing else would show that the page is ours."""
        claim = _claim(request)
        if claim and not self._public and not self._is_named(claim, request):
            cookie = f"{COOKIE}={claim}; Path=/; HttpOnly; SameSite=Strict"
            response.headers.add("Set-Cookie", cookie)

    def _is_ours(self, origin: str, request: web.Request) -> bool:
        site = request.headers.get("Sec-Fetch-Site")  # sent only over HTTPS and to localhost
        if site == "same-origin" or self._is_named(origin, request):
            return True
        proof = _claim(request)
        # A page on another port of the same name could set the cookie, so it is the last resort.
        if "Sec-WebSocket-Key" in request.headers and not self._public:
            proof = request.cookies.get(COOKIE)
        return site is None and origin == proof

    def _is_named(self, origin: str, request: web.Request) -> bool:
        hosts = [request.headers.get("Host", ""), self._public]
        if self._guard.is_proxy(request):
            hosts += request.headers.get("X-Forwarded-Host", "").split(",")
        scheme, _, name = origin.lower().partition("://")
        usual = ":443" if scheme == "https" else ":80"
        ours = {host.strip().lower().removesuffix(usual) for host in hosts} - {""}
        return name.removesuffix(usual) in ours

    def _warn(self, event: str, sentence: str, **facts: str) -> None:
        if self._warnings.take(event):
            log.warning(sentence % facts, extra={"event": event, **facts})


def _claim(request: web.Request) -> str | None:
    claim = request.headers.get(CLAIM, "")
    return claim if ORIGIN.fullmatch(claim) else None
