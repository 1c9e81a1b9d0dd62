"""``boomtable hint``."""

from collections.abc import Sequence

import click

from boomtable import IllegalMoveError, Move, Record, RecordError, View
from boomtable.cli.arguments import complete_bot, read_bot
from boomtable.cli.files import Answer, answer_each, files_argument
from boomtable.cli.help import command
from boomtable.cli.kinds import Whole
from boomtable.cli.output import json_flag
from boomtable.games.state import State, no_such_seat
from boomtable.record import last_position


@command
@files_argument
@click.option(
    "--bot",
    default="normal",
    help="A level, a character, or module:Class.",
    callback=lambda context, param, name: read_bot(name),
    shell_complete=complete_bot,
)
@click.option("--seed", default=0, help="The same seed gives the same advice.")
@click.option(
    "--seat", type=Whole(min=0), help="The seat to advise.", show_default="the lowest with a move"
)
@json_flag
def hint(files: Sequence[str], bot: str, seed: int, seat: int | None, as_json: bool) -> None:
    from boomtable.bots.seating import seat_bot

    def answer(file: str) -> Answer:
        name, view, legal = _position(file, seat)
        advice = seat_bot(bot, seed)(view, legal)
        if as_json:
            return {"seat": view.seat, "move": str(advice.move), "why": advice.why}
        return [f"{name} (seat {view.seat}): {advice.move}", advice.why]

    answer_each(files, as_json, answer)


def _position(file: str, seat: int | None) -> tuple[str, View, list[Move]]:
    """Who is to move and what they see, in a record or in a bot's fault at a live table."""
    try:
        record = Record.load(file)
    except RecordError:
        from boomtable.terminal.fault import load_fault

        if shown := load_fault(file):
            return "The bot", *shown
        raise
    state = last_position(record)
    mover = _mover(state, seat)
    return record.players[mover], state.view(mover), state.legal(mover)


def _mover(state: State, seat: int | None) -> int:
    movers = state.movers()
    if seat is not None and seat >= state.players:
        raise no_such_seat(seat, state.players)
    if not movers:
        cause = "the game is over" if state.over else "a shuffle is due"
        raise IllegalMoveError("no-move", f"Nobody has a move: {cause}.")
    if seat is not None and seat not in movers:
        raise IllegalMoveError("no-move", f"Seat {seat} has no move now.")
    return min(movers) if seat is None else seat
