"""Links to a table, a family or a person, each with its QR code."""

import asyncio
from functools import lru_cache

from boomtable.protocol import Invite, Link
from boomtable.sentences import say
from boomtable.service.limits import Caller
from boomtable.tables.refusal import RefusalError
from boomtable.tables.running.live import LiveTable

QR_MARGIN = 4


async def invite(
    table: LiveTable, caller: Caller, token: str | None, private: bool = False
) -> Invite:
    """``private`` links move the seat of this token to another device."""
    path = f"/t/{(await table.describe()).code}"
    if private:
        if not await table.knows(token):
            raise RefusalError("not-seated", say("refusal-wrong-token"), 403)
        path += f"#seat={token}"  # a fragment is never requested, so it stays out of every log
    return await links_to(caller, path)


async def links_to(caller: Caller, path: str) -> Invite:
    urls, reachable = caller.ways_in()
    links = [await asyncio.to_thread(link, url + path) for url in urls]
    return Invite(links, local_only=not reachable)


@lru_cache(64)
def link(url: str) -> Link:
    import segno  # a page has no address to pass on, and does without it and threads

    rows = segno.make_qr(url, error="m").matrix
    path = "".join(
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(rows, QR_MARGIN)
        for x, dark in enumerate(row, QR_MARGIN)
        if dark
    )
    return Link(url, len(rows) + 2 * QR_MARGIN, path)
