"""``boomtable play`` and ``boomtable join``."""

import os
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from boomtable import BoomtableError, Record, RecordError
from boomtable.cli.arguments import GameName, Preset, Rules, read_bot, read_bots, read_rules
from boomtable.cli.output import REFUSED, Force, own_up, stop
from boomtable.games import BOXES
from boomtable.outputs import Outputs
from boomtable.record import last_position

Name = Annotated[str | None, typer.Option(help="What the table calls you.", show_default="Player")]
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
            help="A level, character or module:Class for each opponent.",
            show_default="normal ones",
        ),
    ] = None,
    rule: Rules = None,
    preset: Preset = None,
    name: Name = None,
    speed: Annotated[
        Literal["slow", "normal", "fast"], typer.Option(help="How quickly the bots play.")
    ] = "normal",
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
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, help="Save the game, finished or not."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same cards and bots.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on from where a saved game stops.")
    ] = None,
    seat: Annotated[
        int | None,
        typer.Option(min=0, help="With --resume: your seat.", show_default="the first person's"),
    ] = None,
    force: Force = False,
) -> None:
    from boomtable.bots import BOTS
    from boomtable.cli import sitting
    from boomtable.protocol import NewTable

    box, plain = BOXES[game], plain or not _on_a_terminal()
    opponents = ["normal"] * (box.solo_seats - 1) if bots is None else read_bots(bots)
    if resume is None and seat is not None:
        stop("--seat goes with --resume.")
    if resume and (rule or preset):
        stop("A saved game has its own house rules, so --resume takes no --rule or --preset.")
    resumed = _read_saved(resume, game, seat, opponents if bots else None) if resume else None
    rules = read_rules(game, preset, rule)
    box.open(1 + len(opponents), rules)
    outputs = Outputs(force, [resume] if resume else [])
    if record:
        outputs.claim(record)
    # The server runs no one's code, so an own bot sits down as a person would.
    own_bots = [each for each in opponents if each not in BOTS]
    seats = ["human", *(f"bot:{each}" if each in BOTS else "human" for each in opponents)]
    in_beats = box.race and (plain if paced is None else paced)
    table = NewTable(game, seats, rules, speed, in_beats)
    plan = sitting.Plan(table, name, own_bots, seed, resumed)
    sitting.run(sitting.play_alone(plan, plain, tempo, record, outputs))
    own_up(outputs)


def _read_saved(
    file: Path, game: str, seat: int | None, levels: list[str] | None
) -> tuple[Record, int]:
    from boomtable.bots import BOTS
    from boomtable.service.retries import is_bot

    try:
        record = Record.load(file)
    except RecordError as error:
        stop(f"{file}: {error}", REFUSED)
    seats = range(len(record.players))
    if record.game != game:
        stop(f"{file} is a game of {BOXES[record.game].title}: use boomtable play {record.game}.")
    if last_position(record).over:
        stop(f"The game in {file} is over. To see it, use boomtable replay.", REFUSED)
    if seat is None:
        seat = next((each for each in seats if not is_bot(record, each)), 0)
    if seat not in seats:
        stop(f"That game's seats are 0 to {seats[-1]}.")
    if levels is not None:
        if len(levels) != len(seats) - 1 or not set(levels) <= set(BOTS):
            stop(f"With --resume, --bots takes a plain level for each of {len(seats) - 1} seats.")
        record.bots = [*levels[:seat], None, *levels[seat:]]
    return record, seat


def join(
    url: Annotated[
        str, typer.Argument(metavar="URL", help="An invitation, or your private link to a seat.")
    ],
    name: Name = None,
    watch: Annotated[bool, typer.Option("--watch", help="Look on, and take no seat.")] = False,
    bot: Annotated[
        str | None, typer.Option(metavar="LEVEL|module:Class", help="Let a bot have the seat.")
    ] = None,
    once: Annotated[
        bool, typer.Option("--once", help="Leave when the game is over, with no rematch.")
    ] = False,
    plain: Plain = False,
) -> None:
    from boomtable.cli import sitting
    from boomtable.terminal.http_api import Address

    if watch and bot is not None:
        stop("A bot needs a seat: give --bot or --watch, not both.")
    try:
        address = Address.read(url)
    except BoomtableError as error:
        stop(error)
    bot = None if bot is None else read_bot(bot)
    name = name or (sitting.name_of(bot) if bot else "Player")
    plain = plain or not _on_a_terminal()
    sitting.run(sitting.visit(address, None if watch else name, bot, plain, once))


def _on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
