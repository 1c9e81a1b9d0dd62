"""What a table needs of the place where its log is kept, and the ways in which that may fail."""

from collections.abc import Awaitable
from typing import NamedTuple, Protocol

from boomtable.games.errors import BoomtableError, said
from boomtable.sentences import say
from boomtable.tables.refusal import RefusalError

PASSING = ".cache"
"""It ends the name of anything in the store that is made again if it is lost."""


class StoreError(Exception):
    """The store could not do it. The message is for the store's owner."""

    def refusal(self) -> RefusalError:
        """The same, as told to a player."""
        return RefusalError("not-saved", say("refusal-not-saved"), 503)


class ConflictError(StoreError):
    """An entry is not the next in its table's log."""


class DoubtError(StoreError):
    """The entries were sent and no answer came, so they may have been saved."""

    def refusal(self) -> RefusalError:
        sentence = say("refusal-maybe-saved")
        return RefusalError("maybe-saved", sentence, 503)


def as_refusal(error: BoomtableError | StoreError) -> RefusalError:
    if isinstance(error, StoreError):
        return error.refusal()
    return error if isinstance(error, RefusalError) else RefusalError(error.code, said(error), 400)


class Reminder(NamedTuple):
    """That a table has something to do or to announce. A table has at most one."""

    code: str
    due: int
    """In seconds since 1970."""
    length: int
    """Of the log, after the last save that asked for a reminder."""
    announced: int
    """How many of the log's entries have had their events announced."""


class LogStore(Protocol):
    """An append-only log for each table's code. Every call may raise :class:`StoreError`."""

    shared: bool
    """Whether other nodes may be writing to it too."""

    def append(
        self, code: str, first: int, bodies: list[bytes], due: int | None = None
    ) -> Awaitable[None]:
        """Keep all these entries, numbered from ``first``, with a reminder if ``due``, or none."""

    async def load(self, code: str) -> list[str]:
        """A table's entries in order. There are none if there is no such table."""

    async def lengths(self, codes: list[str]) -> list[int]: ...

    async def unused(self, seconds: float) -> list[str]:
        """The codes of the tables that have not changed for so long."""

    async def expire(self, seconds: float, codes: list[str]) -> None:
        """Delete these tables, but none that has changed in that time."""

    async def reminders(self, most: int) -> list[Reminder]:
        """Those that are due soonest."""

    async def claim(self, reminder: Reminder, until: int) -> bool:
        """Put it off, unless it has changed since it was read."""

    async def settle(self, reminder: Reminder, announced: int, due: int | None) -> None:
        """Note what has been done. If there has been another save meanwhile, it stays due."""


class MemoryStore:
    """For tables that need not outlast their process."""

    shared = False

    def __init__(self) -> None:
        self._logs: dict[str, list[str]] = {}
        self._reminders: dict[str, Reminder] = {}

    async def append(
        self, code: str, first: int, bodies: list[bytes], due: int | None = None
    ) -> None:
        if first != len(self._logs.get(code, [])):
            raise ConflictError(f"Entry {first} is not the next for table {code}.")
        self._logs.setdefault(code, []).extend(body.decode() for body in bodies)
        self._remind(code, first, len(bodies), due)

    async def load(self, code: str) -> list[str]:
        return self._logs.get(code, []).copy()

    async def lengths(self, codes: list[str]) -> list[int]:
        return [len(self._logs.get(code, [])) for code in codes]

    async def unused(self, seconds: float) -> list[str]:
        return []

    async def expire(self, seconds: float, codes: list[str]) -> None:
        pass

    def _remind(self, code: str, first: int, count: int, due: int | None) -> None:
        if due is not None:
            announced = self._reminders[code].announced if code in self._reminders else first
            self._reminders[code] = Reminder(code, due, first + count, announced)

    async def reminders(self, most: int) -> list[Reminder]:
        return sorted(self._reminders.values(), key=lambda each: each.due)[:most]

    async def claim(self, reminder: Reminder, until: int) -> bool:
        if unchanged := self._reminders.get(reminder.code) == reminder:
            self._reminders[reminder.code] = reminder._replace(due=until)
        return unchanged

    async def settle(self, reminder: Reminder, announced: int, due: int | None) -> None:
        latest = self._reminders.pop(reminder.code)
        if (due := due if latest.length == reminder.length else reminder.due) is not None:
            self._reminders[reminder.code] = latest._replace(due=due, announced=announced)
