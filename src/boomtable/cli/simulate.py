"""``boomtable simulate``."""

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from boomtable import SetupError
from boomtable.cli.output import REFUSED, AsJson, say, say_json, stop
from boomtable.games import BOXES
from boomtable.games.errors import either, quote
from boomtable.games.news import counted

if TYPE_CHECKING:
    from boomtable.lab import Tally, Trial

MOST_JOBS = 61  # as many as a process pool can have on Windows


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of {either(BOXES)}.")],
    bots: Annotated[
        str, typer.Option(metavar="LEVEL,LEVEL,...", help="A level for each seat.")
    ] = "normal,easy",
    games: Annotated[int, typer.Option(min=1, max=10**9, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule. Repeatable.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each game in this folder.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="How many processes.", show_default="one a core")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play many games, with seats rotated, and count who wins."""
    from boomtable import lab

    try:
        rules = dict(map(_read_rule, rule or []))
        trial = lab.Trial(game, bots.split(","), seed, rules, records=records)
    except SetupError as error:
        stop(error)
    try:
        tally = lab.simulate(trial, games, min(jobs or os.cpu_count() or 1, MOST_JOBS))
    except OSError as error:
        where = f" at {error.filename}" if error.filename else ""
        stop(f"The simulation stopped{where}: {error.strerror}.", REFUSED)
    if as_json:
        say_json(asdict(tally))
    else:
        _report(trial, tally)


def _read_rule(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise SetupError("bad-rule", f"Give a house rule as NAME=VALUE, not {quote(text)}.")
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, value


def _report(trial: "Trial", tally: "Tally") -> None:
    games = f"{counted(tally.games, 'game')} of {BOXES[trial.game].title}"
    say(f"{games}, {tally.moves / tally.games:.0f} moves long on average.")
    for level, wins in zip(trial.bots, tally.wins, strict=True):
        say(f"  {level:<8}{wins / tally.games:>7.1%}  {counted(wins, 'win')}")
    if tally.unfinished:
        say(f"{counted(tally.unfinished, 'game')} did not finish.")
