"""``boomtable sweep``."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

import typer

from boomtable import SetupError
from boomtable.cli import lab_options as options
from boomtable.cli.arguments import GameName, Preset, items_of, read_rules, read_value, rule_texts
from boomtable.cli.output import AsJson, Force, stop
from boomtable.games.errors import quote
from boomtable.outputs import Outputs

SPAN = re.compile(r"(-?\d{1,9})\.\.(-?\d{1,9})")


def sweep(
    game: GameName,
    rule: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VALUE,VALUE,...",
            help="A house rule and its values, where 3..6 is 3,4,5,6. One or two can be swept. "
            "A rule with one value holds throughout.",
        ),
    ] = None,
    preset: Preset = None,
    bots: options.Bots = "normal,normal",
    games: Annotated[
        int, typer.Option(min=1, max=10**9, metavar="N", help="How many at each value.")
    ] = 200,
    seed: options.Seed = 0,
    pace: options.Paces = None,
    records: options.Records = None,
    report: options.Report = None,
    csv: options.Csv = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Play the same deals under each value of a house rule, and chart what changes."""
    from boomtable.cli.lab_printing import totals
    from boomtable.cli.lab_run import Run
    from boomtable.lab import Curve, Sweep
    from boomtable.lab.sweep import MOST_POINTS

    def for_scripts(curve: Curve) -> dict[str, object]:
        pairs = zip(curve.points, curve.tallies, strict=True)
        return {"games": curve.games, "points": [{"rules": at, **totals(it)} for at, it in pairs]}

    lists = {
        name: list(islice(_values(name, text), MOST_POINTS + 1))
        for name, text in rule_texts(rule).items()
    }
    swept = {name: values for name, values in lists.items() if len(values) > 1}
    if not swept:
        stop("Say what to sweep, with a list of values such as --rule call_at=3,5,7.")
    fixed = {name: values[0] for name, values in lists.items() if name not in swept}
    trial = options.read_trial(game, bots, seed, read_rules(game, preset, None) | fixed, pace)
    try:
        series = Sweep(trial, swept)
    except SetupError as error:
        stop(error)
    Run(games, jobs, cluster, records, report, csv, as_json, Outputs(force)).go(series, for_scripts)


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
