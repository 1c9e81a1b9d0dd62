"""``boomtable hint``."""

from typing import Annotated

import typer

from boomtable import IllegalMoveError, Record
from boomtable.cli.files import Files, answer_each
from boomtable.cli.names import levels, read_bot
from boomtable.cli.output import AsJson
from boomtable.games.state import State, no_such_seat


def hint(
    files: Files,
    bot: Annotated[
        str,
        typer.Option(help="A level, or module:Class.", callback=read_bot, autocompletion=levels),
    ] = "normal",
    seed: Annotated[int, typer.Option(help="The same seed gives the same advice.")] = 0,
    seat: Annotated[
        int | None,
        typer.Option(min=0, help="The seat to advise.", show_default="the lowest with a move"),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say what a bot would play where a record stops, and why."""
    from boomtable.bots.seating import seat_bot

    def ask(record: Record) -> tuple[int, str, str]:
        state = record.replay()
        mover = _mover(state, seat)
        advice = seat_bot(bot, seed)(state.view(mover), state.legal(mover))
        return mover, str(advice.move), advice.why

    def for_scripts(record: Record) -> dict[str, object]:
        mover, move, why = ask(record)
        return {"seat": mover, "move": move, "why": why}

    def for_people(record: Record) -> list[str]:
        mover, move, why = ask(record)
        return [f"{record.players[mover]} (seat {mover}): {move}", why]

    answer_each(files, as_json, for_scripts, for_people)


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
