"""Putting the server together, and running it."""

import asyncio
import errno
import logging
import os
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from aiohttp import WSCloseCode, web
from aiohttp.http import HttpProcessingError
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
from boomtable.server.settings import Settings, default_db
from boomtable.server.store import StoreError, open_store

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # the address holds the table's code
}


class StartError(Exception):
    """The server cannot start. The message says why, and what to do."""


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
    for room in app[HALL].rooms.values():
        for guest in room.company.guests:
            guest.dismiss(WSCloseCode.SERVICE_RESTART, "The server is stopping.")
    app[HALL].close()


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[Hall]:
    """Listen for as long as the block runs. The hall's settings hold the port really taken."""
    try:
        store = await open_store(settings.db or default_db())
    except StoreError as error:
        raise StartError(str(error)) from None
    hall = Hall(store, settings, asyncio.get_running_loop())
    runner = web.AppRunner(
        make_app(hall),
        access_log=None,
        logger=_http_log(),
        shutdown_timeout=2,
        keepalive_timeout=75,
    )
    try:
        await runner.setup()
        try:
            await web.TCPSite(runner, settings.host, settings.port, backlog=1024).start()
        except OSError as error:
            raise StartError(_cannot_listen(settings, error)) from None
        hall.settings = replace(settings, port=runner.addresses[0][1])
        yield hall
    finally:
        await runner.cleanup()
        await store.close()


def _http_log() -> logging.Logger:
    """aiohttp logs a malformed request with a traceback and its bytes, which may hold a token."""
    log = logging.getLogger("boomtable.http")
    log.addFilter(_is_our_fault)
    return log


def _is_our_fault(record: logging.LogRecord) -> bool:
    theirs = HttpProcessingError | web.RequestPayloadError | ConnectionError
    return not (record.exc_info and isinstance(record.exc_info[1], theirs))


def _allow_many_sockets() -> None:
    """Many systems start a program with room for only 256 or 1,024 open files."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _cannot_listen(settings: Settings, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return (
            f"Port {settings.port} is already in use. Is Boomtable running already? "
            "Stop that program, or choose another port with --port."
        )
    reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
    return f"Boomtable cannot listen on {settings.host}, port {settings.port}: {reason or error}."


def run(settings: Settings, ready: Callable[[Settings], None]) -> None:
    """Serve until interrupted. ``ready`` is called once the server is listening."""

    async def main() -> None:
        stop = asyncio.Event()
        with suppress(NotImplementedError):  # Windows has only Ctrl-C
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        async with serving(settings) as hall:
            ready(hall.settings)
            await stop.wait()

    _allow_many_sockets()
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_fastest_loop) as runner:
        runner.run(main())


def _fastest_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
