"""``boomtable puzzles``."""

from pathlib import Path
from typing import Annotated

import typer

from boomtable.cli.output import Force, own_up
from boomtable.outputs import Outputs


def puzzles(
    folder: Annotated[Path, typer.Argument(help="It is made if it is missing.", metavar="DIR")],
    force: Force = False,
) -> None:
    from boomtable.puzzles.shipped import shipped

    outputs = Outputs(force)
    outputs.write_all(folder, {f"puzzle-{each.id}.json": each.dumps() for each in shipped()})
    own_up(outputs)
