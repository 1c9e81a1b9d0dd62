"""``boomtable ladder``."""

import json

import typer

from boomtable.cli.arguments import GameName
from boomtable.cli.output import AsJson


def ladder(game: GameName, as_json: AsJson = False) -> None:
    from boomtable.bots import ladders
    from boomtable.bots.cast import CAST
    from boomtable.sentences import say

    bots, ratings = ladders.ladder(game), ladders.ratings(game)
    if as_json:
        typer.echo(json.dumps({"bots": bots, "ratings": [ratings[bot] for bot in bots]}))
        return
    for rung, bot in enumerate(bots, 1):
        habit = say(f"cast-{game}-{bot}") if bot in CAST and game in CAST[bot].habits else ""
        typer.echo(f"{rung:2}. {bot:7} {ratings[bot]:4}  {habit}".rstrip())
