"""The terminal's line to a table in its own process."""

import asyncio

from boomtable.service import Service
from boomtable.service.limits import Caller
from boomtable.service.line import Wire, dial
from boomtable.tables.encoding import encode
from boomtable.terminal.link import Link, TableError


class LocalLine:
    def __init__(self, service: Service, code: str) -> None:
        self._service, self._code = service, code

    async def send(self, text: str) -> None:
        await self._line.hear(text)

    async def keep(self, link: Link) -> None:
        heard: asyncio.Queue[bytes] = asyncio.Queue()
        wire = Wire(heard.put_nowait, lambda _, why: link.end(TableError("sent-away", why)))
        async with dial(self._service, self._code, Caller(), wire) as self._line:
            await self.send(encode(link.hello).decode())
            while True:
                await link.hear(await heard.get())
