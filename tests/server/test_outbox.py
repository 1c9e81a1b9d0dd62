"""The frames that the server builds by hand, as aiohttp's client reads them."""

import pytest
from aiohttp import WSMsgType, web
from aiohttp.test_utils import TestServer as Site

from boomtable.server.ws.outbox import Flusher, Outbox

# Each side of where the length takes two bytes, and of where it takes eight.
SIZES = [0, 1, 125, 126, 127, 65_535, 65_536, 65_537]


@pytest.fixture
async def read_back(http):
    async def read(write):
        async def handle(request):
            socket = web.WebSocketResponse(compress=False)
            await socket.prepare(request)
            write(outbox := Outbox(request.transport, Flusher(), most_unread=2**20))
            outbox.close()
            await socket.close()
            return socket

        app = web.Application()
        app.router.add_get("/", handle)
        async with Site(app) as site, http.ws_connect(site.make_url("/"), autoping=False) as socket:
            return [(frame.type, frame.data) async for frame in socket]

    return read


async def test_frames_of_every_length_arrive_whole_and_in_order(read_back):
    def write(outbox):
        for size in SIZES:
            outbox.put(b"x" * size)
        outbox.ping(b"p" * 125)

    texts = [(WSMsgType.TEXT, "x" * size) for size in SIZES]
    assert await read_back(write) == [*texts, (WSMsgType.PING, b"p" * 125)]


async def test_a_length_counts_bytes_and_nothing_follows_the_close(read_back):
    def write(outbox):
        outbox.put(("é" * 63).encode())
        outbox.close()
        outbox.put(b"late")
        outbox.flush()

    assert await read_back(write) == [(WSMsgType.TEXT, "é" * 63)]
