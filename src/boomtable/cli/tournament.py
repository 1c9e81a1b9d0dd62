"""``boomtable tournament``."""

from typing import Annotated

import typer

from boomtable import SetupError
from boomtable.cli import lab_options as options
from boomtable.cli.arguments import GameName, Preset, Rules, read_bots, read_rules
from boomtable.cli.output import AsJson, Force, stop
from boomtable.outputs import Outputs


def tournament(
    game: GameName,
    bots: Annotated[
        str, typer.Option(metavar="BOT,BOT,...", help="The levels or module:Class bots to rank.")
    ] = "random,easy,normal",
    games: Annotated[
        int, typer.Option(min=1, max=10**9, metavar="N", help="How many each pair plays.")
    ] = 100,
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
    """Rank bots: every pair plays the same deals from both sides, and each gets a rating."""
    from boomtable.cli.lab_run import Run
    from boomtable.lab import Ranking, Tournament

    def for_scripts(ranking: Ranking) -> dict[str, object]:
        ratings = [
            {"name": name, **{end: round(figure) for end, figure in rating._asdict().items()}}
            for name, rating in ranking.ratings.items()
        ]
        totals = {"games": ranking.games, "unfinished": ranking.unfinished}
        return {"bots": ranking.bots, "wins": ranking.wins, "ratings": ratings, **totals}

    names, rules = read_bots(bots), read_rules(game, preset, rule)
    paces = options.read_paces(game, names, pace)
    try:
        series = Tournament(game, names, seed=seed, rules=rules, paces=paces)
    except SetupError as error:
        stop(error)
    Run(games, jobs, cluster, records, report, csv, as_json, Outputs(force)).go(series, for_scripts)
