"""Keeping any one caller from using up the service."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from boomtable.sentences import say
from boomtable.service.rates import HOUR, MINUTE, Allowance
from boomtable.tables.refusal import RefusalError, too_many
from boomtable.tables.settings import TableSettings
from boomtable.tables.timers import Clock

CLAIMS_AN_HOUR = 30
"""From one address, for the seats of one table or the places in one family."""


@dataclass(frozen=True)
class Caller:
    """Who is asking, as their carrier knows it. The default is someone in this very process."""

    address: str = ""
    token: str | None = None
    ways_in: Callable[[], tuple[list[str], bool]] = lambda: ([], False)
    """The app's addresses for this caller to pass on, and whether another device can reach them."""


class Limits:
    def __init__(self, settings: TableSettings, clock: Clock) -> None:
        self._settings = settings
        self._new_tables = Allowance(settings.max_new_tables, MINUTE, clock)
        self._guesses = Allowance(settings.max_guesses, MINUTE, clock)
        self._retry_bytes = Allowance(settings.max_retry_bytes, HOUR, clock)
        self._new_people = Allowance(settings.max_new_people, HOUR, clock)
        self._changes = Allowance(settings.max_changes, MINUTE, clock)
        self._upload_bytes = Allowance(settings.max_upload_bytes, HOUR, clock)
        self._claims = Allowance(CLAIMS_AN_HOUR, HOUR, clock)
        self._thoughts = self._all_lines = 0
        self._lines: Counter[str] = Counter()

    def allow_new_table(self, caller: Caller) -> None:
        if not self._new_tables.take(caller.address):
            raise too_many("too-many-tables", say("refusal-too-many-new-tables"))

    def allow_retry(self, caller: Caller, size: int) -> None:
        self.allow_new_table(caller)
        if not self._retry_bytes.take(caller.address, size):
            raise too_many("too-many-tables", say("refusal-too-many-retries"))

    def allow_new_people(self, caller: Caller) -> None:
        if not self._new_people.take(caller.address):
            raise too_many("too-many-people", say("refusal-try-later"))

    def allow_change(self, caller: Caller) -> None:
        if not self._changes.take(caller.address):
            raise too_many("too-fast", say("refusal-too-many-changes"))

    def allow_upload(self, caller: Caller, size: int) -> None:
        if not self._upload_bytes.take(caller.address, size):
            raise too_many("too-many-uploads", say("refusal-try-later"))

    def allow_claim(self, caller: Caller, code: str) -> None:
        if not self._claims.take(f"{caller.address} {code}"):
            raise too_many("too-many-claims", say("refusal-try-later"))

    def may_guess(self, caller: Caller, missed: bool = False) -> bool:
        """Whether to answer someone who names a code. Right ones are refused too, after too many
        misses, or else guessing could go on."""
        guesses = self._guesses
        return guesses.take(caller.address) if missed else not guesses.is_spent(caller.address)

    @contextmanager
    def thought(self) -> Iterator[None]:
        if self._thoughts >= self._settings.max_reviews:
            raise too_many("too-busy", say("refusal-too-many-reviews"))
        self._thoughts += 1
        try:
            yield
        finally:
            self._thoughts -= 1

    @contextmanager
    def line(self, caller: Caller) -> Iterator[None]:
        if self._all_lines >= self._settings.max_sockets:
            raise too_many("too-many-sockets", say("refusal-server-full"))
        if self._lines[caller.address] >= self._settings.max_address_sockets:
            raise too_many("too-many-sockets", say("refusal-too-many-open"))
        self._all_lines += 1
        self._lines[caller.address] += 1
        try:
            yield
        finally:
            self._all_lines -= 1
            self._lines[caller.address] -= 1
            if not self._lines[caller.address]:
                del self._lines[caller.address]


def too_many_guesses() -> RefusalError:
    return too_many("too-many-guesses", say("refusal-too-many-guesses"))
