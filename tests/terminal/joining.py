import aiohttp
import msgspec

from boomtable.terminal import link
from boomtable.terminal.http_api import Address
from boomtable.terminal.socket_line import SocketLine


async def open_table(origin, table):
    """A new table, with the host's token."""
    async with aiohttp.request(
        "POST", f"{origin}/api/tables", data=msgspec.json.encode(table)
    ) as reply:
        opened = await reply.json()
    return Address(origin, opened["code"], opened["host_token"])


def connect(address):
    return link.connect(SocketLine(address), address.token)
