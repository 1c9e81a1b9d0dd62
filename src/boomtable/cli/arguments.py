"""Arguments that name a game, a bot or a house rule, checked with suggestions."""

import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from boomtable.cli.output import stop
from boomtable.games import BOXES, find_box
from boomtable.games.errors import quote


def complete_bot(context: click.Context, param: click.Parameter, begun: str) -> list[str]:
    from boomtable.bots import BOTS

    return [name for name in BOTS if name.startswith(begun)]


def read_bot(name: str) -> str:
    """A level, or somebody's own ``module:Class``, which may be in the current folder."""
    from boomtable.bots.seating import find_bot

    if ":" in name and str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    return find_bot(name)


def read_bots(text: str) -> list[str]:
    return [read_bot(name) for name in items_of(text)]


def items_of(text: str) -> list[str]:
    """Split at commas, but not at those inside brackets or quotes."""
    items, depth = [""], 0
    for piece in re.findall(r""""[^"]*"|'[^']*'|.""", text, re.DOTALL):
        depth += (piece in "([{") - (piece in ")]}")
        if piece == "," and not depth:
            items.append("")
        else:
            items[-1] += piece
    return [item.strip() for item in items]


def read_rules(game: str, preset: str | None, texts: Sequence[str]) -> dict[str, object]:
    """A preset's house rules, with any that are given one by one in their place."""
    rules = {} if preset is None else BOXES[game].preset(preset)
    return {**rules, **{name: read_value(text) for name, text in rule_texts(texts).items()}}


def rule_texts(texts: Sequence[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in texts:
        name, equals, value = text.partition("=")
        if not equals:
            stop(f"Give a house rule as NAME=VALUE, not {quote(text)}.")
        if (name := name.strip().lower()) in found:
            stop(f"The house rule {quote(name)} is given twice. To try several values, use sweep.")
        found[name] = value
    return found


def read_value(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


rule_option = click.option(
    "--rule",
    metavar="NAME=VALUE",
    multiple=True,
    help="A house rule, or one card as in deck.wild=12. Repeatable.",
)
preset_option = click.option(
    "--preset", metavar="NAME", help="A set of house rules, which --rule can then change."
)
game_argument = click.argument(
    "game",
    help=f"One of {', '.join(BOXES)}.",
    callback=lambda context, param, name: find_box(name).name,
    shell_complete=lambda context, param, begun: [name for name in BOXES if name.startswith(begun)],
)
