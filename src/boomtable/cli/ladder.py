"""``boomtable ladder``."""

import json

import click

from boomtable.cli.arguments import game_argument
from boomtable.cli.help import command
from boomtable.cli.output import json_flag


@command
@game_argument
@json_flag
def ladder(game: str, as_json: bool) -> None:
    from boomtable.bots import ladders
    from boomtable.bots.cast import CAST
    from boomtable.sentences import say

    bots, ratings = ladders.ladder(game), ladders.ratings(game)
    if as_json:
        click.echo(json.dumps({"bots": bots, "ratings": [ratings[bot] for bot in bots]}))
        return
    for rung, bot in enumerate(bots, 1):
        habit = say(f"cast-{game}-{bot}") if bot in CAST and game in CAST[bot].habits else ""
        click.echo(f"{rung:2}. {bot:7} {ratings[bot]:4}  {habit}".rstrip())
