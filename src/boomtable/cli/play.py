"""``boomtable play`` and ``boomtable join``."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import click

from boomtable import BoomtableError, Record, RecordError
from boomtable.cli.arguments import (
    game_argument,
    preset_option,
    read_bot,
    read_bots,
    read_rules,
    rule_option,
)
from boomtable.cli.help import command
from boomtable.cli.kinds import PATH, Finite, Whole
from boomtable.cli.output import REFUSED, force_flag, own_up, stop
from boomtable.games import BOXES
from boomtable.outputs import Outputs
from boomtable.record import last_position

name_option = click.option("--name", help="What the table calls you.", show_default="Player")
plain_flag = click.option(
    "--plain", is_flag=True, help="Print sentences and read typed moves. The default in a pipe."
)


@command
@game_argument
@click.option(
    "--bots",
    metavar="BOT,BOT,...",
    help="A level, character or module:Class for each opponent.",
    show_default="normal ones",
)
@rule_option
@preset_option
@name_option
@click.option(
    "--speed",
    type=click.Choice(["slow", "normal", "fast"]),
    default="normal",
    help="How quickly the bots play.",
)
@click.option(
    "--paced/--live",
    default=None,
    help="Race in slow beats, or live.",
    show_default="paced if plain",
)
@plain_flag
@click.option(
    "--tempo", type=Finite(0.1, 1e6), default=1.0, help="Speed up bots and waits, for scripts."
)
@click.option(
    "--record",
    metavar="FILE",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Save the game, finished or not.",
)
@click.option("--seed", metavar="N", type=int, help="The same seed gives the same cards and bots.")
@click.option("--resume", metavar="FILE", type=PATH, help="Go on from where a saved game stops.")
@click.option(
    "--seat", type=Whole(min=0), help="With --resume: your seat.", show_default="the first person's"
)
@force_flag
def play(
    game: str,
    bots: str | None,
    rule: Sequence[str],
    preset: str | None,
    name: str | None,
    speed: Literal["slow", "normal", "fast"],
    paced: bool | None,
    plain: bool,
    tempo: float,
    record: Path | None,
    seed: int | None,
    resume: Path | None,
    seat: int | None,
    force: bool,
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


@command
@click.argument("url", help="An invitation, or your private link to a seat.")
@name_option
@click.option("--watch", is_flag=True, help="Look on, and take no seat.")
@click.option("--bot", metavar="LEVEL|module:Class", help="Let a bot have the seat.")
@click.option("--once", is_flag=True, help="Leave when the game is over, with no rematch.")
@plain_flag
def join(url: str, name: str | None, watch: bool, bot: str | None, once: bool, plain: bool) -> None:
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
