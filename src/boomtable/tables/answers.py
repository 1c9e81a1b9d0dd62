"""Answering moves that were not simply made there and then."""

from boomtable import protocol
from boomtable.games.errors import BoomtableError
from boomtable.server.ops import metrics
from boomtable.tables.guest import Guest
from boomtable.tables.log import FailedSave
from boomtable.tables.referee import Choice
from boomtable.tables.refusal import TooLateError
from boomtable.tables.table import Table


def confirm(table: Table, guest: Guest, asked: protocol.MoveRequest) -> bool:
    """If this move has been accepted already, say so again."""
    if (seq := _number_of(table, guest, asked)) is not None:
        guest.send(protocol.Accepted(asked.id, seq))
    return seq is not None


def refuse(guest: Guest, asked: protocol.MoveRequest, error: BoomtableError) -> None:
    metrics.REFUSALS.labels(error.code).inc()
    by = error.by if isinstance(error, TooLateError) else None
    guest.send(protocol.Refused(asked.id, error.code, error.sentence, by))


def recall(failed: FailedSave, guest: Guest, asked: protocol.MoveRequest) -> bool:
    """While the log cannot be read, a move that is sent again still gets its first answer."""
    if (seq := _number_of(failed.table, guest, asked)) is None:
        return False
    if seq <= failed.seq:
        guest.send(protocol.Accepted(asked.id, seq))
    else:
        refuse(guest, asked, failed.refusal)
    return True


def settle(table: Table, choices: list[Choice]) -> None:
    """Tell the choosers of a paced beat how it came out."""
    for choice in choices:
        if not confirm(table, choice.guest, choice.asked):
            by = table.match.mover(choice.seq + 1) if table.match else None
            refuse(choice.guest, choice.asked, TooLateError("Another choice came first.", by=by))


def _number_of(table: Table, guest: Guest, asked: protocol.MoveRequest) -> int | None:
    seat = table.seat_of(guest.key)
    return None if seat is None else table.chairs[seat].accepted.get(asked.id)
