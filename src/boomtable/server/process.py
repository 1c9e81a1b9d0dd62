"""The server as a process: opening its store and its ports, running, and draining on SIGTERM."""

import asyncio
import errno
import logging
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from aiohttp import web

from boomtable.games.errors import BoomtableError
from boomtable.people import People
from boomtable.server.http.app import make_app
from boomtable.server.node import Node
from boomtable.server.ops import garbage, logs, metrics, metrics_page, systemd
from boomtable.server.push.notifier import WebPush
from boomtable.server.settings import Settings, default_db
from boomtable.server.store import is_url, open_store
from boomtable.server.store.backups.daily import DailyBackups
from boomtable.server.store.backups.folder import Backups
from boomtable.server.store.sqlite_file import locate
from boomtable.server.workers import WorkerPool
from boomtable.service import Service
from boomtable.service.people.access import admit
from boomtable.tables.store import StoreError

log = logging.getLogger(__name__)


def run(
    settings: Settings,
    ready: Callable[[Settings], None],
    beside: Callable[[Node], Coroutine[Any, Any, None]] | None = None,
) -> None:
    """Serve until interrupted. ``ready`` is called once the server is listening.

    ``beside`` then runs for as long as the server does, and stops the server if it fails.
    """

    async def main() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        with suppress(NotImplementedError):  # Windows has only Ctrl-C
            loop.add_signal_handler(signal.SIGTERM, stop.set)
            if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
                loop.add_signal_handler(signal.SIGHUP, stop.set)
        async with serving(settings) as node:
            name = node.service.registry.environment.node
            facts = {"node": name, "port": node.settings.port, "store": node.store.name}
            sentence = "Node %(node)s is on port %(port)s, and saves to %(store)s."
            log.info(sentence, facts, extra={"event": "ready", **facts})
            ready(node.settings)
            with systemd.reporting(loop), garbage.swept(loop):
                await (_until(stop, beside(node)) if beside else stop.wait())
            log.info("Node %(node)s is draining.", facts, extra={"event": "draining", **facts})

    logs.start(settings)
    _allow_many_sockets()
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_fastest_loop) as runner:
        runner.run(main())


async def _until(stop: asyncio.Event, work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(work)
    task.add_done_callback(lambda _: stop.set())
    try:
        await stop.wait()
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[Node]:
    """Listen for as long as the block runs."""
    try:
        backups = _backups_of(db := settings.db or default_db(), settings)
        store = await open_store(db, backups=backups)
    except StoreError as error:
        raise BoomtableError("no-store", str(error)) from None
    async with AsyncExitStack() as stack:
        stack.push_async_callback(store.close)
        if backups:  # before any table can expire
            daily = DailyBackups(backups, asyncio.get_running_loop())
            stack.push_async_callback(daily.close)
            await daily.start()
        clock, workers = asyncio.get_running_loop(), WorkerPool(settings.thinkers)
        stack.callback(workers.close)
        counts = None if settings.metrics_port is None else metrics.TableMetrics()
        service = Service(clock, store, workers, settings, counts)
        service.people = People(store, service.registry.environment)
        service.gate = partial(admit, service.people) if settings.private else None
        service.notifier = push = WebPush(store, service, settings)
        stack.push_async_callback(push.close)
        stack.callback(service.close)
        service.registry.watch_store()  # for boomtable delete
        node, tables = Node(settings, store, service), service.registry.tables
        metrics.TABLES.set_function(lambda: len(tables))
        metrics.SOCKETS.set_function(lambda: sum(len(it.presence.guests) for it in tables.values()))
        metrics.THOUGHTS.set_function(lambda: workers.waiting)
        if (port := settings.metrics_port) is not None:
            app = metrics_page.make_app(clock)
            port = await _listen(stack, app, settings.metrics_host, port, "--metrics-port")
            settings = replace(settings, metrics_port=port)
        port = await _listen(stack, make_app(node), settings.host, settings.port, "--port")
        node.settings = replace(settings, port=port)
        yield node


def _backups_of(db: str, settings: Settings) -> Backups | None:
    if not is_url(db):
        return Backups(locate(db), settings.backups, settings.max_backup_bytes)
    if settings.backups:
        sentence = "--backups is for SQLite, and no backups will be made. Use PostgreSQL's pg_dump."
        log.error(sentence, extra={"event": "no-backups"})
    return None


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
            raise BoomtableError(
                "port-in-use",
                f"Port {port} is already in use. Is Boomtable running already? "
                f"Stop that program, or choose another port with {flag}.",
            ) from None
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        sentence = f"Boomtable cannot listen on {host}, port {port}: {reason or error}."
        raise BoomtableError("cannot-listen", sentence) from None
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
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
