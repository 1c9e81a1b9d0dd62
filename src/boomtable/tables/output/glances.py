"""How tables stand, read from their logs without opening them or counting as being there."""

from collections import OrderedDict
from dataclasses import dataclass

from boomtable import protocol
from boomtable.protocol.returning import Glance, OwnResult
from boomtable.tables.environment import Environment
from boomtable.tables.log.keyring import Keyring
from boomtable.tables.log.table import Finish, Table
from boomtable.tables.log.table_log import TableLog
from boomtable.tables.output.snapshots import describe, slow_state
from boomtable.tables.people.presence import Presence

MOST_SUMMARIES = 2000
MOST_RESULTS = 20


@dataclass(frozen=True, slots=True)
class Summary:
    """All that anyone's glance at a table needs. It is far smaller than the table."""

    length: int
    table: protocol.TableInfo
    seats: dict[str, int | None]
    """By the keys that the table knows. A host who has not sat down has none."""
    finishes: list[Finish]
    waiting: list[int]
    expires: int | None
    keyring: Keyring
    changed_at: int | None
    family: str | None
    members: list[str | None]
    asked: list[str]

    def glance(self, tokens: list[str], since: int) -> Glance | None:
        """Nothing, for tokens' hashes that have no place here and nothing left to learn."""
        keys = list(dict.fromkeys(map(self.keyring.key_of, tokens)))
        opened = list(dict.fromkeys(map(self.keyring.opens, tokens)))
        taken_by = next(filter(None, map(self.keyring.taken_by, tokens)), None)
        results = [
            OwnResult(it.result, held)
            for it in self.finishes
            if it.result.number > since
            and (held := [it.keys.index(key) for key in keys if key in it.keys])
        ]
        if keys and not (results or taken_by or any(key in self.seats for key in opened)):
            return None
        seats = [at for key in opened if (at := self.seats.get(key)) is not None]
        return Glance(
            self.table, seats, self.waiting, self.expires, results[:MOST_RESULTS], taken_by
        )


def summarize(table: Table, presence: Presence, environment: Environment) -> Summary:
    seats = {key: table.seat_of(key) for key in [table.host_key] if key}
    seats |= {chair.key: seat for seat, chair in enumerate(table.chairs) if chair.key}
    slow = slow_state(table, environment.settings)
    info, expires = describe(table, presence), slow.expires if slow else None
    return Summary(
        length=table.length,
        table=info,
        seats=seats,
        finishes=table.finishes.copy(),
        waiting=table.waiting(),
        expires=expires,
        keyring=table.keyring,
        changed_at=table.changed_at,
        family=table.family,
        members=[chair.member for chair in table.chairs],
        asked=list(table.asked),
    )


class Summaries:
    """Of tables that are not in memory. A log is read again only once it has grown."""

    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        self._kept: OrderedDict[str, Summary] = OrderedDict()

    async def of(self, code: str, length: int) -> Summary | None:
        """Nothing, if its log cannot be read. That must not hide a player's other tables."""
        environment = self._environment
        summary = self._kept.pop(code, None)
        if summary is None or summary.length != length:
            try:
                table = await TableLog(code, environment).load()
            except Exception:
                return None
            summary = summarize(table, Presence(environment.settings, 0), environment)
        self._kept[code] = summary
        if len(self._kept) > MOST_SUMMARIES:
            self._kept.popitem(last=False)
        return summary
