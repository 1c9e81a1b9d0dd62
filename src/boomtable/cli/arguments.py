"""Arguments that name a game, a bot or a house rule, checked with suggestions."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from boomtable import SetupError
from boomtable.cli.output import stop
from boomtable.games import BOXES, find_box
from boomtable.games.errors import quote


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


def read_rules(texts: list[str] | None) -> dict[str, object]:
    return dict(map(_read_rule, texts or []))


def _read_rule(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        stop(f"Give a house rule as NAME=VALUE, not {quote(text)}.")
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, value


Rules = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule. Repeatable.")
]
GameName = Annotated[
    str,
    typer.Argument(
        metavar="GAME",
        help=f"One of {', '.join(BOXES)}.",
        callback=_game,
        autocompletion=lambda: list(BOXES),
    ),
]
