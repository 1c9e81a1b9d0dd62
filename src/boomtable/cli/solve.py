"""``boomtable solve``."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

import typer

from boomtable import Move, Record
from boomtable.cli.files import Answer, Files, answer_each
from boomtable.cli.output import AsJson
from boomtable.record import last_position
from boomtable.solver import BUDGET, chances


def solve(
    files: Files,
    moves: Annotated[
        int, typer.Option(min=1, help="How many more moves the player may make, this one included.")
    ] = 3,
    budget: Annotated[
        int, typer.Option(min=1, help="The most positions to search for one file.")
    ] = BUDGET,
    as_json: AsJson = False,
) -> None:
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
