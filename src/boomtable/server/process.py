"""The server as a process: opening its store and its ports, running, and draining on SIGTERM."""

import asyncio
import errno
import logging
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace

from aiohttp import web

from boomtable.server.ops import garbage
from boomtable.server.ops import logs
from boomtable.server.ops import metrics
from boomtable.server.ops import systemd
from boomtable.server.http.app import make_app
from boomtable.tables.registry import Registry
from boomtable.server.settings import Settings, default_db
from boomtable.server.store import StoreError, open_store

log = logging.getLogger(__name__)


class StartError(Exception):
    """The server cannot start. The message says why, and what to do."""


def run(settings: Settings, ready: Callable[[Settings], None]) -> None:
    """Serve until interrupted. ``ready`` is called once the server is listening."""

    async def main() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        with suppress(NotImplementedError):  # Windows has only Ctrl-C
            loop.add_signal_handler(signal.SIGTERM, stop.set)
        async with serving(settings) as hall:
            facts = {"node": hall.node, "port": hall.settings.port, "store": hall.store.name}
            sentence = "Node %(node)s is on port %(port)s, and saves to %(store)s."
            log.info(sentence, facts, extra={"event": "ready", **facts})
            ready(hall.settings)
            with systemd.reporting(loop), garbage.swept(loop):
                await stop.wait()
            log.info("Node %(node)s is draining.", facts, extra={"event": "draining", **facts})

    logs.start(settings)
    _allow_many_sockets()
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_fastest_loop) as runner:
        runner.run(main())


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[Registry]:
    """Listen for as long as the block runs. The hall's settings hold the ports really taken."""
    try:
        store = await open_store(settings.db or default_db())
    except StoreError as error:
        raise StartError(str(error)) from None
    async with AsyncExitStack() as stack:
        stack.push_async_callback(store.close)
        hall = Registry(store, settings, asyncio.get_running_loop())
        stack.callback(hall.close)
        if (port := settings.metrics_port) is not None:
            app = metrics.make_app(hall.clock)
            port = await _listen(stack, app, settings.metrics_host, port, "--metrics-port")
            settings = replace(settings, metrics_port=port)
        port = await _listen(stack, make_app(hall), settings.host, settings.port, "--port")
        hall.settings = replace(settings, port=port)
        yield hall


async def _listen(
    stack: AsyncExitStack, app: web.Application, host: str, port: int, flag: str
) -> int:
    runner = web.AppRunner(
        app, access_log=None, logger=logs.for_http(), shutdown_timeout=2, keepalive_timeout=75
    )
    await runner.setup()
    # This stops listening before it sends anyone away, so they come back to another node.
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port, backlog=4096).start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartError(
                f"Port {port} is already in use. Is Boomtable running already? "
                f"Stop that program, or choose another port with {flag}."
            ) from None
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        sentence = f"Boomtable cannot listen on {host}, port {port}: {reason or error}."
        raise StartError(sentence) from None
    return int(runner.addresses[0][1])


def _allow_many_sockets() -> None:
    """Many systems start a program with room for only 256 or 1,024 open files."""
    if sys.platform == "win32":
        return
    import resource

    now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS may give its limit as infinite, and then refuse more than one of these.
    for wanted in (most, 1_048_576, 122_880, 49_152, 24_576, 10_240):
        if now != resource.RLIM_INFINITY and wanted > now:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                return


def _fastest_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
