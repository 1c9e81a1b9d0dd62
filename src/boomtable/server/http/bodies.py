"""JSON in and out of HTTP requests."""

import asyncio
from typing import TypeVar

import msgspec
from aiohttp import web

from boomtable.sentences import say
from boomtable.tables.encoding import encode
from boomtable.tables.refusal import UNREADABLE, RefusalError, unreadable

T = TypeVar("T")
BODY_SECONDS = 10
SLOWEST_UPLOAD = 400_000  # bytes a second


def reply(body: object, status: int = 200) -> web.Response:
    return web.Response(body=encode(body), status=status, content_type="application/json")


def read_number(request: web.Request, name: str) -> int:
    """From the query. One that is left out is 0."""
    text = request.query.get(name, "0")
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise RefusalError("bad-request", f"The {name} must be a whole number.", 400)
    return int(text)


async def read_bytes(request: web.Request) -> bytes:
    size = min(request.content_length or 0, request.client_max_size)
    try:
        async with asyncio.timeout(BODY_SECONDS + size // SLOWEST_UPLOAD):
            return await request.read()
    except web.HTTPRequestEntityTooLarge:
        sentence = f"That is too big: the most is {request.client_max_size} bytes."
        raise RefusalError("too-big", sentence, 413) from None
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise RefusalError("bad-request", say("refusal-cut-short"), 400) from None


async def read_body(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await read_bytes(request), type=shape)
    except UNREADABLE as error:
        raise RefusalError("bad-request", unreadable("request", error), 400) from None
