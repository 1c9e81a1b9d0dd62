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


def read_rules(game: str, preset: str | None, texts: list[str] | None) -> dict[str, object]:
    """A preset's house rules, with any that are given one by one in their place."""
    try:
        rules = {} if preset is None else BOXES[game].preset(preset)
    except SetupError as error:
        stop(error)
    return {**rules, **dict(map(_read_rule, texts or []))}


def _read_rule(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        stop(f"Give a house rule as NAME=VALUE, not {quote(text)}.")
    name = name.strip().lower()
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, value


Rules = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule. Repeatable.")
]
Preset = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="A set of house rules, which --rule can then change."),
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
