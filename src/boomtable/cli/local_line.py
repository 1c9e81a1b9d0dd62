"""The terminal's line to a table in its own process."""

import asyncio

from boomtable.service import LocalGuest, Session, TableService
from boomtable.terminal.link import Link, TableError


class LocalLine:
    _session: Session

    def __init__(self, table: TableService) -> None:
        self._table = table

    async def send(self, text: str) -> None:
        await self._session.receive(text)

    async def keep(self, link: Link) -> None:
        heard: asyncio.Queue[bytes] = asyncio.Queue()
        guest = LocalGuest(heard.put_nowait, lambda _, why: link.end(TableError("sent-away", why)))
        self._session = await self._table.join(guest, link.hello)
        try:
            while True:
                await link.hear(await heard.get())
        finally:
            await self._session.close()
