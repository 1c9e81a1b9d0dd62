"""Run on a release's own source: how it answers a player at each table of a store.

python serve_as_released.py STORE CODE=TOKEN...
"""

import asyncio
import json
import sys

import aiohttp

from boomtable.server.process import serving
from boomtable.server.settings import Settings


async def visit(http, url, token):
    """The first state, or nothing if the table is refused."""
    try:
        async with http.ws_connect(f"{url}/socket") as socket:
            await socket.send_json({"type": "hello", "token": token})
            async for message in socket:
                if (state := message.json())["type"] == "state":
                    return state
    except aiohttp.WSServerHandshakeError:
        return None
    return None


async def main(store, *tickets):
    async with serving(Settings(db=store, port=0)) as node, aiohttp.ClientSession() as http:
        tables = f"http://127.0.0.1:{node.settings.port}/api/tables"
        pairs = [ticket.split("=") for ticket in tickets]
        states = [await visit(http, f"{tables}/{code}", token) for code, token in pairs]
    print(json.dumps(states))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
