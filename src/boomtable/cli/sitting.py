"""Sitting at a table for ``play`` and ``join``: in this process or on a server, and who plays."""

import asyncio
import os
import signal
import sys
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, replace
from multiprocessing import resource_tracker
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boomtable import BoomtableError, protocol
from boomtable.bots.seating import level_of
from boomtable.cli.local_line import LocalLine
from boomtable.cli.output import INTERRUPTED, leave, say
from boomtable.outputs import Outputs
from boomtable.record import Moved, Record
from boomtable.server.workers import WorkerPool
from boomtable.service import Service
from boomtable.tables.running.live import LiveTable
from boomtable.tables.settings import TableSettings
from boomtable.tables.store import MemoryStore
from boomtable.terminal.bot import BotPlayer
from boomtable.terminal.link import Link, TableError, connect
from boomtable.terminal.plain import PlainPlayer

if TYPE_CHECKING:
    from boomtable.terminal.http_api import Address


def name_of(bot: str) -> str:
    level = level_of(bot)
    return f"{level.title()} bot" if level else bot.partition("(")[0].partition(":")[2][:40]


def run(sitting: Coroutine[Any, Any, None]) -> None:
    try:
        asyncio.run(_until_hung_up(sitting))
    except (KeyboardInterrupt, asyncio.CancelledError):
        leave(INTERRUPTED)


async def _until_hung_up(sitting: Coroutine[Any, Any, None]) -> None:
    """A closed terminal or a shutdown ends it as Ctrl-C does, so that a record is still saved."""
    task = asyncio.current_task()
    assert task

    def leave() -> None:
        if not task.cancelling():  # a shell may send the same hang-up a second time
            task.cancel()

    with suppress(AttributeError, RuntimeError):  # Windows, or not the main thread
        for number in (signal.SIGHUP, signal.SIGTERM):
            if signal.getsignal(number) == signal.SIG_DFL:  # under nohup, stay ignored
                asyncio.get_running_loop().add_signal_handler(number, leave)
    await sitting


@dataclass(frozen=True)
class Plan:
    """A game to play alone."""

    table: protocol.NewTable
    name: str | None
    own_bots: list[str]
    seed: int | None
    resumed: tuple[Record, int] | None = None
    """A game to go on with, and the player's seat in it."""


async def _sit_down(
    service: Service, stack: AsyncExitStack, plan: Plan
) -> tuple[LiveTable, Link, list[BotPlayer]]:
    async def link_to(token: str) -> Link:
        return await stack.enter_async_context(connect(LocalLine(service, code), token))

    async def sit(name: str | None, bearer: str | None = None) -> Link:
        asked = protocol.NewSeat(name or "", unnamed=name is None)
        return await link_to((await table.sit(asked, bearer)).token)

    if plan.resumed:
        resumed = await service.resume(*plan.resumed, plan.table.speed, plan.seed)
        table = await service.table(code := resumed.code)
        link = await link_to(resumed.token)
        await link.send(protocol.Setup(paced=plan.table.paced))
        return table, link, []
    opened = await service.open_table(plan.table, plan.seed)
    table = await service.table(code := opened.code)
    link = await sit(plan.name, opened.host_token)
    players = [
        BotPlayer(await sit(name_of(bot)), bot, lambda line: None, plan.seed)
        for bot in plan.own_bots
    ]
    await link.send(protocol.Setup(hints=True))
    await link.start()
    return table, link, players


async def play_alone(
    plan: Plan, plain: bool, tempo: float, file: Path | None, outputs: Outputs
) -> None:
    async with AsyncExitStack() as stack:
        workers = WorkerPool(1)
        stack.callback(workers.close)
        settings = TableSettings(tempo=tempo, max_moves=10**9)  # own bots may be very quick
        service = Service(asyncio.get_running_loop(), MemoryStore(), workers, settings)
        stack.callback(service.close)
        table, link, players = await _sit_down(service, stack, plan)
        while link.situation.view is None:
            if isinstance(answer := await link.receive(), protocol.Refused):
                raise TableError(answer.code, answer.error)
        if file:
            stack.push_async_callback(_save, table, link, file, outputs)
        sittings = [_sit_in(link, plain, once=False), *(player.play() for player in players)]
        tasks = [asyncio.create_task(each) for each in sittings]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)


async def _save(table: LiveTable, link: Link, file: Path, outputs: Outputs) -> None:
    record = await table.record_so_far()
    assert record
    if not any(isinstance(it, Moved) and it.seat == link.situation.seat for it in record.events):
        with suppress(BoomtableError):  # after a rematch that was only dealt, keep the game before
            record = await table.record()
    saved = outputs.write(file, record.dumps())
    with suppress(OSError):  # the terminal may be gone
        say(f"Saved {saved}.")


async def visit(
    address: "Address", name: str | None, bot: str | None, plain: bool, once: bool
) -> None:
    """With no name, as a spectator."""
    from boomtable.terminal import http_api  # only joining a server needs aiohttp
    from boomtable.terminal.socket_line import SocketLine

    await http_api.look(address)
    if name is None:
        address = replace(address, token=None)
    elif address.token is None:
        address = await http_api.sit(address, name)
    seat_kept = name is not None
    async with connect(SocketLine(address), address.token) as link:
        try:
            if bot:
                say(f"The bot {bot} is seated. Ctrl-C takes it away.")
                await BotPlayer(link, bot, say).play(once)
            else:
                await _sit_in(link, plain, once)
        except TableError:
            seat_kept = False
            raise
        finally:
            if seat_kept:
                say(f'To get this seat back: boomtable join "{address.link}"')


async def _sit_in(link: Link, plain: bool, once: bool) -> None:
    if plain:
        script = not sys.stdin.isatty()
        await PlainPlayer(link, _read_line, say, script).play(once or script)
        return

    from boomtable.terminal.app import TableApp  # slow to load

    # A hint's worker needs this, and it cannot start once Textual has taken standard error.
    if os.name == "posix":
        resource_tracker.ensure_running()
    app = TableApp(link, once, colour=not os.environ.get("NO_COLOR"))
    if error := await app.run_async():
        raise error
    if app.return_code:
        leave(app.return_code)
    if link.situation.ended:
        say(link.situation.verdict())


def _read_line() -> str:
    """Unbuffered, so that no more is taken than is used, and no lock is held when we exit."""
    with suppress(OSError):
        unbuffered = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
        return unbuffered.readline().decode(errors="replace")
    return ""
