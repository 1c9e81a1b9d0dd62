"""Keeping each log away from any version of Boomtable that would misread it."""

import msgspec

from boomtable.bots.cast import CAST
from boomtable.games import find_box
from boomtable.games.box import FEWEST_PLAYERS
from boomtable.games.errors import SetupError, UnreadableMoveError
from boomtable.tables.log import entries, folding
from boomtable.tables.log.entries import AnyEntry
from boomtable.tables.log.table import Table
from boomtable.tables.refusal import LaterLogError

VERSION = 3
"""Raise it when entries that an older version can decode come to mean something else."""


def fold(code: str, table: Table | None, body: str) -> Table:
    """The table after one more stored entry, if every part of that is understood."""
    try:
        entry = entries.decode(body)
        if isinstance(entry, entries.Needs) and entry.version > VERSION:
            raise LaterLogError
        if isinstance(entry, entries.Opened | entries.Configured):
            find_box(entry.options.game).rules.read(entry.options.rules, FEWEST_PLAYERS)
        if table is None:
            return folding.begin(code, entry)
        folding.apply(table, entry)
    except (msgspec.ValidationError, SetupError, UnreadableMoveError) as error:
        raise LaterLogError from error
    return table


def mark_for(saved: list[AnyEntry], table: Table | None = None) -> entries.Needs | None:
    """The entry that must end this save, if an older release would otherwise misread the log.

    The first two releases skip any field that they do not know, but stop at an unknown entry.
    """
    if table and table.version == VERSION:
        return None
    needed = (table and table.options.slow) or any(_misread_unmarked(it) for it in saved)
    return entries.Needs(VERSION) if needed else None


def _misread_unmarked(entry: AnyEntry) -> bool:
    match entry:
        case entries.Played():  # first, since most are
            return False
        case entries.Opened() if any(bot in CAST for bot in entry.bots):
            return True  # the first release takes any word for a level
        case entries.SeatSet():
            return entry.bot in CAST
        case entries.Opened() | entries.Configured():
            return entry.options.slow or entry.options.repeatable or entry.options.nearby
        case entries.Profiled():
            return entry.handicap_ms is not None
        case entries.HostPassed():
            return entry.given
        case entries.Started():
            return entry.daily is not None
        case entries.Stopped():
            return entry.going_round
    return False
