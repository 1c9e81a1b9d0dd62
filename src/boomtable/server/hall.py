"""All the rooms that this server has open."""

import secrets

from boomtable import protocol
from boomtable.server import commands, entries, keys
from boomtable.server.alarm import Clock
from boomtable.server.refusal import no_such_table
from boomtable.server.room import Room
from boomtable.server.settings import Settings
from boomtable.server.store import ConflictError, Store


class Hall:
    def __init__(self, store: Store, settings: Settings, clock: Clock) -> None:
        self.store = store
        self.settings = settings
        self.clock = clock
        self.rooms: dict[str, Room] = {}

    async def open_table(self, asked: protocol.NewTable) -> protocol.TableOpened:
        token = keys.new_token()
        opened = entries.encode(commands.open_table(asked, keys.key_of(token)))
        while True:
            code = keys.new_code()
            try:
                await self.store.append(code, 0, [opened])
            except ConflictError:
                continue
            return protocol.TableOpened(code, token)

    async def room(self, typed: str) -> Room:
        code = keys.read_code(typed)
        if code is None:
            raise no_such_table()
        room = self.rooms.get(code)
        if room is None:
            room = Room(code, self.store, self.settings, self.clock, secrets.randbits(64))
            async with room.table():
                room = self.rooms.setdefault(code, room)
        return room

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()
