"""How tables stand, read from their logs without opening them or counting as being there."""

from collections import OrderedDict
from dataclasses import dataclass

from boomtable import protocol
from boomtable.protocol.returning import Glance, OwnResult
from boomtable.tables.environment import Environment
from boomtable.tables.log.table import Table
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
    played: dict[str, list[tuple[protocol.Result, int]]]
    waiting: list[int]
    expires: int | None
    due_since: int | None
    """When a slow table last changed, if it has something to do by itself."""

    def glance(self, keys: list[str], since: int) -> Glance | None:
        """Nothing, for keys that have no place here and no result left to collect."""
        results: dict[int, OwnResult] = {}
        for result, seat in (each for key in keys for each in self.played.get(key, [])):
            if result.number > since:
                results.setdefault(result.number, OwnResult(result, [])).seats.append(seat)
        if keys and not results and not any(key in self.seats for key in keys):
            return None
        seats = [at for key in keys if (at := self.seats.get(key)) is not None]
        oldest = [results[number] for number in sorted(results)[:MOST_RESULTS]]
        return Glance(self.table, seats, self.waiting, self.expires, oldest)


def summarize(table: Table, presence: Presence, environment: Environment) -> Summary:
    seats = {key: table.seat_of(key) for key in [table.host_key] if key}
    seats |= {chair.key: seat for seat, chair in enumerate(table.chairs) if chair.key}
    played = {key: games.copy() for key, games in table.played.items()}
    slow, waiting = slow_state(table, environment.settings), table.waiting()
    running = table.playing and not table.break_by
    due = running and not (waiting and all(table.chairs[seat].key for seat in waiting))
    return Summary(
        table.length,
        describe(table, presence),
        seats,
        played,
        waiting,
        slow.expires if slow else None,
        table.changed_at if slow and due else None,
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
