"""All the rooms that this server has open."""

import logging
import secrets

from boomtable import protocol
from boomtable.server import commands, entries, keys
from boomtable.server.alarm import Alarm, Clock
from boomtable.server.refusal import no_such_table, too_many
from boomtable.server.room import Room
from boomtable.server.settings import Settings
from boomtable.server.store import ConflictError, Store, StoreError
from boomtable.server.thinkers import Thinkers

log = logging.getLogger(__name__)

DAY = 86_400
EXPIRE_EVERY = 3600


class Hall:
    def __init__(self, store: Store, settings: Settings, clock: Clock) -> None:
        self.store = store
        self.settings = settings
        self.clock = clock
        self.thinkers = Thinkers(settings.thinkers)
        self.rooms: dict[str, Room] = {}
        self._tidy_alarm = Alarm(clock, self._tidy)
        self._tidy_alarm.set(clock.time() + settings.idle_seconds)
        self._expire_alarm = Alarm(clock, self._expire)
        self._expire_alarm.set(clock.time())

    async def open_table(self, asked: protocol.NewTable) -> protocol.TableOpened:
        token = keys.new_token()
        code = await self.open_log([commands.open_table(asked, keys.key_of(token))])
        return protocol.TableOpened(code, token)

    async def open_log(self, log: list[entries.AnyEntry]) -> str:
        """Save a new table, and return its code."""
        self._make_space()
        bodies = [entries.encode(entry) for entry in log]
        while True:
            code = keys.new_code()
            try:
                await self.store.append(code, 0, bodies)
            except ConflictError:
                continue
            return code

    async def room(self, typed: str) -> Room:
        code = keys.read_code(typed)
        if code is None:
            raise no_such_table()
        room = self.rooms.get(code)
        if room is None:
            room = Room(
                code, self.store, self.thinkers, self.settings, self.clock, secrets.randbits(64)
            )
            async with room.table():
                self._make_space()
                room = self.rooms.setdefault(code, room)
        return room

    def close(self) -> None:
        self.thinkers.close()
        self._tidy_alarm.set(None)
        self._expire_alarm.set(None)
        for room in self.rooms.values():
            room.close()

    def _make_space(self) -> None:
        if len(self.rooms) >= self.settings.max_tables:
            self._let_go(self.clock.time())
        if len(self.rooms) >= self.settings.max_tables:
            raise too_many("too-many-tables", "Every table on this server is in use. Try later.")

    def _let_go(self, idle_since: float) -> None:
        for code, room in list(self.rooms.items()):
            if not room.in_use and room.used_at <= idle_since:
                self.rooms.pop(code).close()

    async def _tidy(self, now: float) -> None:
        self._tidy_alarm.set(now + self.settings.idle_seconds / 2)
        self._let_go(now - self.settings.idle_seconds)

    async def _expire(self, now: float) -> None:
        life = self.settings.expire_days * DAY
        self._expire_alarm.set(now + min(EXPIRE_EVERY, life))
        try:
            await self.store.expire(life, keep=set(self.rooms))
        except StoreError as error:
            log.warning("Old tables were not removed: %s", error)
