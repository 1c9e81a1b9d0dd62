"""``boomtable simulate``."""

from functools import partial

from boomtable.cli import lab_options as options
from boomtable.cli.arguments import GameName, Preset, Rules, read_rules
from boomtable.cli.output import AsJson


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
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play many games, with seats rotated, and count who wins."""
    from boomtable.cli.lab_printing import totals
    from boomtable.cli.lab_run import Run
    from boomtable.lab.findings import of_trial

    trial = options.read_trial(game, bots, seed, read_rules(game, preset, rule), pace)
    run = Run(games, jobs, cluster, records, report, as_json)
    run.go(trial, partial(of_trial, trial), totals)
