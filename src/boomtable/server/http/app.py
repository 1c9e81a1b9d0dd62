"""The web application: its routes, and what every reply has in common."""

import re
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from boomtable import protocol
from boomtable.games.errors import BoomtableError, said
from boomtable.server.http import record_routes, routes, table_routes
from boomtable.server.http.bodies import reply
from boomtable.server.http.context import FLUSHER, GUARD, NODE
from boomtable.server.http.guard import Guard
from boomtable.server.http.origins import Origins
from boomtable.server.http.pages import Pages
from boomtable.server.node import Node
from boomtable.server.web_client import POLICY
from boomtable.server.ws.outbox import Flusher
from boomtable.tables.refusal import RefusalError
from boomtable.tables.store import StoreError

ORIGINS = web.AppKey("origins", Origins)
PAGES = web.AppKey("pages", Pages)
SAFETY_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # the address holds the table's code
}


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Give every refusal the same shape."""
    try:
        if request.match_info.handler != request.app[PAGES].serve:  # anyone may read the client
            request = request.app[ORIGINS].admit(request)
        return await handler(request)
    except web.HTTPPermanentRedirect as moved:
        prefix = request.app[PAGES].prefix
        moved.headers["Location"] = prefix + moved.headers["Location"].removeprefix(prefix)
        raise
    except StoreError as error:
        refusal = error.refusal()
    except RefusalError as error:
        refusal = error
    except BoomtableError as error:
        refusal = RefusalError(error.code, said(error), 400)
    except web.HTTPClientError as error:
        code = error.reason.lower().replace(" ", "-")
        sentence = f"This server cannot answer that request: {error.reason.lower()}."
        refusal = RefusalError(code, sentence, error.status)
    return reply(protocol.Problem(said(refusal), refusal.code), refusal.status)


def make_app(node: Node) -> web.Application:
    app = web.Application(middlewares=[refusals], client_max_size=node.settings.max_body)
    app[NODE] = node
    app[FLUSHER] = Flusher()
    app[GUARD] = Guard(node.settings, node.clock)
    app[ORIGINS] = Origins(node.settings, app[GUARD], node.clock)
    path = urlsplit(node.settings.public_url or "").path.rstrip("/")
    app[PAGES] = pages = Pages(path, node.settings.tempo)
    app.on_response_prepare.append(_add_headers)
    api = [*routes.routes, *table_routes.routes, *record_routes.routes]
    # A proxy may pass on the path of --public-url, or strip it.
    for prefix in dict.fromkeys([pages.prefix, ""]):
        for each in api:
            assert isinstance(each, web.RouteDef)
            app.add_routes([web.route(each.method, prefix + each.path, each.handler)])
    app.router.add_get(
        rf"/{{name:(?!api/|{re.escape(pages.prefix[1:])}/api/)[\s\S]*}}", pages.serve
    )
    app.on_shutdown.append(_send_guests_away)
    return app


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(SAFETY_HEADERS)
    request.app[ORIGINS].vouch(request, response)
    response.headers.setdefault("Cache-Control", "no-store")


async def _send_guests_away(app: web.Application) -> None:
    await app[NODE].service.registry.drain()
