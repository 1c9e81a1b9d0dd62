"""What a store holds, read without a server."""

from dataclasses import dataclass, field
from typing import TypeVar

from boomtable.people.families import Family
from boomtable.people.history import History
from boomtable.people.journal import Folded
from boomtable.people.person import Person, Seats
from boomtable.people.refusals import LaterJournalError
from boomtable.server.store.database import FAMILY_NAMES, FOR_GOOD, TABLE_CODES, Database, Row
from boomtable.tables.log.table import Table
from boomtable.tables.log.versions import fold
from boomtable.tables.refusal import LaterLogError

State = TypeVar("State", bound=Folded)
LATER = LaterLogError, LaterJournalError

LAST_SAVED = (
    "SELECT saved_at FROM {prefix}entries WHERE code = it.code ORDER BY number DESC LIMIT 1"
)
TABLES = f"SELECT code, ({LAST_SAVED}) FROM ({TABLE_CODES}) AS it ORDER BY 2 DESC, 1"
HOUSED = f"""
    SELECT code FROM ({TABLE_CODES}) AS it
    WHERE (SELECT body FROM {{prefix}}entries WHERE code = it.code AND number = 1) LIKE :entry
"""


@dataclass
class TableFacts:
    code: str
    changed_at: int
    game: str | None = None
    phase: str | None = None
    slow: bool = False
    players: list[str] = field(default_factory=list)
    family: str | None = None
    problem: str | None = None


@dataclass
class FamilyFacts:
    code: str
    name: str | None = None
    members: list[str] = field(default_factory=list)
    games: int = 0
    problem: str | None = None


def table_dates(database: Database) -> dict[str, int]:
    """When each table last changed, the latest first."""
    return dict(database.execute(TABLES).rows)


def family_codes(database: Database) -> list[str]:
    return sorted(name.partition("/")[2] for (name,) in database.execute(FAMILY_NAMES).rows)


def tables_of(database: Database, family: str) -> list[str]:
    entry = f'%"is":"housed"%"family":"{family}"%'
    return [code for (code,) in database.execute(HOUSED, entry=entry).rows]


def table_facts(database: Database, code: str, changed_at: int) -> TableFacts:
    log = database.load(code)
    try:
        table = _table(code, log)
    except Exception as error:  # it must not hide the others
        return TableFacts(code, changed_at, problem=_problem(error))
    players, options = [chair.name for chair in table.chairs if chair.key], table.options
    return TableFacts(
        code, changed_at, options.game, table.phase, options.slow, players, table.family
    )


def family_facts(database: Database, code: str) -> FamilyFacts:
    log = database.load(name := f"family/{code}")
    try:
        family = _journal(Family(name), log)
    except Exception as error:
        return FamilyFacts(code, problem=_problem(error))
    members = [member.name for member in family.roster.present]
    return FamilyFacts(code, family.roster.name, members, len(family.standing()))


def check_log(rows: list[Row]) -> None:
    """Read it as a server would. It raises one of ``LATER`` or, if it is damaged, anything else."""
    name, log = rows[0].code, [row.body for row in rows]
    if rows[-1].number != len(rows) - 1:
        raise ValueError("Some of its entries are missing.")
    if rows[0].saved_at != FOR_GOOD:
        _table(name, log)
    match name.split("/"):
        case ["family", _]:
            _journal(Family(name), log)
        case ["person", _]:
            _journal(Person(name), log)
        case ["person", _, "seats"]:
            _journal(Seats(name), log)
        case ["person", _, "history"]:
            _journal(History(name), log)


def _table(code: str, log: list[str]) -> Table:
    table = fold(code, None, log[0])
    for body in log[1:]:
        fold(code, table, body)
    return table


def _journal(state: State, log: list[str]) -> State:
    for body in log:
        state.take_in(body)
    return state


def _problem(error: Exception) -> str:
    return "from a later version" if isinstance(error, LATER) else "damaged"
