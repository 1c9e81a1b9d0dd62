"""``boomtable play`` and ``boomtable join``."""

import os
import sys
from collections.abc import Coroutine
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from boomtable import BoomtableError, Record, SetupError
from boomtable.cli.lab_options import read_rules
from boomtable.cli.names import GameName, read_bot
from boomtable.cli.output import REFUSED, say, stop
from boomtable.games import BOXES

if TYPE_CHECKING:
    from boomtable.protocol import NewTable
    from boomtable.terminal.door import Address
    from boomtable.terminal.link import Link

INTERRUPTED = 130


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


Plain = Annotated[
    bool,
    typer.Option("--plain", help="Print sentences and read typed moves. The default in a pipe."),
]


def play(
    game: GameName,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="BOT,BOT,...",
            help="A level or module:Class for each opponent.",
            show_default="normal ones",
        ),
    ] = None,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule. Repeatable.")
    ] = None,
    name: Annotated[str, typer.Option(help="What the table calls you.")] = "You",
    speed: Annotated[Speed, typer.Option(help="How quickly the bots play.")] = Speed.NORMAL,
    paced: Annotated[
        bool | None,
        typer.Option(
            "--paced/--live", help="Race in slow beats, or live.", show_default="paced if plain"
        ),
    ] = None,
    plain: Plain = False,
    tempo: Annotated[
        float, typer.Option(min=0.1, max=1e6, help="Speed up bots and waits, for scripts.")
    ] = 1.0,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Save the finished game.")
    ] = None,
) -> None:
    """Play in the terminal, against bots."""
    from boomtable.protocol import NewTable

    box, plain = BOXES[game], plain or not _on_a_terminal()
    named = ["normal"] * (box.solo_seats - 1) if bots is None else bots.split(",")
    opponents = [read_bot(each) for each in named]
    try:
        rules = read_rules(rule)
        box.open(1 + len(opponents), rules)
    except SetupError as error:
        stop(error)
    if record and not os.access(record if record.exists() else record.parent, os.W_OK):
        stop(f"The record cannot be saved as {record}: its folder is missing, or it is read-only.")
    # The server runs no one's code, so an own bot sits down as a person would.
    own_bots = [each for each in opponents if ":" in each]
    seats = ["human", *("human" if ":" in each else f"bot:{each}" for each in opponents)]
    in_beats = box.race and (plain if paced is None else paced)
    table = NewTable(game, seats, rules, speed.value, in_beats)
    _run(_play_alone(table, name, own_bots, plain, tempo, record))


def join(
    url: Annotated[
        str, typer.Argument(metavar="URL", help="An invitation, or your private link to a seat.")
    ],
    name: Annotated[
        str | None, typer.Option(help="What the table calls you.", show_default="Player")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Look on, and take no seat.")] = False,
    bot: Annotated[
        str | None, typer.Option(metavar="LEVEL|module:Class", help="Let a bot have the seat.")
    ] = None,
    once: Annotated[
        bool, typer.Option("--once", help="Leave when the game is over, with no rematch.")
    ] = False,
    plain: Plain = False,
) -> None:
    """Sit down at a table from the terminal, or seat a bot there."""
    from boomtable.terminal.door import Address

    if watch and bot is not None:
        stop("A bot needs a seat: give --bot or --watch, not both.")
    try:
        address = Address.read(url)
    except BoomtableError as error:
        stop(error)
    bot = None if bot is None else read_bot(bot)
    name = name or (_name_of(bot) if bot else "Player")
    _run(_visit(address, None if watch else name, bot, plain or not _on_a_terminal(), once))


def _on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def _name_of(bot: str) -> str:
    return bot.partition(":")[2][:40] or f"{bot.title()} bot"


def _run(sitting: Coroutine[Any, Any, None]) -> None:
    import asyncio

    try:
        asyncio.run(sitting)
    except BoomtableError as error:
        stop(error, REFUSED)
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None


async def _play_alone(
    table: "NewTable", name: str, own_bots: list[str], plain: bool, tempo: float, file: Path | None
) -> None:
    import asyncio
    from contextlib import AsyncExitStack
    from dataclasses import replace
    from tempfile import TemporaryDirectory

    from boomtable import protocol
    from boomtable.server.app import StartError, serving
    from boomtable.server.settings import Settings
    from boomtable.terminal import door
    from boomtable.terminal.bot import BotPlayer
    from boomtable.terminal.link import connect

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
            seat = await door.sit(replace(opened, token=None), _name_of(bot))
            theirs = await stack.enter_async_context(connect(seat))
            players.append(BotPlayer(theirs, bot, lambda line: None))
        await link.send(protocol.Setup(hints=True))
        await link.start()
        while link.scene.view is None:
            if isinstance(answer := await link.receive(), protocol.Refused):
                raise door.TableError(answer.code, answer.error)
        if file:
            stack.push_async_callback(_save, opened, file)
        sittings = [_sit_in(link, plain, once=False), *(player.play() for player in players)]
        tasks = [asyncio.create_task(each) for each in sittings]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)


async def _save(address: "Address", file: Path) -> None:
    import json

    from boomtable.terminal import door

    try:
        Record.loads(json.dumps(await door.last_record(address))).save(file)
    except door.TableError as error:
        say(f"Nothing was saved. {error}", error=True)
    except OSError as error:
        sentence = f"The record could not be saved as {file}: {error.strerror}."
        raise BoomtableError("not-saved", sentence) from None
    else:
        say(f"Saved {file}.")


async def _visit(
    address: "Address", name: str | None, bot: str | None, plain: bool, once: bool
) -> None:
    """With no name, as a spectator."""
    from dataclasses import replace

    from boomtable.terminal import door
    from boomtable.terminal.bot import BotPlayer
    from boomtable.terminal.link import connect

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


async def _sit_in(link: "Link", plain: bool, once: bool) -> None:
    if plain:
        from boomtable.terminal.plain import PlainPlayer

        script = not sys.stdin.isatty()
        await PlainPlayer(link, _read_line, say, script).play(once or script)
        return

    from multiprocessing import resource_tracker

    from boomtable.terminal.app import TableApp

    # A hint's worker needs this, and it cannot start once Textual has taken standard error.
    if os.name == "posix":
        resource_tracker.ensure_running()
    app = TableApp(link, once, colour=not os.environ.get("NO_COLOR"))
    if error := await app.run_async():
        raise error
    if app.return_code:
        raise typer.Exit(app.return_code)
    if link.scene.state.over:
        say(link.scene.verdict())


def _read_line() -> str:
    """Unbuffered, so that no more is taken than is used, and no lock is held when we exit."""
    with suppress(OSError):
        unbuffered = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
        return unbuffered.readline().decode(errors="replace")
    return ""
