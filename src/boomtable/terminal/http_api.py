"""Getting to a table over HTTP: its link, and a seat at it."""

import asyncio
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar
from urllib.parse import urlsplit

import aiohttp
import msgspec

from boomtable import protocol
from boomtable.games.errors import quote
from boomtable.terminal.link import TableError, harmless

T = TypeVar("T")

PATIENCE = aiohttp.ClientTimeout(total=15)
TRIES_TO_SIT, RETRY_SECONDS = 3, 0.5
UNANSWERED = ("no-server", "not-boomtable", "maybe-saved")  # the second may be a proxy's error page
# With no scheme, a link is a word of its own, less any opening quote or bracket.
URL = r"""(?i:https?)://[^\s<>()"]+|(?<![^\s<("'“‘«*])(?!\S*://)[\w\[][^\s<>()"]*"""


@dataclass(frozen=True)
class Address:
    origin: str
    """With the path that the server is under, if it has one."""
    code: str
    token: str | None = None

    @classmethod
    def read(cls, text: str) -> "Address":
        """From an invitation, or a private link with its ``#seat=``, and any words around it."""
        for url in sorted(re.findall(URL, text), key=lambda url: "://" not in url):
            with suppress(ValueError):
                parts = urlsplit(url if "://" in url else f"http://{url}")
                table = re.fullmatch(r"(.*)/tv?/([\w-]+)(?:[^/]*|/\W*)", parts.path, re.ASCII)
                on_the_web = parts.scheme in ("http", "https") and parts.hostname
                if table and on_the_web and parts.port != 0:
                    seat = re.match(r"seat=([\w-]+)", parts.fragment, re.ASCII)
                    origin = f"{parts.scheme}://{parts.netloc}{table[1]}"
                    return cls(origin, table[2], seat[1] if seat else None)
        raise TableError(
            "bad-link",
            f"{quote(text)} is not a table's link. One looks like http://192.168.1.20:8321/t/KMR4W7X.",
        )

    @property
    def api(self) -> str:
        return f"{self.origin}/api/tables/{self.code}"

    @property
    def link(self) -> str:
        return f"{self.origin}/t/{self.code}" + (f"#seat={self.token}" if self.token else "")


async def look(address: Address) -> protocol.TableInfo:
    return await _call(address.api, protocol.TableInfo)


async def sit(address: Address, name: str) -> Address:
    """Take the first free seat, as host if the address has the host's token."""
    # The token is ours, so that asking again after a lost reply gets the same seat.
    body = protocol.NewSeat(name, token=secrets.token_urlsafe(24))
    tries = 0
    while True:
        try:
            seat = await _call(f"{address.api}/seats", protocol.SeatTaken, body, address.token)
        except TableError as error:
            tries += 1
            if tries == TRIES_TO_SIT or error.code not in UNANSWERED:
                raise
            await asyncio.sleep(RETRY_SECONDS)
        else:
            return replace(address, token=seat.token)


async def _call(url: str, kind: type[T], body: object = None, token: str | None = None) -> T:
    method, data = ("GET", None) if body is None else ("POST", msgspec.json.encode(body))
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    server = urlsplit(url).netloc
    try:
        async with aiohttp.request(
            method, url, data=data, headers=headers, timeout=PATIENCE
        ) as reply:
            found = harmless(msgspec.json.decode(await reply.read()))
        if reply.ok:
            return msgspec.convert(found, kind)
        problem = msgspec.convert(found, protocol.Problem)
    except msgspec.DecodeError:
        raise TableError("not-boomtable", f"What answers at {server} is not Boomtable.") from None
    except (aiohttp.ClientError, TimeoutError, UnicodeError):
        sentence = f"No server answers at {server}. Is it running, and on this network?"
        raise TableError("no-server", sentence) from None
    raise TableError(problem.code, problem.error)
