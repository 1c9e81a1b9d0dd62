"""A seat's conversation with its table, over any line. It sees that each move is answered."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Protocol

import msgspec

from boomtable import protocol
from boomtable.characters import printable
from boomtable.games.errors import BoomtableError
from boomtable.terminal.situation import Situation

LOST = protocol.Notice("connection-lost", "The connection was lost. Trying again…")
BACK = protocol.Notice("connection-back", "Connected again.")


class TableError(BoomtableError):
    """The table cannot be reached, or will not have us."""


def harmless(found: Any) -> Any:
    """Decoded JSON without control characters. Every message from a table passes through it."""
    if isinstance(found, str):
        return printable(found)
    if isinstance(found, list):
        return [harmless(each) for each in found]
    if isinstance(found, dict):
        return {harmless(key): harmless(each) for key, each in found.items()}
    return found


class Line(Protocol):
    """What carries a link's messages: a socket, or calls within this process."""

    async def keep(self, link: "Link") -> None:
        """Pass all that happens on to the link, until cancelled."""

    async def send(self, text: str) -> None:
        """It is dropped if the line is down."""


class Link:
    """``situation`` is as of the last message taken with :meth:`receive`."""

    situation: Situation

    def __init__(self, line: Line, token: str | None) -> None:
        self._line = line
        self.connected = True
        self._inbox: asyncio.Queue[protocol.FromServer | TableError] = asyncio.Queue()
        self._unanswered: dict[protocol.MessageId | None, protocol.MoveRequest] = {}
        self._awaited = 0
        self._heard = -1
        self._salted: str | None = None
        self._salt_id = secrets.token_hex(8)
        # Joining takes the seat from any other device. A reconnect must not take it back.
        self.hello = protocol.Hello(token, secrets.token_urlsafe(24), take=True)

    @property
    def settled(self) -> bool:
        """Whether the situation shows what came of every move sent."""
        return not self._unanswered and self.situation.state.seq >= self._awaited

    @property
    def must_move(self) -> bool:
        return bool(self.situation.state.legal) and self.settled

    @property
    def behind(self) -> bool:
        """Whether more messages are waiting."""
        return not self._inbox.empty()

    async def move(self, text: str, seen: int) -> None:
        move = protocol.MoveRequest(secrets.token_hex(8), seen, text)
        self._unanswered[move.id] = move
        await self.send(move)

    async def send(self, message: protocol.FromClient) -> None:
        await self._line.send(msgspec.json.encode(message).decode())

    async def start(self) -> None:
        await self.send(protocol.Start(fill="normal"))

    async def receive(self) -> protocol.FromServer:
        """The next message, or :class:`TableError` once there is no way back to the table."""
        message = await self._inbox.get()
        match message:
            case TableError():
                raise message
            case protocol.Snapshot():
                self.situation = Situation(message, self._heard)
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
        """Whether a move came too late for a reason that the situation does not show yet."""
        state = self.situation.state
        return bool(state.legal) and state.seq == move.seen and not self._unanswered

    # For the line.

    async def greet(self) -> None:
        """The line is up: say hello, and send again each move that has had no answer."""
        self._salted = None
        unanswered = list(self._unanswered.values())
        await self.send(self.hello)
        for move in unanswered:
            await self.send(move)

    async def hear(self, data: str | bytes) -> None:
        try:
            message = msgspec.convert(harmless(msgspec.json.decode(data)), protocol.FromServer)
        except msgspec.DecodeError:  # a newer server may have more to say
            return
        if isinstance(message, protocol.Snapshot):
            self.hello.take, self.hello.watch_pass = False, message.you.watch_pass
            if not self.connected:
                self.connected = True
                self._inbox.put_nowait(BACK)
            seed_hash = message.table.next_seed_hash
            if message.you.seat is not None and seed_hash != self._salted:
                self._salted = seed_hash
                await self.send(protocol.Salt(seed_hash, secrets.token_hex(16), id=self._salt_id))
        # The player did not send the salt, so its answer is not shown, even a refusal.
        if getattr(message, "id", None) != self._salt_id:
            self._inbox.put_nowait(message)

    def lost(self) -> None:
        if self.connected:
            self.connected = False
            self._inbox.put_nowait(LOST)

    def end(self, error: TableError) -> None:
        self._inbox.put_nowait(error)


@asynccontextmanager
async def connect(line: Line, token: str | None) -> AsyncIterator[Link]:
    """A link that already has its first situation."""
    link = Link(line, token)
    keeper = asyncio.create_task(line.keep(link))
    try:
        if not isinstance(await link.receive(), protocol.Snapshot):
            raise TableError("no-socket", "The server answers, but its socket would not open.")
        yield link
    finally:
        keeper.cancel()
        await asyncio.wait([keeper])
