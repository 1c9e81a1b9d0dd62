"""The routes whose body is a record: replay, review and retry."""

import asyncio
import gzip
import io
import re
from contextlib import suppress
from functools import partial
from typing import cast, get_args

from aiohttp import web

from boomtable.protocol import Speed
from boomtable.sentences import say
from boomtable.sentences.english import either
from boomtable.server.http.bodies import read_bytes, read_number, reply
from boomtable.server.http.context import GUARD, NODE
from boomtable.tables.encoding import encode
from boomtable.tables.refusal import RefusalError

routes = web.RouteTableDef()

LONGEST_REVIEW = 600  # seconds
CHUNK = 2**18
SPAN = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")


@routes.post("/api/replay")
async def replay(request: web.Request) -> web.StreamResponse:
    seat, spans = read_number(request, "seat"), _spans(request)
    with request.app[GUARD].review():
        packed = await request.app[NODE].service.replay(await _record(request), seat, spans)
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
async def review(request: web.Request) -> web.StreamResponse:
    seat = read_number(request, "seat")
    with request.app[GUARD].review():
        growing = request.app[NODE].service.review(await _record(request), seat)
        first = await anext(growing)
        if first.races:
            return reply(first)
        response = web.StreamResponse(headers={"X-Accel-Buffering": "no"})
        response.content_type = "application/x-ndjson"
        await response.prepare(request)
        # After these the reader has gone, or will see that the review stopped short.
        with suppress(ConnectionError, RefusalError, TimeoutError):
            async with asyncio.timeout(LONGEST_REVIEW):
                await response.write(encode(first) + b"\n")
                async for so_far in growing:
                    await response.write(encode(so_far) + b"\n")
        return response


@routes.post("/api/retry")
async def retry(request: web.Request) -> web.Response:
    guard, service = request.app[GUARD], request.app[NODE].service
    seat, event, speed = (
        read_number(request, "seat"),
        read_number(request, "event"),
        _speed(request),
    )
    charge = partial(guard.allow_retry, request)
    with guard.review():
        return reply(await service.retry(await _record(request), seat, event, speed, charge))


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


async def _record(request: web.Request) -> bytes:
    most = request.app[NODE].settings.max_record
    try:
        return await read_bytes(request.clone(client_max_size=most))
    except RefusalError as error:
        if error.code != "too-big":
            raise
        sentence = say("record-too-big-for-server", megabytes=f"{most / 2**20:.3g}")
        raise RefusalError("too-big", sentence, 413) from None
