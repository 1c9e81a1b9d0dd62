"""``boomtable compare``."""

from typing import Annotated

import typer

from boomtable import SetupError
from boomtable.cli import lab_options as options
from boomtable.cli.arguments import GameName, read_rules
from boomtable.cli.output import AsJson, Force, stop
from boomtable.outputs import Outputs


def compare(
    game: GameName,
    rule: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="The house rule to try. Repeatable."),
    ] = None,
    preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="A set of house rules to try.")
    ] = None,
    base: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A house rule that you play already. Repeatable."),
    ] = None,
    base_preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="A set that you play already.")
    ] = None,
    bots: options.Bots = options.USUAL_BOTS,
    games: options.Games = 200,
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
    """Find out what a house rule changes, by playing each deal without it and with it."""
    from boomtable.cli.lab_printing import totals
    from boomtable.cli.lab_run import Run
    from boomtable.lab import Contrast, Pairing

    def for_scripts(contrast: Contrast) -> dict[str, object]:
        before, after = totals(contrast.before), totals(contrast.after)
        return {"games": contrast.games, "without": before, "with": after}

    if not rule and preset is None:
        stop("Say what to try, with --rule NAME=VALUE or --preset NAME.")
    trial = options.read_trial(game, bots, seed, read_rules(game, base_preset, base), pace)
    try:
        pairing = Pairing(trial, read_rules(game, preset, rule))
    except SetupError as error:
        stop(error)
    Run(games, jobs, cluster, records, report, csv, as_json, Outputs(force)).go(
        pairing, for_scripts
    )
