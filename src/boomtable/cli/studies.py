"""The lab's commands: ``simulate``, ``compare``, ``sweep`` and ``tournament``."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import click

from boomtable.cli.arguments import (
    game_argument,
    items_of,
    preset_option,
    read_rules,
    read_value,
    rule_option,
    rule_texts,
)
from boomtable.cli.help import command
from boomtable.cli.lab_options import bots_option, games_option, takes_shared
from boomtable.cli.output import stop
from boomtable.games.errors import quote

SPAN = re.compile(r"(-?\d{1,9})\.\.(-?\d{1,9})")


@command
@game_argument
@bots_option("normal,easy")
@games_option(100, "How many to play.")
@rule_option
@preset_option
@takes_shared
def simulate(
    game: str, bots: str, games: int, rule: Sequence[str], preset: str | None, **shared: Any
) -> None:
    from boomtable.cli.lab_run import Run
    from boomtable.lab import Trial

    run = Run(**shared)
    run.go(run.enter(Trial, game, bots, read_rules(game, preset, rule)), games)


@command
@game_argument
@click.option(
    "--rule", metavar="NAME=VALUE", multiple=True, help="The house rule to try. Repeatable."
)
@click.option("--preset", metavar="NAME", help="A set of house rules to try.")
@click.option(
    "--base",
    metavar="NAME=VALUE",
    multiple=True,
    help="A house rule that you play already. Repeatable.",
)
@click.option("--base-preset", metavar="NAME", help="A set that you play already.")
@bots_option("normal,easy")
@games_option(200, "How many to play.")
@takes_shared
def compare(
    game: str,
    rule: Sequence[str],
    preset: str | None,
    base: Sequence[str],
    base_preset: str | None,
    bots: str,
    games: int,
    **shared: Any,
) -> None:
    from boomtable.cli.lab_run import Run
    from boomtable.lab import Pairing, Trial

    if not rule and preset is None:
        stop("Say what to try, with --rule NAME=VALUE or --preset NAME.")
    run = Run(**shared)
    trial = run.enter(Trial, game, bots, read_rules(game, base_preset, base))
    run.go(Pairing(trial, read_rules(game, preset, rule)), games)


@command
@game_argument
@click.option(
    "--rule",
    metavar="NAME=VALUE,VALUE,...",
    multiple=True,
    help="A house rule and its values, where 3..6 is 3,4,5,6. One or two can be swept. "
    "A rule with one value holds throughout.",
)
@preset_option
@click.option(
    "--players",
    metavar="N,N,...",
    help="Numbers of players, as in 2..6, swept alone or with one rule. "
    "The last of the bots has every further seat.",
)
@bots_option("normal,normal")
@games_option(200, "How many at each value.")
@takes_shared
def sweep(
    game: str,
    rule: Sequence[str],
    preset: str | None,
    players: str | None,
    bots: str,
    games: int,
    **shared: Any,
) -> None:
    from boomtable.cli.lab_run import Run
    from boomtable.lab.findings import PLAYERS
    from boomtable.lab.sweep import MOST_POINTS, Sweep, trial_at
    from boomtable.lab.trial import Trial

    texts = rule_texts(rule)
    if PLAYERS in texts:
        stop("The number of players is no house rule. Give it as in --players 2..6.")
    if players is not None:
        texts = {PLAYERS: players, **texts}
        if len(items_of(bots)) == 1:  # it has every seat, and a trial needs two
            bots = f"{bots},{bots}"
    lists = {
        name: list(islice(_values(name, text), MOST_POINTS + 1)) for name, text in texts.items()
    }
    swept = {name: values for name, values in lists.items() if len(values) > 1}
    if not swept:
        stop("Say what to sweep, with a list such as --rule call_at=3,5,7 or --players 2..6.")
    fixed = {name: values[0] for name, values in lists.items() if name not in swept}
    run = Run(**shared)
    seats = {PLAYERS: fixed.pop(PLAYERS)} if PLAYERS in fixed else {}
    trial = run.enter(Trial, game, bots, read_rules(game, preset, ()) | fixed)
    run.go(Sweep(trial_at(trial, seats), swept), games)


def _values(name: str, text: str) -> Iterator[object]:
    text = text.strip()
    if text.startswith("[") and text.endswith("]"):  # as in JSON
        text = text[1:-1]
    if not text.strip():
        stop(f"The list of values for {name} is empty.")
    for item in items_of(text):
        if not (span := SPAN.fullmatch(item)):
            yield read_value(item)
        elif values := range(int(span[1]), int(span[2]) + 1):
            yield from values
        else:
            stop(f"The values {quote(item)} for {name} run backwards.")


@command
@game_argument
@bots_option("random,easy,normal", "The levels or module:Class bots to rank.")
@games_option(100, "How many each pair plays, or at more seats each bot.")
@click.option(
    "--players",
    metavar="N",
    default=2,
    help="The seats at a table. There may be more bots, or fewer.",
)
@rule_option
@preset_option
@takes_shared
def tournament(
    game: str,
    bots: str,
    games: int,
    players: int,
    rule: Sequence[str],
    preset: str | None,
    **shared: Any,
) -> None:
    from boomtable.cli.lab_run import Run
    from boomtable.lab import Tournament

    run = Run(**shared)
    rules = read_rules(game, preset, rule)
    run.go(run.enter(Tournament, game, bots, rules, players=players), games)
