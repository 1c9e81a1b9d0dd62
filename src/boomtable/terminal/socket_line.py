"""The socket to a table on a server. It comes back by itself."""

import asyncio
from contextlib import suppress

import aiohttp

from boomtable.protocol import Goodbye
from boomtable.terminal.http_api import PATIENCE, Address
from boomtable.terminal.link import Link, TableError, harmless

FINAL = set(Goodbye) - {Goodbye.BAD_MESSAGE, Goodbye.TOO_MANY}
LONGEST_SILENCE = 30.0  # the server speaks at least every 10 seconds
FIRST_RETRY, LONGEST_RETRY = 0.25, 5.0


class SocketLine:
    def __init__(self, address: Address) -> None:
        self._url = f"{address.api}/socket"
        self._socket: aiohttp.ClientWebSocketResponse | None = None

    async def send(self, text: str) -> None:
        if self._socket is not None:
            with suppress(aiohttp.ClientError, ConnectionError):  # the reader will notice too
                await self._socket.send_str(text)

    async def keep(self, link: Link) -> None:
        retry = FIRST_RETRY
        async with aiohttp.ClientSession(timeout=PATIENCE) as http:
            while True:
                try:
                    with suppress(aiohttp.ClientError, OSError):
                        await self._listen(http, link)
                except TableError as error:
                    link.end(error)
                    return
                self._socket = None
                retry = FIRST_RETRY if link.connected else min(2 * retry, LONGEST_RETRY)
                link.lost()
                await asyncio.sleep(retry)

    async def _listen(self, http: aiohttp.ClientSession, link: Link) -> None:
        try:
            socket = await http.ws_connect(self._url)
        except aiohttp.WSServerHandshakeError as error:
            if error.status == 404:
                raise TableError("no-such-table", "That table is no longer there.") from None
            raise
        async with socket:
            self._socket = socket
            await link.greet()
            while (frame := await socket.receive(LONGEST_SILENCE)).type is aiohttp.WSMsgType.TEXT:
                await link.hear(frame.data)
            if frame.type is aiohttp.WSMsgType.CLOSE and frame.data in FINAL:
                raise TableError("sent-away", harmless(frame.extra or "The table closed."))
