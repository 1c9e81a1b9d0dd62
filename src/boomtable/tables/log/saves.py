"""Changes to a table, applied and made ready for the store."""

from boomtable.tables.environment import Environment
from boomtable.tables.log import entries, folding
from boomtable.tables.log.entries import AnyEntry
from boomtable.tables.log.table import Table
from boomtable.tables.log.versions import mark_for

UNDATED = entries.Played, entries.Outraced
"""Except at a slow table, and at a family's, whose history is in the order that games ended."""


def stage(
    table: Table, changes: tuple[AnyEntry, ...], environment: Environment
) -> tuple[list[bytes], int | None]:
    """Apply entries, with any that follow from them at once.

    Returns them all as they are to be stored, and when a reminder is due, if they need one.
    """
    events = len(table.finishes) + len(table.askings)
    saved = list(changes)
    for entry in changes:
        if table.mode.lasting or table.family or not isinstance(entry, UNDATED):
            entry.at = int(environment.calendar())
        folding.apply(table, entry)
    if (match := table.playing) and (match.going_round or not match.record.events):
        sequel: AnyEntry = entries.Stopped(going_round=True) if match.going_round else match.deal()
        folding.apply(table, sequel)
        saved.append(sequel)
    if mark := mark_for(saved, table):
        folding.apply(table, mark)
        saved.append(mark)
    eventful = len(table.finishes) + len(table.askings) > events
    heard = eventful and (bool(table.family) or environment.events.from_every_table)
    due = int(environment.calendar()) if table.mode.lasting or heard else None
    return [entries.encode(entry) for entry in saved], due
