"""The web application, and what every reply has in common."""

import re
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from boomtable import protocol
from boomtable.games.errors import BoomtableError, said
from boomtable.server.http.origins import Origins
from boomtable.server.http.pages import Pages
from boomtable.server.http.routes import Routes, reply
from boomtable.server.node import Node
from boomtable.server.web_client import POLICY
from boomtable.tables.refusal import RefusalError
from boomtable.tables.store import StoreError, as_refusal

SAFETY_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # the address holds the table's code
}


def make_app(node: Node) -> web.Application:
    origins, routes = Origins(node.settings, node.service.clock), Routes(node)
    pages = Pages(urlsplit(node.settings.public_url or "").path.rstrip("/"), node.settings.tempo)

    @web.middleware
    async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
        """Give every refusal the same shape."""
        if origins.is_preflight(request):
            return web.Response(status=204)
        try:
            if request.match_info.handler != pages.serve:  # anyone may read the client
                request = origins.admit(request)
            return await handler(request)
        except web.HTTPPermanentRedirect as moved:
            path = moved.headers["Location"].removeprefix(pages.prefix)
            moved.headers["Location"] = pages.prefix + path
            raise
        except (BoomtableError, StoreError) as error:
            refusal = as_refusal(error)
        except web.HTTPClientError as error:
            code = error.reason.lower().replace(" ", "-")
            sentence = f"This server cannot answer that request: {error.reason.lower()}."
            refusal = RefusalError(code, sentence, error.status)
        return reply(protocol.Problem(said(refusal), refusal.code), refusal.status)

    async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(SAFETY_HEADERS | origins.headers_for(request))
        response.headers.setdefault("Cache-Control", "no-store")

    app = web.Application(middlewares=[refusals])
    app.on_response_prepare.append(add_headers)
    # A proxy may pass on the path of --public-url, or strip it.
    for prefix in dict.fromkeys([pages.prefix, ""]):
        app.add_routes(routes.under(prefix))
    app.router.add_get(
        rf"/{{name:(?!api/|{re.escape(pages.prefix[1:])}/api/)[\s\S]*}}", pages.serve
    )
    app.on_shutdown.append(lambda _: node.service.registry.drain())
    return app
