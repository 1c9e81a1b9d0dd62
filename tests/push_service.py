"""A push service on loopback, which also holds its browsers' keys and so can read what it gets."""

import asyncio
import json
import secrets
from collections import defaultdict

import http_ece
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from boomtable.server.push.sealing import to_text


class PushService:
    def __init__(self):
        self.got = defaultdict(list)
        """By browser: the notifications that were accepted."""
        self.asked = []
        """The headers of every request."""
        self.answers = defaultdict(list)
        """By browser: statuses to give before accepting again. None is never to answer."""
        self._keys = defaultdict(
            lambda: (ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16))
        )
        self._changed = asyncio.Event()

    async def __aenter__(self):
        app = web.Application()
        app.router.add_route("*", "/{browser}", self._take)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.origin = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def subscription(self, browser):
        key, auth = self._keys[browser]
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": to_text(point), "auth": to_text(auth)}
        return {"endpoint": f"{self.origin}/{browser}", "expirationTime": None, "keys": keys}

    def bodies(self, browser):
        return [each["body"] for each in self.got[browser]]

    async def until(self, holds):
        async with asyncio.timeout(30):
            while not holds():
                await self._changed.wait()
                self._changed.clear()

    async def _take(self, request):
        browser, sealed = request.match_info["browser"], await request.read()
        self.asked.append(request.headers)
        self._changed.set()
        if self.answers[browser]:
            status = self.answers[browser].pop(0) or await asyncio.Future()
            wait = {"Retry-After": "600"} if status == 429 else {}
            return web.Response(status=status, headers={"Location": "/elsewhere", **wait})
        key, auth = self._keys[browser]
        plain = http_ece.decrypt(sealed, private_key=key, auth_secret=auth)
        self.got[browser].append(json.loads(plain))
        return web.Response(status=201)
