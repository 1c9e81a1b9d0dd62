"""Folding a log into its table, an entry at a time. No I/O and no clock."""

from boomtable.games.news import CommonKind, Happening, did
from boomtable.protocol import Note
from boomtable.record import Moved, Shuffled
from boomtable.sentences import say
from boomtable.tables.log import entries, playing, seating
from boomtable.tables.log.table import Table

INCIDENTAL = entries.Salted, entries.Profiled, entries.Lent, entries.KeyEntry

CALLED_OFF = say("news-stopped")


def begin(code: str, opened: entries.AnyEntry) -> Table:
    """The table that a log's first entry makes."""
    assert isinstance(opened, entries.Opened)
    table = Table(code, opened)
    for seat, bot in enumerate(opened.bots):
        seating.set_seat(table, seat, bot)
    return table


def apply(table: Table, entry: entries.AnyEntry) -> None:
    """Take in an entry that has been checked already."""
    if entry.at is not None:
        table.changed_at = entry.at
        if not isinstance(entry, INCIDENTAL):
            table.stirred_at = entry.at
    match entry:
        case entries.Played():
            if entry.timed_out:
                table.tell(did(CommonKind.TIMEOUT, "news-timeout", entry.seat))
            chair = table.chairs[entry.seat]
            if entry.id is not None:
                chair.seen, chair.missed = table.news_count, None
            playing.add(table, Moved(entry.seat, entry.move, ms=entry.ms))
            if entry.id is not None:
                chair.accepted[entry.id] = table.seq
        case entries.Dealt():
            playing.add(table, Shuffled(entry.cards))
        case entries.Outraced():
            assert table.match
            table.match.outraced(entry.seq).append(entry.seat)
        case entries.TookBack():
            assert table.match
            undone = table.match.record.events[entry.keep]
            assert isinstance(undone, Moved)
            table.match.take_back(entry.keep)
            table.match.aided.add(undone.seat)
            table.seq = table.match.seq
            table.tell(did(CommonKind.BACK, "news-back", undone.seat))
        case entries.Aided():
            assert table.match
            table.match.aided.add(entry.seat)
        case entries.HostPassed():
            table.owner_holds_token |= entry.given
            seating.pass_hosting(table, table.chairs[entry.seat])
        case entries.Lent():
            deputy = None if entry.seat is None else table.chairs[entry.seat].key
            table.loan = deputy, entry.taken_over
        case entries.Halted():
            table.break_by = entry.by
        case entries.Configured():
            table.configure(entry.options, table.mode.kind)
        case entries.Sat():
            seating.sit(table, entry)
        case entries.Profiled():
            chair = table.chairs[entry.seat]
            kept = chair.unnamed and entry.name == chair.name
            chair.unnamed = kept if entry.unnamed is None else entry.unnamed
            chair.name, chair.avatar = entry.name, entry.avatar
            chair.device = entry.device or chair.device
            if entry.handicap_ms is not None:
                chair.handicap_ms = entry.handicap_ms
            seating.put(table, entry.seat, chair)
        case entries.SeatSet():
            seating.set_seat(table, entry.seat, entry.bot)
        case entries.SeatDropped():
            del table.chairs[entry.seat]
            table.seating += int(entry.seat < len(table.chairs))
        case entries.SeatsSwapped():
            chairs, one, other = table.chairs, entry.seat, entry.other
            chairs[one], chairs[other] = chairs[other], chairs[one]
            table.turn_due = False
            table.seating += 1
        case entries.Salted():
            table.chairs[entry.seat].salt = entry.salt
        case entries.Started():
            playing.start(table, entry)
        case entries.Stopped() if entry.going_round:
            assert table.match
            table.match.end_by_repetition()
            for happening in table.match.latest:
                table.tell(happening)
            playing.finish(table)
        case entries.Stopped():
            if table.playing:
                table.called_off = True
                table.tell(Happening(CommonKind.STOPPED, CALLED_OFF))
                playing.keep_ending(table)
            table.match = table.break_by = None
        case entries.TakenOver():
            table.node = entry.node
        case entries.Needs():
            table.version = entry.version
        case entries.Housed():
            table.family = entry.family
        case entries.Asked():
            table.askings.append((table.length, entry))
        case entries.Noted():
            name = table.chairs[entry.seat].name
            table.asides.add_note(Note(table.length, name, entry.text, entry.at or 0))
        case entries.CallSet():
            table.asides.call = entry.call
        case _:
            seating.turn_keys(table, entry)
    if table.mode.lasting or table.turns:
        _note_turns(table)
    table.length += 1


def _note_turns(table: Table) -> None:
    seats = table.waiting() if table.mode.lasting and not table.break_by else []
    keys = [table.chairs[seat].key for seat in seats]
    table.turns = {key: table.turns.get(key, table.length) for key in keys if key}
