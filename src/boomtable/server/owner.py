"""The link that lets a device in as a server's owner."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from boomtable.people import People
from boomtable.server.addresses import own_url, shared_urls
from boomtable.server.settings import Settings, default_db
from boomtable.server.store import open_store
from boomtable.tables.environment import Adviser, Environment, Metrics
from boomtable.tables.events import Events
from boomtable.tables.store import PASSING, StoreError
from boomtable.tables.tokens import CODE_LENGTH

if TYPE_CHECKING:
    from boomtable.server.node import Node

ADDRESS = f"server/address{PASSING}"
"""Where the server was last reached, for ``boomtable owner``, which is not given its flags."""
COUNT_FAMILIES = "SELECT count(*) FROM {prefix}entries WHERE number = 0 AND code LIKE :name"


async def owner_link(node: "Node", url: str) -> str:
    """A new one, for the server at this address."""
    await node.store.put(ADDRESS, url.encode())
    return await _link(node.service.people, url)


async def look_for_an_owner(tell: Callable[[str, int], None], node: "Node") -> None:
    """Runs beside a private server. If it has no owner, ``tell`` gets a link, and how many
    families are in the store already."""
    url = [*shared_urls(node.settings), own_url(node.settings)][0]
    with suppress(StoreError):  # the store logs it, and the server waits for it to recover
        await node.store.put(ADDRESS, url.encode())
        if await node.service.people.ownership.owner() is None:
            counted = await node.store.execute(COUNT_FAMILIES, name="family/" + "_" * CODE_LENGTH)
            tell(await _link(node.service.people, url), counted.rows[0][0])
    await asyncio.Future()


async def link_from_outside(settings: Settings) -> str:
    """From another process, whether or not the server is running."""
    store = await open_store(settings.db or default_db(), visiting=True)
    try:
        url = settings.public_url or [*await store.read(ADDRESS), own_url(settings)][0]
        clock, idle = asyncio.get_running_loop(), cast(Adviser, None)  # no bot plays here
        environment = Environment(clock, store, idle, Events(), settings, Metrics(), time.time)
        return await _link(People(store, environment), url)
    finally:
        await store.close()


async def _link(people: People, url: str) -> str:
    """What follows a ``#`` is never requested, so it stays out of every proxy's log."""
    return f"{url}/owner#key={await people.ownership.offer()}"
