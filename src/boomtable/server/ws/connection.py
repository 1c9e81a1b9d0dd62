"""One WebSocket, as the carrier of a guest's line."""

import asyncio
from contextlib import closing

from aiohttp import WSMsgType, web

from boomtable.protocol import Farewell
from boomtable.server.node import Node
from boomtable.server.ws.outbox import Flusher, Outbox
from boomtable.service.limits import Caller
from boomtable.service.line import Line, Wire, dial
from boomtable.tables.encoding import encode
from boomtable.tables.timers import spawn

TEXT, PING, PONG = WSMsgType.TEXT, WSMsgType.PING, WSMsgType.PONG
ENDINGS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)


async def serve_socket(
    request: web.Request, node: Node, flusher: Flusher, caller: Caller
) -> web.WebSocketResponse:
    outbox = Outbox(request.transport, flusher, node.settings.max_backlog)
    socket = web.WebSocketResponse(
        protocols=request.headers.getall("Sec-WebSocket-Protocol", []),  # a pass: see origins.py
        autoping=False,
        compress=False,
        max_msg_size=node.settings.max_message + 1,  # aiohttp refuses a message of this very size
        timeout=2,
    )

    async def close(why: int, sentence: str) -> None:
        outbox.put(encode(Farewell(sentence)))  # a close's reason has no room for its phrase
        outbox.close()
        await socket.close(code=why, message=sentence.encode()[:123], drain=False)

    async def listen(line: Line) -> None:
        while (kind := (frame := await socket.receive()).type) not in ENDINGS:
            if kind is TEXT:
                await line.hear(frame.data)
            elif kind is PONG:
                line.hear_pong(bytes(frame.data))  # compiled code takes no bytearray
            elif kind is WSMsgType.BINARY:
                await line.hear(None)
            elif kind is PING and line.allow():
                outbox.put(bytes(frame.data), PONG)

    wire = Wire(outbox.put, lambda *why: spawn(close(*why)), outbox.ping, outbox.cut)
    async with dial(node.service, request.match_info["code"], caller, wire) as line:
        with closing(outbox):
            await socket.prepare(request)
            # In a task of its own, or each message would wake a dozen of aiohttp's frames.
            await asyncio.create_task(listen(line))
    return socket
