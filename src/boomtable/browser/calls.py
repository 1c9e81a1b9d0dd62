"""Answering a page's calls, as the server's routes and sockets do."""

import asyncio
import gzip
import logging
from collections.abc import Awaitable, Callable
from functools import partial

import msgspec

from boomtable import protocol
from boomtable.browser.store import BrowserStore, Database
from boomtable.browser.thinking import SecondWorker
from boomtable.games.errors import BoomtableError
from boomtable.protocol import worker
from boomtable.service import LocalGuest, Service
from boomtable.tables.encoding import encode
from boomtable.tables.refusal import RefusalError, unreadable
from boomtable.tables.settings import TableSettings
from boomtable.tables.store import StoreError
from boomtable.tables.timers import spawn

logger = logging.getLogger(__name__)

Reply = Callable[[str, str, int], None]
"""Takes the ``kind``, ``text`` and ``status`` of a ``WorkerReply``."""


class Calls:
    def __init__(
        self,
        post: Callable[[int, str, str, int], None],
        database: Database,
        think: Callable[[str], Awaitable[str]],
        tempo: float,
    ) -> None:
        self._post = post
        clock, settings = asyncio.get_event_loop(), TableSettings(tempo=tempo)
        self._service = Service(clock, BrowserStore(database), SecondWorker(think), settings)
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
                async for so_far in self._service.review(record, call.seat):
                    if number not in self._inboxes:
                        break
                    reply("data", encode(so_far).decode(), 0)
            else:
                reply("data", (await self._ask(call, record)).decode(), 0)
            reply("end", "", 0)
        except Exception as error:
            refusal = _as_refusal(error)
            reply("refused", refusal.sentence, refusal.status)
        finally:
            self._inboxes.pop(number, None)

    async def _ask(self, call: worker.Call, record: bytes) -> bytes:
        service = self._service
        match call:
            case worker.ScoreCall():
                return encode(service.score(call.game, call.sheet))
            case worker.OpenCall():
                return encode(await service.open_table(call.table))
            case worker.DescribeCall():
                return encode(await (await service.table(call.code)).describe())
            case worker.SitCall():
                return encode(
                    await (await service.table(call.code)).sit(call.seat, call.host_token)
                )
            case worker.RecordCall():
                return (await (await service.table(call.code)).record(call.game)).dumps().encode()
            case worker.ReplayCall():
                frames = [range(first, last + 1) for first, last in call.frames]
                return gzip.decompress(await service.replay(record, 0, frames))
            case worker.RetryCall():
                return encode(await service.retry(record, call.seat, call.event, call.speed))
        raise NotImplementedError(type(call))

    async def _keep_line(self, code: str, inbox: asyncio.Queue[str | None], reply: Reply) -> None:
        def dismiss(why: int, sentence: str) -> None:
            reply("refused", sentence, why)
            inbox.put_nowait(None)

        if (hello := await inbox.get()) is None:
            return
        guest = LocalGuest(lambda data: reply("data", data.decode(), 0), dismiss)
        table = await self._service.table(code)
        session = await table.join(guest, msgspec.json.decode(hello, type=protocol.Hello))
        try:
            while (text := await inbox.get()) is not None:
                await session.receive(text)
        finally:
            await session.close()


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
        return error
    if isinstance(error, BoomtableError):
        return RefusalError(error.code, error.sentence, 400)
    logger.error("A call failed.", exc_info=error)
    return RefusalError("fault", "Boomtable met a fault. Your games are kept. Try again.", 500)
