"""The socket to a table. It comes back by itself, and sees that each move is answered."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp
import msgspec

from boomtable import protocol
from boomtable.protocol import Goodbye
from boomtable.terminal.door import PATIENCE, Address, TableError, harmless
from boomtable.terminal.scene import Scene

FINAL = {Goodbye.WRONG_TOKEN, Goodbye.REMOVED, Goodbye.NO_TABLE, Goodbye.REPLACED}
LONGEST_SILENCE = 30.0  # the server speaks at least every 10 seconds
FIRST_RETRY, LONGEST_RETRY = 0.25, 5.0
LOST = protocol.Notice("connection-lost", "The connection was lost. Trying again…")
BACK = protocol.Notice("connection-back", "Connected again.")


class Link:
    """``scene`` is as of the last message taken with :meth:`receive`."""

    scene: Scene

    def __init__(self, address: Address) -> None:
        self.address = address
        self.connected = True
        self._inbox: asyncio.Queue[protocol.FromServer | TableError] = asyncio.Queue()
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._unanswered: dict[protocol.MessageId | None, protocol.MoveRequest] = {}
        self._awaited = 0
        self._heard = -1
        self._salted: str | None = None
        self._salt_id = secrets.token_hex(8)
        # Joining takes the seat from any other device. A reconnect must not take it back.
        self._hello = protocol.Hello(address.token, secrets.token_urlsafe(24), take=True)

    @property
    def settled(self) -> bool:
        """Whether the scene shows what came of every move sent."""
        return not self._unanswered and self.scene.state.seq >= self._awaited

    @property
    def must_move(self) -> bool:
        return bool(self.scene.state.legal) and self.settled

    @property
    def behind(self) -> bool:
        """Whether more messages are waiting."""
        return not self._inbox.empty()

    async def move(self, text: str, seen: int) -> None:
        move = protocol.MoveRequest(secrets.token_hex(8), seen, text)
        self._unanswered[move.id] = move
        await self.send(move)

    async def send(self, message: protocol.FromClient) -> None:
        if self._socket is not None:
            with suppress(aiohttp.ClientError, ConnectionError):  # the reader will notice too
                await self._socket.send_str(msgspec.json.encode(message).decode())

    async def start(self) -> None:
        await self.send(protocol.Start(fill="normal"))

    async def receive(self) -> protocol.FromServer:
        """The next message, or :class:`TableError` once there is no way back to the table."""
        message = await self._inbox.get()
        match message:
            case TableError():
                raise message
            case protocol.Snapshot():
                self.scene = Scene(message, self._heard)
                self._heard = max([self._heard, *(news.n for news in message.news)])
                if not message.legal:
                    self._awaited = 0
            case protocol.Accepted():
                self._unanswered.pop(message.id, None)
                self._awaited = message.seq
            case protocol.Refused():
                move = self._unanswered.pop(message.id, None)
                if move and message.code == "too-late" and self._outdates(move):
                    self._awaited = move.seen + 1
        return message

    def _outdates(self, move: protocol.MoveRequest) -> bool:
        """Whether a move came too late for a reason that the scene does not show yet."""
        state = self.scene.state
        return bool(state.legal) and state.seq == move.seen and not self._unanswered

    async def _keep(self) -> None:
        retry = FIRST_RETRY
        async with aiohttp.ClientSession(timeout=PATIENCE) as http:
            while True:
                try:
                    await self._listen(http)
                except TableError as error:
                    self._inbox.put_nowait(error)
                    return
                except (aiohttp.ClientError, OSError):
                    pass
                self._socket = None
                if self.connected:
                    self.connected, retry = False, FIRST_RETRY
                    self._inbox.put_nowait(LOST)
                await asyncio.sleep(retry)
                retry = min(2 * retry, LONGEST_RETRY)

    async def _listen(self, http: aiohttp.ClientSession) -> None:
        try:
            socket = await http.ws_connect(f"{self.address.api}/socket")
        except aiohttp.WSServerHandshakeError as error:
            if error.status == 404:
                raise TableError("no-such-table", "That table is no longer there.") from None
            raise
        async with socket:
            self._socket, self._salted = socket, None
            unanswered = list(self._unanswered.values())
            await self.send(self._hello)
            for move in unanswered:
                await self.send(move)
            while (frame := await socket.receive(LONGEST_SILENCE)).type is aiohttp.WSMsgType.TEXT:
                with suppress(msgspec.DecodeError):  # a newer server may have more to say
                    found = harmless(msgspec.json.decode(frame.data))
                    await self._take(msgspec.convert(found, protocol.FromServer))
            if frame.type is aiohttp.WSMsgType.CLOSE and frame.data in FINAL:
                raise TableError("sent-away", harmless(frame.extra or "The table closed."))

    async def _take(self, message: protocol.FromServer) -> None:
        if isinstance(message, protocol.Snapshot):
            self._hello.take, self._hello.watch_pass = False, message.you.watch_pass
            if not self.connected:
                self.connected = True
                self._inbox.put_nowait(BACK)
            seed_hash = message.table.next_seed_hash
            if message.you.seat is not None and seed_hash != self._salted:
                self._salted = seed_hash
                await self.send(protocol.Salt(seed_hash, secrets.token_hex(16), id=self._salt_id))
        # A salt that misses the deal is no fault of the player's.
        if getattr(message, "id", None) != self._salt_id:
            self._inbox.put_nowait(message)


@asynccontextmanager
async def connect(address: Address) -> AsyncIterator[Link]:
    """A link that already has its first scene."""
    link = Link(address)
    keeper = asyncio.create_task(link._keep())
    try:
        if not isinstance(await link.receive(), protocol.Snapshot):
            raise TableError("no-socket", "The server answers, but its socket would not open.")
        yield link
    finally:
        keeper.cancel()
        await asyncio.wait([keeper])
