"""Answering moves that were not simply made there and then."""

from boomtable import protocol
from boomtable.games.errors import BoomtableError
from boomtable.server import metrics
from boomtable.server.guest import Guest
from boomtable.server.referee import Choice
from boomtable.server.refusal import TooLateError
from boomtable.server.table import Table


def confirm(table: Table, guest: Guest, asked: protocol.Move) -> bool:
    """If this move has been accepted already, say so again."""
    seat = table.seat_of(guest.key)
    seq = None if seat is None else table.chairs[seat].accepted.get(asked.id)
    if seq is not None:
        guest.send(protocol.Accepted(asked.id, seq))
    return seq is not None


def refuse(guest: Guest, asked: protocol.Move, error: BoomtableError) -> None:
    metrics.REFUSALS.labels(error.code).inc()
    by = error.by if isinstance(error, TooLateError) else None
    guest.send(protocol.Refused(asked.id, error.code, error.sentence, by))


def settle(table: Table, choices: list[Choice]) -> None:
    """Tell the choosers of a paced beat how it came out."""
    for choice in choices:
        if not confirm(table, choice.guest, choice.asked):
            by = table.match.mover(choice.seq + 1) if table.match else None
            refuse(choice.guest, choice.asked, TooLateError("Another choice came first.", by=by))
