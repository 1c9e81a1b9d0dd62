"""``boomtable solve``."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

import click

from boomtable import Move, Record
from boomtable.cli.files import Answer, answer_each, files_argument
from boomtable.cli.help import command
from boomtable.cli.kinds import Whole
from boomtable.cli.output import json_flag
from boomtable.record import last_position
from boomtable.solver import BUDGET, chances


@command
@files_argument
@click.option(
    "--moves",
    type=Whole(min=1),
    default=3,
    help="How many more moves the player may make, this one included.",
)
@click.option(
    "--budget", type=Whole(min=1), default=BUDGET, help="The most positions to search for one file."
)
@json_flag
def solve(files: Sequence[str], moves: int, budget: int, as_json: bool) -> None:
    def answer(file: str) -> Answer:
        record = Record.load(file)
        state = last_position(record)
        found = chances(state, moves, budget)
        [seat] = state.movers()
        if as_json:
            return {"seat": seat, "chances": {move.text: float(found[move]) for move in found}}
        within = "1 move" if moves == 1 else f"{moves} moves"
        title = f"{record.players[seat]} (seat {seat}): the chance to go out first within {within}"
        return [title, *_rows(found)]

    answer_each(files, as_json, answer)


def _rows(found: dict[Move, Fraction]) -> Iterator[str]:
    for move, chance in sorted(found.items(), key=lambda pair: -pair[1]):
        exactly = f" ({chance})" if 0 < chance < 1 else ""
        yield f"{float(chance):>7.1%}  {move}{exactly}"
