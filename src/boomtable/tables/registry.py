"""All the rooms that this server has open."""

import asyncio
import secrets
from contextlib import suppress

from boomtable import protocol
from boomtable.games.errors import BoomtableError
from boomtable.tables import commands
from boomtable.tables import entries
from boomtable.tables import tokens
from boomtable.server.ops import metrics
from boomtable.tables.timers import Alarm, Clock, spawn
from boomtable.tables.log import TableLog
from boomtable.server.ws.outbox import Post
from boomtable.tables.refusal import no_such_table, too_many
from boomtable.tables.live import LiveTable
from boomtable.server.settings import Settings
from boomtable.server.store import ConflictError, Store, StoreError
from boomtable.server.workers import WorkerPool

DAY = 86_400
EXPIRE_EVERY = 3600
WATCH_EVERY = 1.0


class Registry:
    def __init__(self, store: Store, settings: Settings, clock: Clock) -> None:
        self.node = secrets.token_hex(4)
        self.store = store
        self.settings = settings
        self.clock = clock
        self.thinkers = WorkerPool(settings.thinkers)
        self.post = Post()
        self.rooms: dict[str, LiveTable] = {}
        self._tidy_alarm = Alarm(clock, self._tidy)
        self._tidy_alarm.set(clock.time() + settings.idle_seconds)
        self._expire_alarm = Alarm(clock, self._expire)
        self._expire_alarm.set(clock.time())
        self._watch_alarm = Alarm(clock, self._watch)
        self._watch_alarm.set(clock.time() + WATCH_EVERY if store.shared else None)
        self._opening: dict[str, LiveTable] = {}
        metrics.TABLES.set_function(lambda: len(self.rooms))
        metrics.SOCKETS.set_function(
            lambda: sum(len(r.presence.guests) for r in self.rooms.values())
        )
        metrics.THOUGHTS.set_function(lambda: self.thinkers.waiting)

    async def open_table(self, asked: protocol.NewTable) -> protocol.TableOpened:
        token = tokens.new_token()
        code = await self.open_log([commands.open_table(asked, tokens.key_of(token))])
        return protocol.TableOpened(code, token)

    async def open_log(self, log: list[entries.AnyEntry]) -> str:
        """Save a new table, and return its code."""
        self._make_space()
        bodies = [entries.encode(entry) for entry in log]
        while True:
            code = tokens.new_code()
            try:
                await self.store.append(code, 0, bodies)
            except ConflictError:
                continue
            return code

    async def room(self, typed: str) -> LiveTable:
        code = tokens.read_code(typed)
        if code is None:
            raise no_such_table()
        room = self.rooms.get(code)
        if room is None:
            return await self._open_room(code)
        if self.store.shared:
            await room.catch_up()
        return room

    async def drain(self) -> None:
        await asyncio.gather(*(room.drain() for room in self.rooms.values()))

    def close(self) -> None:
        self.thinkers.close()
        for alarm in (self._tidy_alarm, self._expire_alarm, self._watch_alarm):
            alarm.scrap()
        for room in self.rooms.values():
            room.close()

    async def _open_room(self, code: str) -> LiveTable:
        """A table's players come back together, and share one reading of its log."""
        if code not in self._opening:
            ledger = TableLog(code, self.store, self.node, self.settings.max_log)
            seed = secrets.randbits(64)
            self._opening[code] = LiveTable(ledger, self.thinkers, self.settings, self.clock, seed)
        room = self._opening[code]
        try:
            async with room:
                if code not in self.rooms:
                    self._make_space()
                return self.rooms.setdefault(code, room)
        finally:
            self._opening.pop(code, None)

    def _make_space(self) -> None:
        if len(self.rooms) >= self.settings.max_tables:
            self._let_go(self.clock.time())
        if len(self.rooms) >= self.settings.max_tables:
            raise too_many("too-many-tables", "Every table on this server is in use. Try later.")

    def _let_go(self, idle_since: float) -> None:
        for code, room in list(self.rooms.items()):
            if not room.in_use and room.used_at <= idle_since:
                self.rooms.pop(code).close()

    def _tidy(self, now: float) -> None:
        self._tidy_alarm.set(now + self.settings.idle_seconds / 2)
        self._let_go(now - self.settings.idle_seconds)

    async def _expire(self, now: float) -> None:
        life = self.settings.expire_days * DAY
        self._expire_alarm.set(now + min(EXPIRE_EVERY, life))
        with suppress(StoreError):
            await self.store.expire(life, in_use=self.rooms)

    async def _watch(self, due: float) -> None:
        """Find the tables that another node has taken, where people would wait here for ever."""
        rooms = {code: room for code, room in self.rooms.items() if room.presence.guests}
        try:
            lengths = await self.store.lengths(list(rooms))
            for room, length in zip(rooms.values(), lengths, strict=True):
                if room.length not in (None, length):
                    spawn(_catch_up(room))
        except StoreError:
            pass
        finally:
            self._watch_alarm.set(self.clock.time() + WATCH_EVERY)


async def _catch_up(room: LiveTable) -> None:
    with suppress(BoomtableError):  # a room tries again by itself
        await room.catch_up()
