"""One guest's stay at a table: each message is decoded here, and gets exactly one answer."""

from collections.abc import Callable
from contextlib import suppress

import msgspec

from boomtable import protocol
from boomtable.games.errors import BoomtableError, said
from boomtable.sentences import say
from boomtable.tables.people.guest import Guest
from boomtable.tables.refusal import UNREADABLE, unreadable
from boomtable.tables.running.live import LiveTable
from boomtable.tables.timers import spawn

decode = msgspec.json.Decoder(protocol.FromClient).decode


class Envelope(msgspec.Struct):
    """Enough of a message to address a refusal."""

    id: str | int | float | None = None


class Session:
    def __init__(self, live: LiveTable, guest: Guest) -> None:
        self._live = live
        self._guest = guest

    @property
    def racing(self) -> bool:
        return self._live.publisher.racing

    async def receive(self, text: str, may_command: Callable[[], bool] = lambda: True) -> None:
        """``may_command`` lets the caller limit how often anything but a move is done."""
        if self._guest not in self._live.presence.guests:
            return
        try:
            message = decode(text)
        except UNREADABLE as error:
            self.refuse(text, "bad-message", unreadable("message", error))
            return
        if isinstance(message, protocol.MoveRequest):
            await self._live.moves.receive(self._guest, message)
        elif isinstance(message, protocol.Hello):
            self.refuse(text, "bad-message", "Say hello only once.")
        elif isinstance(message, protocol.Ping):
            self._guest.send(protocol.Pong())
        elif not may_command():
            self.refuse(text, "too-fast", say("refusal-too-many-changes"))
        elif isinstance(message, protocol.Hint):
            spawn(self._obey(message))  # the next messages must not wait for the search
        else:
            await self._obey(message)

    def refuse(self, text: str, code: str, sentence: str) -> None:
        envelope = Envelope()
        with suppress(*UNREADABLE):
            envelope = msgspec.json.decode(text, type=Envelope)
        self._guest.send(protocol.Refused(envelope.id, code, sentence))

    def send_round_trips(self) -> None:
        self._guest.send(self._live.publisher.snapshots.pings())

    async def close(self) -> None:
        await self._live.exit(self._guest)

    async def _obey(self, command: protocol.Command) -> None:
        guest = self._guest
        try:
            if isinstance(command, protocol.Hint):
                guest.send(await self._live.hint(guest.key, command))
            else:
                await self._live.command(guest.key, command)
                guest.send(protocol.Done(command.id))
        except BoomtableError as error:
            guest.send(protocol.Refused(command.id, error.code, said(error)))
