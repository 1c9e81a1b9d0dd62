"""The options that the lab's commands share, and how they are read."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from boomtable import SetupError
from boomtable.cli.arguments import read_bot, read_bots
from boomtable.cli.output import stop
from boomtable.games import BOXES
from boomtable.games.errors import quote

if TYPE_CHECKING:
    from boomtable.lab import Pace, Trial

USUAL_BOTS = "normal,easy"
MOST_SECONDS = 600
MOST_SPREAD = 3

Bots = Annotated[
    str,
    typer.Option(
        metavar="BOT,BOT,...",
        help="A level or module:Class for each seat, with any arguments as in expert(effort=2).",
    ),
]
Games = Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help="How many to play.")]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")]
Paces = Annotated[
    list[str] | None,
    typer.Option(
        metavar="BOT=SECONDS",
        help="A median reaction time in a race, for all if no bot is named. A spread, a floor "
        "and a patience may follow, after commas. Repeatable.",
    ),
]
Records = Annotated[Path | None, typer.Option(metavar="DIR", help="Save each game in this folder.")]
Report = Annotated[
    Path | None, typer.Option(metavar="FILE.html", help="Also write a page with charts.")
]
Csv = Annotated[
    Path | None, typer.Option(metavar="FILE.csv", help="Also write a row for each game.")
]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="How many processes.", show_default="one a core"),
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]


def read_trial(
    game: str, bots: str, seed: int, rules: dict[str, object], paces: list[str] | None
) -> "Trial":
    from boomtable.lab import Trial

    names = read_bots(bots)
    try:
        return Trial(game, names, seed=seed, rules=rules, paces=read_paces(game, names, paces))
    except SetupError as error:
        stop(error)


def read_paces(game: str, names: list[str], paces: list[str] | None) -> dict[str, "Pace"]:
    if paces and not BOXES[game].race:
        stop(f"{BOXES[game].title} is not a race, so --pace would change nothing.")
    chosen: dict[str, Pace] = {}
    for text in paces or []:
        name, _, numbers = text.rpartition("=")
        if name and read_bot(name) not in names:
            stop(f"--pace names {quote(name)}, which is not one of --bots.")
        chosen |= dict.fromkeys([read_bot(name)] if name else names, _read_pace(numbers))
    return chosen


def _read_pace(text: str) -> "Pace":
    from boomtable.lab import Pace

    try:
        numbers = [float(word) for word in text.split(",")]
    except ValueError:
        numbers = []
    limits = (MOST_SECONDS, MOST_SPREAD, MOST_SECONDS, MOST_SECONDS)
    within = all(0 <= number <= most for number, most in zip(numbers, limits, strict=False))
    if not (1 <= len(numbers) <= len(limits) and within):
        stop(
            f"Give a pace as MEDIAN[,SPREAD[,FLOOR[,PATIENCE]]], with times from 0 to "
            f"{MOST_SECONDS} seconds and a spread from 0 to {MOST_SPREAD}, not {quote(text)}."
        )
    # A level's own floor could lie above the new median, and would then hide it.
    given = dict(zip(("median", "spread", "floor", "patience"), numbers, strict=False))
    return Pace(**{"floor": numbers[0] / 3, **given})
