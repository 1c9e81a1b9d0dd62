"""Telling the client's own pages from another site's, whatever a proxy has done to ``Host``.

A page is ours if its origin is the address that it asked for. Where a proxy hides that, it is ours
if the browser lets it do what only a page of the same origin may: send a header, or read one.
The only other pages let in are those of ``--allow-origin``.
"""

import logging
import re
import secrets
from urllib.parse import urlsplit

from aiohttp import web

from boomtable.sentences import say
from boomtable.server.settings import ORIGIN, Settings
from boomtable.service.rates import MINUTE, Allowance
from boomtable.tables.refusal import RefusalError
from boomtable.tables.timers import Clock

log = logging.getLogger(__name__)

# The client names its origin in this header. Another site's page could send it only with leave
# from CORS, which is never given for it.
CLAIM = "Boomtable-Origin"
# A browser's socket takes no headers, so its subprotocol is a pass that was read from a reply.
PASS = "Boomtable-Pass"
# A static site names its whole address in this one, so that the links made for it lead back to it.
SITE = "Boomtable-Site"
# A site of --allow-origin is given no leave to send a claim, nor to read a pass.
PREFLIGHT = {
    "Access-Control-Allow-Methods": "*",
    "Access-Control-Allow-Headers": f"Authorization, Content-Type, {SITE}",
    "Access-Control-Allow-Private-Network": "true",
    "Access-Control-Max-Age": "7200",
}


class Origins:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._public = urlsplit(settings.public_url or "").netloc
        self._allowed = set(settings.allow_origin or [])
        self._pass = secrets.token_urlsafe(16)
        self._warnings = Allowance(1, MINUTE, clock)

    def admit(self, request: web.Request) -> web.Request:
        """Refuse another site's page. Return the request as the browser addressed it."""
        origin = request.headers.get("Origin")
        if not (origin is None or origin in self._allowed or self._is_ours(origin, request)):
            self._warn(
                "foreign-origin",
                "Refused a page at %(origin)r, which asked for the host %(host)r. If that page is "
                "this server's own, give its address as --public-url. If it is your static site, "
                "give its origin as --allow-origin.",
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

    def is_preflight(self, request: web.Request) -> bool:
        return request.method == "OPTIONS" and request.headers.get("Origin") in self._allowed

    def headers_for(self, request: web.Request) -> dict[str, str]:
        if (origin := request.headers.get("Origin")) in self._allowed and not _claim(request):
            leave = {"Access-Control-Allow-Origin": origin}
            return leave | PREFLIGHT if self.is_preflight(request) else leave
        claim = _claim(request)
        return {PASS: self._pass} if claim and not self._is_named(claim, request) else {}

    def _is_ours(self, origin: str, request: web.Request) -> bool:
        shown = request.headers.get("Sec-WebSocket-Protocol", "").encode(errors="replace")
        has_pass = secrets.compare_digest(shown, self._pass.encode())
        return self._is_named(origin, request) or origin == _claim(request) or has_pass

    def _is_named(self, origin: str, request: web.Request) -> bool:
        scheme, _, name = origin.lower().partition("://")
        usual = ":443" if scheme == "https" else ":80"
        hosts = filter(None, [request.headers.get("Host"), self._public])
        return name.removesuffix(usual) in {host.lower().removesuffix(usual) for host in hosts}

    def _warn(self, event: str, sentence: str, **facts: str) -> None:
        if self._warnings.take(event):
            log.warning(sentence % facts, extra={"event": event, **facts})


def site_of(request: web.Request, settings: Settings) -> str | None:
    """The address of the allowed static site that is asking, if one is."""
    origin, site = request.headers.get("Origin"), request.headers.get(SITE, "")
    if origin not in (settings.allow_origin or []):
        return None
    return site if re.fullmatch(rf"{re.escape(origin or '')}/[!-~]{{0,300}}", site) else None


def _claim(request: web.Request) -> str | None:
    claim = request.headers.get(CLAIM, "")
    return claim if ORIGIN.fullmatch(claim) else None
