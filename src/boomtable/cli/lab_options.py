"""The options that the lab's commands share, and how they are read."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import click

from boomtable.cli.arguments import read_bot
from boomtable.cli.kinds import PATH, Whole
from boomtable.cli.output import force_flag, json_flag, stop
from boomtable.games import BOXES
from boomtable.games.errors import quote

if TYPE_CHECKING:
    from boomtable.lab import Pace

MOST_SECONDS = 600
MOST_SPREAD = 3

SHARED = [
    click.option("--seed", metavar="N", default=0, help="The same seed gives the same games."),
    click.option(
        "--pace",
        metavar="BOT=SECONDS",
        multiple=True,
        help="A median reaction time in a race, for all if no bot is named. A spread, a floor "
        "and a patience may follow, after commas. Repeatable.",
    ),
    click.option("--records", metavar="DIR", type=PATH, help="Save each game in this folder."),
    click.option("--report", metavar="FILE.html", type=PATH, help="Also write a page with charts."),
    click.option("--csv", metavar="FILE.csv", type=PATH, help="Also write a row for each game."),
    click.option(
        "--jobs",
        metavar="N",
        type=Whole(min=1),
        help="How many processes.",
        show_default="one a core",
    ),
    click.option("--cluster", metavar="ADDRESS", help="Play on this Dask scheduler's workers."),
    json_flag,
    force_flag,
]


def takes_shared(function: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(SHARED):
        function = option(function)
    return function


def bots_option(
    default: str,
    help: str = "A level, character or module:Class for each seat, as in pip,expert(effort=2).",
) -> Callable[..., Any]:
    return click.option("--bots", metavar="BOT,BOT,...", default=default, help=help)


def games_option(default: int, help: str) -> Callable[..., Any]:
    return click.option("--games", metavar="N", type=Whole(1, 10**9), default=default, help=help)


def read_paces(game: str, names: list[str], paces: Sequence[str]) -> dict[str, "Pace"]:
    if paces and not BOXES[game].race:
        stop(f"{BOXES[game].title} is not a race, so --pace would change nothing.")
    chosen: dict[str, Pace] = {}
    for text in paces:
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
