"""Arguments that name a game or a bot: checked with suggestions, and completed by the shell."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from boomtable import SetupError
from boomtable.cli.output import stop
from boomtable.games import BOXES, find_box


def _game(name: str) -> str:
    try:
        return find_box(name).name
    except SetupError as error:
        stop(error)


def levels() -> list[str]:
    from boomtable.bots import LEVELS

    return list(LEVELS)


def read_bot(name: str) -> str:
    """A level, or somebody's own ``module:Class``, which may be in the current folder."""
    from boomtable.bots.seating import find_bot

    if ":" in name and str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        return find_bot(name)
    except SetupError as error:
        stop(error)


GameName = Annotated[
    str,
    typer.Argument(
        metavar="GAME",
        help=f"One of {', '.join(BOXES)}.",
        callback=_game,
        autocompletion=lambda: list(BOXES),
    ),
]
