"""The client's end of a WebSocket, cut down to what both servers send.

A move brings five messages. With aiohttp's client, which wakes a task for each, the generator
would run out of CPU before a fast server does.
"""

import asyncio
import base64
import random
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

# A frame's first byte. Neither server sends a message in parts.
TEXT, CLOSE, PING, PONG = 0x81, 0x88, 0x89, 0x8A
MASKED, TWO_BYTES, EIGHT_BYTES = 0x80, 126, 127
NORMAL = (1000).to_bytes(2)


class Wire(asyncio.Protocol):
    """Each text goes to ``hear``. Whatever that raises, or an unasked close, goes to ``fail``."""

    _transport: Any = None

    def __init__(self, hear: Callable[[bytes], None], fail: Callable[[Exception], None]) -> None:
        self.closed = asyncio.Event()
        self._hear = hear
        self._fail = fail
        self._upgraded = asyncio.Event()
        self._closing = False
        self._unread = b""

    async def connect(self, url: str, path: str) -> None:
        server, key = urlsplit(url), base64.b64encode(random.randbytes(16)).decode()
        loop = asyncio.get_running_loop()
        await loop.create_connection(lambda: self, server.hostname, server.port)
        self._transport.write(
            f"GET {path} HTTP/1.1\r\nHost: {server.netloc}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\n"
            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}\r\n\r\n".encode()
        )
        await self._upgraded.wait()

    def send(self, text: str) -> None:
        self._write(TEXT, text.encode())

    def close(self) -> None:
        self._closing = True
        self._write(CLOSE, NORMAL)

    def abort(self) -> None:
        self._closing = True
        if self._transport:
            self._transport.abort()

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        self.closed.set()
        if not self._closing:
            self._fail(error or ConnectionError("The server has dropped a socket."))

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        try:
            if not self._upgraded.is_set():
                data = self._read_upgrade(data)
            self._unread = self._read_frames(data) if self._upgraded.is_set() else data
        except Exception as error:
            self._fail(error)

    def _read_upgrade(self, data: bytes) -> bytes:
        head, whole, rest = data.partition(b"\r\n\r\n")
        if not whole:
            return data
        if not head.startswith(b"HTTP/1.1 101"):
            raise ConnectionError(f"The server has refused a socket: {data!r}")
        self._upgraded.set()
        return rest

    def _read_frames(self, data: bytes) -> bytes:
        """Act on the whole frames, and return what is left."""
        while len(data) >= 2:
            kind, size, start = data[0], data[1], 2
            if size >= TWO_BYTES:
                start = 10 if size == EIGHT_BYTES else 4
                size = int.from_bytes(data[2:start])
            if len(data) < start + size:
                break
            body, data = data[start : start + size], data[start + size :]
            if kind == TEXT:
                self._hear(body)
            elif kind == PING:
                self._write(PONG, body)
            elif kind != CLOSE:
                raise ConnectionError(f"The server has sent a frame of kind {kind:#x}.")
            elif self._closing:
                self._transport.close()
            else:
                why = f"{int.from_bytes(body[:2])} {body[2:].decode()}"
                raise ConnectionError(f"The server has closed a socket: {why}")
        return data

    def _write(self, kind: int, body: bytes) -> None:
        if self._transport.is_closing():
            return  # connection_lost reports it
        size, mask = len(body), random.randbytes(4)
        short = size < TWO_BYTES
        length = bytes([MASKED | size]) if short else bytes([MASKED | TWO_BYTES]) + size.to_bytes(2)
        masked = int.from_bytes(body) ^ int.from_bytes((mask * (size // 4 + 1))[:size])
        self._transport.write(bytes([kind]) + length + mask + masked.to_bytes(size))
