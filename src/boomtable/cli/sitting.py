"""Sitting at a table for ``play`` and ``join``: a private server or another's, and who plays."""

import asyncio
import os
import signal
import sys
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from multiprocessing import resource_tracker
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typer

from boomtable import BoomtableError, protocol
from boomtable.cli.output import INTERRUPTED, REFUSED, say, stop
from boomtable.record import Moved
from boomtable.tables.registry import Registry
from boomtable.server.process import StartError, serving
from boomtable.server.settings import Settings
from boomtable.terminal import door
from boomtable.terminal.bot import BotPlayer
from boomtable.terminal.link import Link, connect
from boomtable.terminal.plain import PlainPlayer


def name_of(bot: str) -> str:
    return bot.partition(":")[2][:40] or f"{bot.title()} bot"


def run(sitting: Coroutine[Any, Any, None]) -> None:
    try:
        asyncio.run(_until_hung_up(sitting))
    except BoomtableError as error:
        stop(error, REFUSED)
    except (KeyboardInterrupt, asyncio.CancelledError):
        raise typer.Exit(INTERRUPTED) from None


async def _until_hung_up(sitting: Coroutine[Any, Any, None]) -> None:
    """A closed terminal or a shutdown ends it as Ctrl-C does, so that a record is still saved."""
    task = asyncio.current_task()
    assert task

    def leave() -> None:
        if not task.cancelling():  # a shell passes on the hang-up that we have had already
            task.cancel()

    with suppress(AttributeError, RuntimeError):  # Windows, or not the main thread
        for number in (signal.SIGHUP, signal.SIGTERM):
            if signal.getsignal(number) == signal.SIG_DFL:  # nohup is to be obeyed
                asyncio.get_running_loop().add_signal_handler(number, leave)
    await sitting


async def play_alone(
    table: protocol.NewTable,
    name: str,
    own_bots: list[str],
    plain: bool,
    tempo: float,
    file: Path | None,
) -> None:
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="boomtable-"))
        settings = Settings(port=0, db=str(Path(folder, "table.db")), tempo=tempo, thinkers=1)
        try:
            hall = await stack.enter_async_context(serving(settings))
        except StartError as error:
            raise door.TableError("no-server", str(error)) from None
        opened = await door.open_table(f"http://{settings.host}:{hall.settings.port}", table)
        link = await stack.enter_async_context(connect(await door.sit(opened, name)))
        players = []
        for bot in own_bots:
            seat = await door.sit(replace(opened, token=None), name_of(bot))
            theirs = await stack.enter_async_context(connect(seat))
            players.append(BotPlayer(theirs, bot, lambda line: None))
        await link.send(protocol.Setup(hints=True))
        await link.start()
        while link.scene.view is None:
            if isinstance(answer := await link.receive(), protocol.Refused):
                raise door.TableError(answer.code, answer.error)
        if file:
            stack.push_async_callback(_save, hall, link, file)
        sittings = [_sit_in(link, plain, once=False), *(player.play() for player in players)]
        tasks = [asyncio.create_task(each) for each in sittings]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)


async def _save(hall: Registry, link: Link, file: Path) -> None:
    """From the table itself, since no route gives out the shuffles of an unfinished game."""
    async with await hall.room(link.address.code) as table:
        assert table.match
        record = table.match.record
        movers = {event.seat for event in record.events if isinstance(event, Moved)}
        if table.finished and link.scene.seat not in movers:  # a rematch that was only dealt
            record = table.finished
    try:
        record.save(file)
    except OSError as error:
        sentence = f"The record could not be saved as {file}: {error.strerror}."
        raise BoomtableError("not-saved", sentence) from None
    with suppress(OSError):  # the terminal may be gone
        say(f"Saved {file}.")


async def visit(
    address: door.Address, name: str | None, bot: str | None, plain: bool, once: bool
) -> None:
    """With no name, as a spectator."""
    await door.look(address)
    if name is None:
        address = replace(address, token=None)
    elif address.token is None:
        address = await door.sit(address, name)
    seat_kept = name is not None
    async with connect(address) as link:
        try:
            if bot:
                say(f"The bot {bot} is seated. Ctrl-C takes it away.")
                await BotPlayer(link, bot, say).play(once)
            else:
                await _sit_in(link, plain, once)
        except door.TableError:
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
        raise typer.Exit(app.return_code)
    if link.scene.ended:
        say(link.scene.verdict())


def _read_line() -> str:
    """Unbuffered, so that no more is taken than is used, and no lock is held when we exit."""
    with suppress(OSError):
        unbuffered = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
        return unbuffered.readline().decode(errors="replace")
    return ""
