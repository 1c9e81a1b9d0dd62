"""A page's worker as the carrier of the service's calls and lines, its own and its guests'."""

import asyncio
import gzip
import logging
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import partial

import msgspec

from boomtable import protocol
from boomtable.browser.guests import NOT_SAVED, PairedGuest, Pairing
from boomtable.browser.store import OTHER_TAB, BrowserStore, Database
from boomtable.browser.thinking import Slices
from boomtable.games.errors import BoomtableError, said
from boomtable.record import Record
from boomtable.sentences import say
from boomtable.service import Service
from boomtable.service.calls import CALLS, Request
from boomtable.service.limits import Caller
from boomtable.service.line import TRY_LATER, Line, Wire, dial
from boomtable.service.replays import Packed
from boomtable.tables.encoding import encode
from boomtable.tables.people.presence import COME_BACK
from boomtable.tables.refusal import UNREADABLE, LaterLogError, RefusalError, unreadable
from boomtable.tables.settings import TableSettings
from boomtable.tables.store import StoreError, as_refusal
from boomtable.tables.timers import Clock, spawn

logger = logging.getLogger(__name__)

Reply = Callable[[str, int], None]
"""Takes some JSON and a status: 0 while more may follow, 200 at the end, or else a refusal's HTTP
status or a line's close code, with a ``Problem``. With ``PING``, the text is for ``pong``."""

PING = 100
GONE = 410
"""Another tab serves the table now, so a guest must pair with that."""
DROPPED = 1006  # a WebSocket's close code
MOST_UNREAD = 1000
"""A guest's messages that may wait, as they do while a save hangs."""
DAMAGED = 422
"""The status at which the page offers to remove a table."""
KEPT_DAYS = 365
"""For a table with no game under way. The database never expires one that has."""
NO_LIMIT = 2**40
BY_NAME = {call.name: call for call in CALLS}


class Head(msgspec.Struct):
    """Of one of ``CALLS``, or of ``dial``, on which the page sends what it would on a socket."""

    name: str
    values: dict[str, str] = {}
    token: str | None = None
    guest: Pairing | None = None
    """With none, the device's owner is asking."""


@dataclass
class UnderWay:
    inbox: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)
    stream: asyncio.Task[None] | None = None
    """A stream saves nothing. Any other call ends between steps, so that no save is cut short."""
    line: Line | None = None


class Calls:
    def __init__(
        self,
        post: Callable[[int, str, int], None],
        database: Database,
        tempo: float,
        clock: Clock | None = None,
    ) -> None:
        self._post = post
        clock = clock or asyncio.get_event_loop()
        # The device's owner may fill it, and keep it busy, as they like.
        settings = TableSettings(
            tempo=tempo, expire_days=KEPT_DAYS, max_retry_bytes=NO_LIMIT, max_reviews=NO_LIMIT
        )
        self._store = BrowserStore(database)
        self._slices = Slices(clock)
        self._service = Service(clock, self._store, self._slices, settings)
        self._under_way: dict[int, UnderWay] = {}
        self._guests: dict[Pairing, PairedGuest] = {}
        self._hidden = False

    def start(self, number: int, text: str, body: memoryview) -> None:
        self._slices.give_way()
        try:
            head = msgspec.json.decode(text, type=Head)
        except UNREADABLE as error:
            refusal = RefusalError("bad-request", unreadable("request", error), 400)
            _refuse(partial(self._post, number), refusal)
            return
        call = self._under_way[number] = UnderWay()
        task = spawn(self._answer(number, head, bytes(body), call))
        if head.name in BY_NAME and BY_NAME[head.name].streams:
            call.stream = task

    def send(self, number: int, text: str) -> None:
        self._slices.give_way()
        if not (call := self._under_way.get(number)):
            return
        if call.line and call.inbox.qsize() >= MOST_UNREAD:
            call.line.dismiss(protocol.Goodbye.TOO_MANY, say("refusal-too-many-messages"))
        else:
            call.inbox.put_nowait(text)

    def pong(self, number: int, payload: str) -> None:
        """It does not queue behind a move that is being saved, which would lengthen the trip."""
        if (call := self._under_way.get(number)) and call.line:
            call.line.hear_pong(payload.encode("latin-1", "replace"))

    def stop(self, number: int) -> None:
        if call := self._under_way.pop(number, None):
            call.inbox.put_nowait(None)
            if call.stream:
                call.stream.cancel()

    def hide(self, hidden: bool) -> None:
        """The page has been hidden, or is back."""
        self._hidden = hidden
        for live in self._service.registry.tables.values():
            spawn(live.hide_host(hidden))

    async def _answer(self, number: int, head: Head, body: bytes, call: UnderWay) -> None:
        reply: Reply = partial(self._post, number)
        guest = self._guest(head.guest) if head.guest else None
        caller = Caller(guest.address if guest else "", head.token)

        async def read_body() -> bytes:
            return body

        try:
            async with guest.admit(head.name, head.values, body) if guest else nullcontext():
                if head.name == "dial":
                    await self._keep_line(head.values["code"], caller, guest, call, reply)
                else:
                    request = Request(caller, head.values, read_body)
                    async for each in BY_NAME[head.name].replies(self._service, request):
                        reply(_as_json(each), 0)
            reply("", 200)
        except Exception as error:
            refusal = _in_the_page(error, opening=head.name in ("dial", "describe"))
            if guest and refusal.code == "not-saved":
                refusal = RefusalError(refusal.code, NOT_SAVED, 503)
            _refuse(reply, refusal)
        finally:
            self._under_way.pop(number, None)

    def _guest(self, pairing: Pairing) -> PairedGuest:
        if pairing not in self._guests:
            self._guests[pairing] = PairedGuest(self._service, pairing)
        return self._guests[pairing]

    async def _keep_line(
        self, code: str, caller: Caller, guest: PairedGuest | None, call: UnderWay, reply: Reply
    ) -> None:
        def hang_up(why: int, sentence: str) -> None:
            # A table says this when it has lost its store, or another node has taken it over.
            # Coming straight back from the second would have two tabs take it from each other.
            if why in (COME_BACK, TRY_LATER) and (trouble := self._store.trouble):
                why, sentence = (TRY_LATER, NOT_SAVED) if guest else (trouble.status, said(trouble))
            elif why == COME_BACK:
                why, sentence = GONE if guest else protocol.Goodbye.REPLACED, OTHER_TAB
            _refuse(reply, RefusalError("goodbye", sentence, int(why)))
            call.inbox.put_nowait(None)

        def ping(payload: bytes) -> None:
            reply(payload.decode("latin-1"), PING)

        live = await self._service.table(code)  # a line would not say that its log cannot be read
        live.presence.gathering.hide(self._hidden, self._service.clock.time())
        wire = Wire(lambda data: reply(data.decode(), 0), hang_up)
        if guest:
            wire = replace(wire, ping=ping, cut=partial(hang_up, DROPPED, "No ping was answered."))
        elif (await live.describe()).nearby:
            # The host's line cannot fail, but its way through a busy page is part of a race too.
            wire = replace(wire, ping=ping)
        new_line = guest.line if guest else Line
        async with dial(self._service, code, caller, wire, new_line) as call.line:
            while (text := await call.inbox.get()) is not None:
                await call.line.hear(text)


def _as_json(reply: object) -> str:
    if isinstance(reply, Record):
        return reply.dumps()
    return (gzip.decompress(reply.gzipped) if isinstance(reply, Packed) else encode(reply)).decode()


def _refuse(reply: Reply, refusal: RefusalError) -> None:
    reply(encode(protocol.Problem(said(refusal), refusal.code)).decode(), refusal.status)


def _in_the_page(error: Exception, opening: bool) -> RefusalError:
    """Where a server's words would not fit. ``opening`` is for a call that only reads a log."""
    if not isinstance(error, BoomtableError | StoreError):
        logger.error("A call failed.", exc_info=error)
        return RefusalError("fault", say("refusal-fault"), 500)
    refusal = as_refusal(error)
    if refusal.code == "no-such-table":
        return RefusalError(refusal.code, say("refusal-not-on-this-device"), 404)
    if isinstance(error, LaterLogError):
        return RefusalError(error.code, said(error), DAMAGED)
    # Reading the log met a fault, or a move that the rules refuse.
    if opening and (refusal.code == "table-stopped" or refusal.status == 400):
        return RefusalError("damaged", say("refusal-damaged-here"), DAMAGED)
    return refusal
