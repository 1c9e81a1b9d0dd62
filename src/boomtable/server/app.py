"""The web application: its routes, and what every reply has in common."""

from aiohttp import web
from aiohttp.typedefs import Handler

from boomtable import protocol
from boomtable.games.errors import BoomtableError
from boomtable.server import lesson_routes, pad_routes, review_routes
from boomtable.server.bodies import reply
from boomtable.server.guard import Guard
from boomtable.server.hall import Hall
from boomtable.server.pages import Pages
from boomtable.server.refusal import RefusalError
from boomtable.server.routes import GUARD, HALL, routes
from boomtable.server.store import StoreError

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # the address holds the table's code
}


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Give every refusal the same shape."""
    try:
        request.app[GUARD].check_origin(request)
        return await handler(request)
    except StoreError as error:
        refusal = error.refusal()
    except RefusalError as error:
        refusal = error
    except BoomtableError as error:
        refusal = RefusalError(error.code, error.sentence, 400)
    except web.HTTPClientError as error:
        code = error.reason.lower().replace(" ", "-")
        sentence = f"This server cannot answer that request: {error.reason.lower()}."
        refusal = RefusalError(code, sentence, error.status)
    return reply(protocol.Problem(refusal.sentence, refusal.code), refusal.status)


def make_app(hall: Hall) -> web.Application:
    app = web.Application(middlewares=[refusals], client_max_size=hall.settings.max_body)
    app[HALL] = hall
    app[GUARD] = Guard(hall.settings, hall.clock)
    app.on_response_prepare.append(_add_headers)
    app.add_routes([*routes, *lesson_routes.routes, *pad_routes.routes, *review_routes.routes])
    app.router.add_get("/{name:(?!api/).*}", Pages().serve)
    app.on_shutdown.append(_send_guests_away)
    return app


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(SAFETY_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


async def _send_guests_away(app: web.Application) -> None:
    await app[HALL].drain()
