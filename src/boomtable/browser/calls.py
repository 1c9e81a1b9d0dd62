"""A page's worker as the carrier of the service's calls and lines."""

import asyncio
import gzip
import logging
from collections.abc import Callable
from functools import partial

import msgspec

from boomtable import protocol
from boomtable.browser.store import OTHER_TAB, BrowserStore, Database
from boomtable.browser.thinking import SecondWorker, Think
from boomtable.games.errors import BoomtableError, said
from boomtable.record import Record
from boomtable.sentences import say
from boomtable.service import Service
from boomtable.service.calls import CALLS, Request
from boomtable.service.limits import Caller
from boomtable.service.line import TRY_LATER, Wire, dial
from boomtable.service.replays import Packed
from boomtable.tables.encoding import encode
from boomtable.tables.log.versions import LaterLogError
from boomtable.tables.people.presence import COME_BACK
from boomtable.tables.refusal import RefusalError
from boomtable.tables.settings import TableSettings
from boomtable.tables.store import StoreError, as_refusal
from boomtable.tables.timers import Clock, spawn

logger = logging.getLogger(__name__)

Reply = Callable[[str, int], None]
"""Takes some JSON and a status: 0 while more may follow, 200 at the end, or else a refusal's HTTP
status or a line's close code, with a ``Problem``."""
Inbox = asyncio.Queue[str | None]

UNREADABLE = 422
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


class Calls:
    def __init__(
        self,
        post: Callable[[int, str, int], None],
        database: Database,
        think: Think,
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
        self._service = Service(clock, self._store, SecondWorker(think, clock), settings)
        self._under_way: dict[int, tuple[Inbox, asyncio.Task[None] | None]] = {}

    def start(self, number: int, text: str, body: memoryview) -> None:
        head, inbox = msgspec.json.decode(text, type=Head), Inbox()
        task = spawn(self._answer(number, head, bytes(body), inbox))
        # A stream saves nothing. Any other call ends between steps, so that no save is cut short.
        streams = head.name != "dial" and BY_NAME[head.name].streams
        self._under_way[number] = inbox, task if streams else None

    def send(self, number: int, text: str) -> None:
        if number in self._under_way:
            self._under_way[number][0].put_nowait(text)

    def stop(self, number: int) -> None:
        if number in self._under_way:
            inbox, task = self._under_way.pop(number)
            inbox.put_nowait(None)
            if task:
                task.cancel()

    async def _answer(self, number: int, head: Head, body: bytes, inbox: Inbox) -> None:
        reply: Reply = partial(self._post, number)

        async def read_body() -> bytes:
            return body

        try:
            if head.name == "dial":
                await self._keep_line(head.values["code"], inbox, reply)
            else:
                request = Request(Caller(token=head.token), head.values, read_body)
                async for each in BY_NAME[head.name].replies(self._service, request):
                    reply(_as_json(each), 0)
            reply("", 200)
        except Exception as error:
            _refuse(reply, _in_the_page(error, opening=head.name in ("dial", "describe")))
        finally:
            self._under_way.pop(number, None)

    async def _keep_line(self, code: str, inbox: Inbox, reply: Reply) -> None:
        def hang_up(why: int, sentence: str) -> None:
            # A table says this when it has lost its store, or another node has taken it over.
            # Coming straight back from the second would have two tabs take it from each other.
            if why in (COME_BACK, TRY_LATER) and (trouble := self._store.trouble):
                why, sentence = trouble.status, said(trouble)
            elif why == COME_BACK:
                why, sentence = protocol.Goodbye.REPLACED, OTHER_TAB
            _refuse(reply, RefusalError("goodbye", sentence, int(why)))
            inbox.put_nowait(None)

        await self._service.table(code)  # a line would not say that its log cannot be read
        wire = Wire(lambda data: reply(data.decode(), 0), hang_up)
        async with dial(self._service, code, Caller(), wire) as line:
            while (text := await inbox.get()) is not None:
                await line.hear(text)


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
        return RefusalError(error.code, said(error), UNREADABLE)
    # Reading the log met a fault, or a move that the rules refuse.
    if opening and (refusal.code == "table-stopped" or refusal.status == 400):
        return RefusalError("damaged", say("refusal-damaged-here"), UNREADABLE)
    return refusal
