"""``boomtable puzzles``."""

from pathlib import Path

import click

from boomtable.cli.help import command
from boomtable.cli.kinds import PATH
from boomtable.cli.output import force_flag, own_up
from boomtable.outputs import Outputs


@command
@click.argument("folder", metavar="DIR", type=PATH, help="It is made if it is missing.")
@force_flag
def puzzles(folder: Path, force: bool) -> None:
    from boomtable.puzzles.shipped import shipped

    outputs = Outputs(force)
    outputs.write_all(folder, {f"puzzle-{each.id}.json": each.dumps() for each in shipped()})
    own_up(outputs)
