"""Answering a page's calls, as the server's routes and sockets do."""

import asyncio
import gzip
import logging
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any

import msgspec

from boomtable import protocol
from boomtable.browser.store import OTHER_TAB, BrowserStore, Database
from boomtable.browser.thinking import SecondWorker
from boomtable.games.errors import BoomtableError, said
from boomtable.protocol import worker
from boomtable.protocol.returning import Tickets
from boomtable.sentences import say
from boomtable.service import LocalGuest, Service
from boomtable.service.service import TableService
from boomtable.tables.encoding import encode
from boomtable.tables.presence import COME_BACK
from boomtable.tables.refusal import RefusalError, unreadable
from boomtable.tables.settings import TableSettings
from boomtable.tables.store import MemoryStore, StoreError
from boomtable.tables.timers import Clock, spawn
from boomtable.tables.versions import LaterLogError

logger = logging.getLogger(__name__)

Reply = Callable[[str, str, int], None]
"""Takes the ``kind``, ``text`` and ``status`` of a ``WorkerReply``."""

UNREADABLE = 422
"""The status at which the page offers to remove a table."""
KEPT_DAYS = 365
"""For a table with no game under way. The database never expires one that has."""
NOT_HERE = say("refusal-not-on-this-device")


class Calls:
    def __init__(
        self,
        post: Callable[[int, str, str, int], None],
        database: Database,
        think: Callable[[str], Awaitable[str]],
        tempo: float,
        clock: Clock | None = None,
    ) -> None:
        self._post = post
        clock = clock or asyncio.get_event_loop()
        settings = TableSettings(tempo=tempo, expire_days=KEPT_DAYS)
        workers = SecondWorker(think, clock)
        self._store = BrowserStore(database)
        self._service = Service(clock, self._store, workers, settings)
        self._unsaved = Service(clock, MemoryStore(), workers, settings)
        self._unsaved_codes: set[str] = set()
        self._inboxes: dict[int, asyncio.Queue[str | None]] = {}
        """For each call that is under way, and has not been stopped."""

    def start(self, number: int, call: str, record: memoryview) -> None:
        self._inboxes[number] = asyncio.Queue()
        spawn(self._answer(number, call, bytes(record), self._inboxes[number]))

    def send(self, number: int, text: str) -> None:
        if inbox := self._inboxes.get(number):
            inbox.put_nowait(text)

    def stop(self, number: int) -> None:
        """It ends between steps, so that no save is cut short."""
        if inbox := self._inboxes.pop(number, None):
            inbox.put_nowait(None)

    async def _answer(
        self, number: int, text: str, record: bytes, inbox: asyncio.Queue[str | None]
    ) -> None:
        reply: Reply = partial(self._post, number)
        try:
            call = _decode(text)
            if isinstance(call, worker.DialCall):
                await self._keep_line(call.code, inbox, reply)
            elif isinstance(call, worker.ReviewCall):
                await _until_stopped(self._review(record, call.seat, reply), inbox)
            else:
                reply("data", (await self._ask(call, record)).decode(), 0)
            reply("end", "", 0)
        except Exception as error:
            refusal = _as_refusal(error)
            _refuse(reply, refusal)
        finally:
            self._inboxes.pop(number, None)

    async def _ask(self, call: worker.Call, record: bytes) -> bytes:
        service = self._service if getattr(call, "saved", True) else self._unsaved
        match call:
            case worker.ScoreCall():
                return encode(service.score(call.game, call.sheet))
            case worker.CheckCall():
                return encode(service.check_rules(call.game, call.asked))
            case worker.OpenCall():
                opened = await service.open_table(call.table)
                self._note(opened.code, call.saved)
                return encode(opened)
            case worker.GlanceCall():
                return encode(await self._keeper(call.ticket.code).glance(Tickets([call.ticket])))
            case worker.DailyCall():
                dealt = await service.open_daily(call.game, call.seat)
                self._note(dealt.code, call.saved)
                return encode(dealt)
            case worker.ExpertCall():
                return encode(await service.experts_deal(call.game, call.date))
            case worker.DescribeCall():
                return encode(await (await self._table(call.code)).describe())
            case worker.SitCall():
                return encode(await (await self._table(call.code)).sit(call.seat, call.host_token))
            case worker.RecordCall():
                return (await (await self._table(call.code)).record(call.game)).dumps().encode()
            case worker.ReplayCall():
                frames = [range(first, last + 1) for first, last in call.frames]
                return gzip.decompress(await service.replay(record, 0, frames))
            case worker.RetryCall():
                retried = await service.retry(record, call.seat, call.event, call.speed)
                self._note(retried.code, call.saved)
                return encode(retried)
        raise NotImplementedError(type(call))

    def _note(self, code: str, saved: bool) -> None:
        if not saved:
            self._unsaved_codes.add(code)

    def _keeper(self, code: str) -> Service:
        return self._unsaved if code in self._unsaved_codes else self._service

    async def _table(self, code: str) -> TableService:
        try:
            return await self._keeper(code).table(code)
        except LaterLogError as error:
            raise RefusalError(error.code, said(error), UNREADABLE) from None
        except BoomtableError as error:
            # Reading the log met a fault, or a move that the rules refuse.
            if error.code == "table-stopped" or not isinstance(error, RefusalError):
                raise RefusalError("damaged", say("refusal-damaged-here"), UNREADABLE) from None
            raise

    async def _review(self, record: bytes, seat: int, reply: Reply) -> None:
        async for so_far in self._service.review(record, seat):
            reply("data", encode(so_far).decode(), 0)

    async def _keep_line(self, code: str, inbox: asyncio.Queue[str | None], reply: Reply) -> None:
        def dismiss(why: int, sentence: str) -> None:
            # A table says this when it has lost its store, or another node has taken it over.
            # Coming straight back from the second would have two tabs take it from each other.
            if why == COME_BACK and (trouble := self._store.trouble):
                why, sentence = trouble.status, said(trouble)
            elif why == COME_BACK:
                why, sentence = protocol.Goodbye.REPLACED, OTHER_TAB
            _refuse(reply, RefusalError("goodbye", sentence, int(why)))
            inbox.put_nowait(None)

        if (hello := await inbox.get()) is None:
            return
        guest = LocalGuest(lambda data: reply("data", data.decode(), 0), dismiss)
        table = await self._table(code)
        session = await table.join(guest, msgspec.json.decode(hello, type=protocol.Hello))
        try:
            while (text := await inbox.get()) is not None:
                await session.receive(text)
        finally:
            await session.close()


async def _until_stopped(work: Coroutine[Any, Any, None], inbox: asyncio.Queue[str | None]) -> None:
    """Only for work that saves nothing, since it is cancelled wherever it has got to."""
    working, stopped = asyncio.create_task(work), asyncio.create_task(inbox.get())
    await asyncio.wait([working, stopped], return_when=asyncio.FIRST_COMPLETED)
    stopped.cancel()
    if not working.cancel():
        working.result()


def _refuse(reply: Reply, refusal: RefusalError) -> None:
    reply("refused", encode(protocol.Problem(said(refusal), refusal.code)).decode(), refusal.status)


def _decode(text: str) -> worker.Call:
    try:
        call: worker.Call = msgspec.json.decode(text, type=worker.WorkerCall)
    except msgspec.MsgspecError as error:
        raise RefusalError("bad-request", unreadable("request", error), 400) from None
    return call


def _as_refusal(error: Exception) -> RefusalError:
    if isinstance(error, StoreError):
        return error.refusal()
    if isinstance(error, RefusalError):
        return RefusalError(error.code, NOT_HERE, 404) if error.code == "no-such-table" else error
    if isinstance(error, BoomtableError):
        return RefusalError(error.code, said(error), 400)
    logger.error("A call failed.", exc_info=error)
    return RefusalError("fault", say("refusal-fault"), 500)
