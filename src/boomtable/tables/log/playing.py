"""What entries do to a table's game: its start, its events and its result."""

from datetime import UTC, datetime
from typing import Any

from msgspec import Raw

from boomtable import fairness
from boomtable.games import BOXES
from boomtable.protocol import Ending, Finisher, Result
from boomtable.record import Moved, Record, Shuffled
from boomtable.tables.log import entries, seating
from boomtable.tables.log.match import Match
from boomtable.tables.log.table import Finish, Table
from boomtable.tables.mode import Kind


def start(table: Table, entry: entries.Started) -> None:
    if entry.turn_seats:
        table.chairs.append(table.chairs.pop(0))
        table.seating += 1
    names = [chair.name for chair in table.chairs]
    record = Record(table.options.game, names, dict(table.options.rules))
    repeatable = entry.daily is not None or (table.options.repeatable and not table.games)
    salts = sorted(chair.salt for chair in table.chairs if chair.salt and not repeatable)
    proof = fairness.Proof(table.next_seed_hash, table.next_seed, salts)
    table.match = Match(BOXES[record.game], record, proof, table.seq, entry, repeatable)
    table.commit_to(entry.next_seed)
    for chair in table.chairs:
        chair.salt = None
    table.games += 1
    alone = sum(chair.key is not None for chair in table.chairs) < 2
    practice = entry.retry is not None or (table.mode.kind == "practice" and alone)
    kind: Kind = "daily" if entry.daily else "practice" if practice else "played"
    table.configure(table.options, kind)
    table.turn_due = True
    table.result, table.finishers, table.called_off = None, [], False
    table.rules_for = len(table.chairs)
    table.news.clear()
    table.shown.clear()


def add(table: Table, event: Moved | Shuffled) -> None:
    match = table.match
    assert match
    deals = match.state.deals
    match.add(event)
    table.seq = match.seq
    for happening in match.latest:
        table.tell(happening)
    if match.state.deals != deals:
        for seat in range(len(table.chairs)):
            seating.note_holder(table, seat, match.state.deals)
    if match.state.over:
        finish(table)


def finish(table: Table) -> None:
    match = table.match
    assert match
    state, record = match.state, match.record
    match.over, table.finished = True, record
    record.bots = [None if it.key else it.bot or it.stand_in for it in table.chairs]
    record.fairness = match.proof if match.provable else None
    if table.changed_at is not None:
        record.date = datetime.fromtimestamp(table.changed_at, UTC)
    for seat in state.winners:
        table.chairs[seat].wins += 1
    scores, winners = state.scores, state.winners
    players = [
        Finisher(
            it.name,
            it.avatar,
            record.bots[at],
            scores[at],
            at in winners,
            it.unnamed,
            match.was_aided(at) if it.key else None,
        )
        for at, it in enumerate(table.chairs)
    ]
    seed_hash = match.proof.seed_hash if match.provable else None
    table.result = result = Result(
        table.games,
        record.game,
        players,
        record.ended or "won",
        seed_hash,
        match.daily,
        match.box.race and not table.options.paced,
        table.mode.kind,
    )
    table.finishers = [chair.key for chair in table.chairs]
    members = [chair.member for chair in table.chairs] if table.family else []
    table.finishes.append(Finish(table.length, result, table.finishers, members))
    keep_ending(table)


def keep_ending(table: Table) -> None:
    """At a slow table, the next game may be dealt before everyone has seen this one end."""
    assert table.match
    for seat, chair in enumerate(table.chairs):
        if table.mode.lasting and chair.key and not chair.missed:
            unseen: list[Any] = [Raw(news) for news in table.news_since(chair.seen)]
            chair.missed = Ending(table.match.record.game, unseen, table.result, seat)
