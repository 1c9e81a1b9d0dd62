"""The tables that are in memory: each is opened when asked for, and let go when idle."""

import asyncio
import secrets
from contextlib import suppress

from boomtable.games.errors import BoomtableError
from boomtable.sentences import say
from boomtable.tables import tokens
from boomtable.tables.environment import Environment
from boomtable.tables.log import entries
from boomtable.tables.log.table_log import TableLog
from boomtable.tables.log.versions import mark_for
from boomtable.tables.output.glances import Summaries, Summary, summarize
from boomtable.tables.refusal import LaterLogError, no_such_table, too_many
from boomtable.tables.running.agenda import Agenda
from boomtable.tables.running.live import LiveTable
from boomtable.tables.settings import DAY
from boomtable.tables.store import ConflictError, StoreError
from boomtable.tables.timers import Alarm, spawn

EXPIRE_EVERY = 3600
EXPIRE_AT_ONCE = 100  # tables; moves are waiting
WATCH_EVERY = 1.0


class Registry:
    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.tables: dict[str, LiveTable] = {}
        self._opening: dict[str, LiveTable] = {}
        self._summaries = Summaries(environment)
        self._store = environment.store
        self._settings = environment.settings
        self._clock = clock = environment.clock
        self._tidy_alarm = Alarm(clock, self._tidy)
        self._tidy_alarm.set(clock.time() + self._settings.idle_seconds)
        self._expire_alarm = Alarm(clock, self._expire)
        self._expire_alarm.set(clock.time())
        self._watch_alarm = Alarm(clock, self._watch)
        self._watching = False
        if self._store.shared:
            self.watch_store()
        self._agenda = Agenda(environment, self.tables, self.find)

    def watch_store(self) -> None:
        """From now on, notice what other processes do to the tables that are in memory."""
        self._watching = True
        self._watch_alarm.set(self._clock.time() + WATCH_EVERY)

    async def create(self, log: list[entries.AnyEntry]) -> str:
        """Save a new table, and return its code."""
        self._make_space()
        log[0].at = int(self.environment.calendar())
        mark = mark_for(log)
        bodies = [entries.encode(entry) for entry in ([*log, mark] if mark else log)]
        while True:
            code = tokens.new_code()
            with suppress(ConflictError):
                await self._store.append(code, 0, bodies)
                return code

    async def find(self, typed: str) -> LiveTable:
        code = tokens.read_code(typed)
        if code is None:
            raise no_such_table()
        live = self.tables.get(code)
        if live is None:
            return await self._open(code)
        if self._watching:
            await live.writer.catch_up()
        return live

    async def summaries(self, codes: list[str]) -> dict[str, Summary | None]:
        """Of those that there are. None is opened."""
        found: dict[str, Summary | None] = {}
        for code, length in zip(codes, await self._store.lengths(codes), strict=True):
            live = self.tables.get(code)
            if live and (table := live.writer.log.table) and table.length == length:
                found[code] = summarize(table, live.presence, self.environment)
            elif length:
                found[code] = await self._summaries.of(code, length)
        return found

    async def drain(self) -> None:
        self._agenda.close()
        await asyncio.gather(*(live.drain() for live in self.tables.values()))

    def close(self) -> None:
        self._agenda.close()
        for alarm in (self._tidy_alarm, self._expire_alarm, self._watch_alarm):
            alarm.scrap()
        for live in self.tables.values():
            live.close()

    async def _open(self, code: str) -> LiveTable:
        """A table's players come back together, and share one reading of its log."""
        if code not in self._opening:
            self._opening[code] = LiveTable(
                code, self.environment, secrets.randbits(64), self._agenda.stir
            )
        live = self._opening[code]
        try:
            async with live.writer:
                if code not in self.tables:
                    self._make_space()
                return self.tables.setdefault(code, live)
        finally:
            self._opening.pop(code, None)
            if self.tables.get(code) is not live:
                live.close()

    def _make_space(self) -> None:
        if len(self.tables) >= self._settings.max_tables:
            self._let_go(self._clock.time())
        if len(self.tables) >= self._settings.max_tables:
            raise too_many("too-many-tables", say("refusal-no-free-table"))

    def _let_go(self, idle_since: float) -> None:
        for code, live in list(self.tables.items()):
            if not live.in_use and live.writer.used_at <= idle_since:
                self.tables.pop(code).close()

    def _tidy(self, now: float) -> None:
        self._tidy_alarm.set(now + self._settings.idle_seconds / 2)
        self._let_go(now - self._settings.idle_seconds)

    async def _expire(self, now: float) -> None:
        life = self._settings.expire_days * DAY
        self._expire_alarm.set(now + min(EXPIRE_EVERY, life))
        with suppress(StoreError):
            unused = await self._store.unused(life)
            for start in range(0, len(unused), EXPIRE_AT_ONCE):
                some = unused[start : start + EXPIRE_AT_ONCE]
                known = [code for code in some if await self._may_expire(code)]
                await self._store.expire(life, [code for code in known if code not in self.tables])

    async def _may_expire(self, code: str) -> bool:
        """Only the version that wrote a log can say that nobody needs it. A damaged one goes."""
        try:
            table = await TableLog(code, self.environment).load()
            if table.family:  # the server may have been off since its last game ended
                owed = await self._store.reminders(EXPIRE_AT_ONCE)
                return not any(it.code == code and it.announced < it.length for it in owed)
        except Exception as error:
            return not isinstance(error, LaterLogError | StoreError)
        return True

    async def _watch(self, _: float) -> None:
        """Find the tables that were taken or deleted, where people would wait here for ever."""
        attended = {code: live for code, live in self.tables.items() if live.presence.guests}
        try:
            lengths = await self._store.lengths(list(attended))
            for live, length in zip(attended.values(), lengths, strict=True):
                table = live.writer.log.table  # there is none while it is saving
                if table and table.length != length:
                    spawn(_catch_up(live))
        except StoreError:
            pass
        finally:
            self._watch_alarm.set(self._clock.time() + WATCH_EVERY)


async def _catch_up(live: LiveTable) -> None:
    with suppress(BoomtableError):  # its own alarm tries again
        await live.writer.catch_up()
