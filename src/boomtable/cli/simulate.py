"""``boomtable simulate``."""

from boomtable.cli import lab_options as options
from boomtable.cli.arguments import GameName, Preset, Rules, read_rules
from boomtable.cli.output import AsJson, Force
from boomtable.outputs import Outputs


def simulate(
    game: GameName,
    bots: options.Bots = options.USUAL_BOTS,
    games: options.Games = 100,
    seed: options.Seed = 0,
    rule: Rules = None,
    preset: Preset = None,
    pace: options.Paces = None,
    records: options.Records = None,
    report: options.Report = None,
    csv: options.Csv = None,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Let bots play many games, with seats and order balanced, and count who wins."""
    from boomtable.cli.lab_printing import totals
    from boomtable.cli.lab_run import Run

    trial = options.read_trial(game, bots, seed, read_rules(game, preset, rule), pace)
    Run(games, jobs, cluster, records, report, csv, as_json, Outputs(force)).go(trial, totals)
