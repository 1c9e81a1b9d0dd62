"""Replaying and reviewing records, and trying again from the middle of one.

Even handing over a long record's events is real work, so only the thinkers ever hold them.
"""

import asyncio
import gzip
import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar, cast, get_args
from weakref import WeakKeyDictionary

import msgspec
from aiohttp import web

from boomtable import review
from boomtable.games import find_box
from boomtable.games.errors import either
from boomtable.games.state import no_such_seat
from boomtable.protocol import Speed
from boomtable.protocol.review import Chance, RetryOpened, Review
from boomtable.record import Record, RecordError
from boomtable.tables import tokens
from boomtable.service import retries
from boomtable.server.http.allowance import Allowance
from boomtable.server.http.bodies import read_bytes, reply
from boomtable.server.http.guard import Guard
from boomtable.tables.refusal import RefusalError, too_many
from boomtable.service.replays import packed_replay
from boomtable.server.http.routes import GUARD, HALL, allow_new_table

T = TypeVar("T")
routes = web.RouteTableDef()

LONGEST_REVIEW = 600  # seconds
CHUNK = 2**18
SPAN = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")

_allowances: WeakKeyDictionary[Guard, Allowance] = WeakKeyDictionary()


@routes.post("/api/replay")
async def replay(request: web.Request) -> web.StreamResponse:
    with _one_of_few(request):
        packed = await _study(request, packed_replay, _spans(request))
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers = {"Content-Encoding": "gzip"}
        return web.Response(body=packed, content_type="application/json", headers=headers)
    response = web.StreamResponse(headers={"Content-Type": "application/json"})
    await response.prepare(request)
    with gzip.open(io.BytesIO(packed)) as plain, suppress(ConnectionError):
        while chunk := await asyncio.to_thread(plain.read, CHUNK):
            await response.write(chunk)
    return response


@routes.post("/api/review")
async def look_back(request: web.Request) -> web.StreamResponse:
    thinkers = request.app[HALL].thinkers
    with _one_of_few(request):
        decisions = await _study(request, _races_or_decisions)
        if isinstance(decisions, review.Races):
            return reply(Review(0, 0, [], [], decisions))
        response = web.StreamResponse(headers={"X-Accel-Buffering": "no"})
        response.content_type = "application/x-ndjson"
        await response.prepare(request)
        verdicts: list[review.Verdict] = []
        # One at a time, so that the bots' searches slip in between.
        try:
            async with asyncio.timeout(LONGEST_REVIEW):
                await response.write(_line(verdicts, len(decisions)))
                for decision in decisions:
                    verdicts.append(await thinkers.run(review.judge, decision))
                    await response.write(_line(verdicts, len(decisions)))
        except (ConnectionError, RefusalError, TimeoutError):
            pass  # the reader has gone, or will see that the review stopped short
        return response


@routes.post("/api/retry")
async def retry(request: web.Request) -> web.Response:
    hall, guard, token = request.app[HALL], request.app[GUARD], tokens.new_token()
    settings, address, speed = hall.settings, guard.address(request), _speed(request)
    allowance = _allowances.setdefault(guard, Allowance(settings.max_retry_bytes, hall.clock))
    with _one_of_few(request):
        past = await _study(request, retries.past_of, _number(request, "event"), settings.max_log)
    log = retries.log_of(past, tokens.key_of(token), speed, settings)
    allow_new_table(request)
    if not allowance.take(address, len(past.packed)):
        sentence = "Too many long games have been tried again from your network. Try later."
        raise too_many("too-many-tables", sentence)
    return reply(RetryOpened(await hall.open_log(log), token))


@contextmanager
def _one_of_few(request: web.Request) -> Iterator[None]:
    guard = request.app[GUARD]
    if guard.reviews >= request.app[HALL].settings.max_reviews:
        raise too_many("too-busy", "Too many games are being reviewed. Try again soon.")
    guard.reviews += 1
    try:
        yield
    finally:
        guard.reviews -= 1


def _number(request: web.Request, name: str) -> int:
    text = request.query.get(name, "0")
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise RefusalError("bad-request", f"The {name} must be a whole number.", 400)
    return int(text)


def _speed(request: web.Request) -> Speed:
    speed = request.query.get("speed", "normal")
    if speed not in get_args(Speed):
        raise RefusalError("bad-request", f"The speed must be {either(get_args(Speed))}.", 400)
    return cast(Speed, speed)


def _spans(request: web.Request) -> list[range] | None:
    if "frames" not in request.query:
        return None
    spans = []
    for text in request.query["frames"].split(","):
        if not (found := SPAN.fullmatch(text)):
            raise RefusalError("bad-request", "The frames must be written as in 0-99,250.", 400)
        spans.append(range(int(found[1]), int(found[2] or found[1]) + 1))
    return spans


async def _study(request: web.Request, work: Callable[..., T], *more: Any) -> T:
    """Have a thinker read the request's record, and call ``work(record, seat, *more)``."""
    hall, seat = request.app[HALL], _number(request, "seat")
    most = hall.settings.max_record
    try:
        text = await read_bytes(request.clone(client_max_size=most))
    except RefusalError as error:
        if error.code != "too-big":
            raise
        sentence = (
            "This is not a saved Boomtable game, or it is too long for this server. "
            f"The most is {most / 2**20:.3g} MB."
        )
        raise RefusalError("too-big", sentence, 413) from None
    try:
        return await hall.thinkers.run(_read_then, work, text, seat, *more)
    except RecordError as error:
        where = "" if error.event is None else f" The fault is in event {error.event}."
        raise RefusalError(error.code, error.sentence + where, 400) from None


def _read_then(work: Callable[..., T], text: bytes, seat: int, *more: Any) -> T:
    record = Record.loads(text)
    if seat >= len(record.players):
        raise no_such_seat(seat, len(record.players))
    return work(record, seat, *more)


def _races_or_decisions(record: Record, seat: int) -> review.Races | list[review.Decision]:
    if find_box(record.game).race:
        return review.races(record, seat)
    return review.decisions(record, seat)


def _line(verdicts: list[review.Verdict], total: int) -> bytes:
    chances = [Chance(each.event, round(each.chance, 3)) for each in verdicts]
    so_far = Review(len(verdicts), total, chances, review.mistakes(verdicts), None)
    return msgspec.json.encode(so_far) + b"\n"
