"""A player on a real socket, who knows only the protocol."""

import asyncio
import itertools
import json
import random

import aiohttp

ids = itertools.count()


class Player:
    def __init__(self, http, url, code, token=None):
        self.http, self.token = http, token
        self.address = f"{url}/api/tables/{code}/socket"
        self.state = None

    async def connect(self, **options):
        self.socket = await self.http.ws_connect(self.address, **options)
        await self.socket.send_json({"type": "hello", "token": self.token})
        if (await self.receive())["type"] == "farewell":
            await self.receive()
        return self

    async def receive(self):
        frame = await self.socket.receive(timeout=60)
        if frame.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionResetError(frame.data, frame.extra)
        message = json.loads(frame.data)
        if message["type"] == "state":
            self.state = message
        return message

    async def until(self, holds):
        """Read on until ``holds(state)``."""
        while not holds(self.state):
            await self.receive()
        return self.state

    async def ask(self, kind, **fields):
        """Send a move or a command, and return its answer."""
        message = {"type": kind, "id": f"m{next(ids)}", **fields}
        await self.socket.send_json(message)
        while (answer := await self.receive()).get("id") != message["id"]:
            pass
        return answer

    async def move(self, move, **fields):
        return await self.ask("move", **{"move": move, "seen": self.state["seq"], **fields})

    async def play_out(self, seed=0):
        """Make moves until the game is over."""
        rng = random.Random(seed)
        while not (await self.until(lambda state: state["legal"] or state["over"]))["over"]:
            seen = self.state["seq"]
            answer = await self.move(brisk(self.state["legal"], rng))
            assert answer["type"] == "accepted" or answer["code"] == "too-late", answer
            await self.until(lambda state, seen=seen: state["seq"] > seen)
        return self.state


def brisk(legal, rng):
    """A random move, but one that ends a round when it can, to keep games short."""
    return next((move for move in legal if move in ("boom", "countdown", "blastoff")), None) or (
        max(rng.choices(legal, k=2), key=len)
    )


async def seat_players(http, url, game, seats, rules=None, start=True):
    """Open a table, fill its human seats and start it. Returns its code and the players."""

    async def post(path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with http.post(f"{url}/api/tables{path}", json=body, headers=headers) as reply:
            assert reply.ok, await reply.text()
            return await reply.json()

    opened = await post("", {"game": game, "seats": seats, "rules": rules or {}})
    code, host = opened["code"], opened["host_token"]
    players = []
    for name in ["Ann", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"][: seats.count("human")]:
        seat = await post(f"/{code}/seats", {"name": name}, None if players else host)
        players.append(await Player(http, url, code, seat["token"]).connect())
    if start:
        await post(f"/{code}/start", token=host)
        for player in players:
            await player.until(lambda state: state["view"])
    return code, players


async def play_game(url, game, seats=("human", "human", "bot:easy"), rules=None):
    """Play one whole game, and return its record."""
    async with aiohttp.ClientSession() as http:
        code, players = await seat_players(http, url, game, list(seats), rules)
        await asyncio.gather(*(player.play_out(seed) for seed, player in enumerate(players)))
        async with http.get(f"{url}/api/tables/{code}/record") as reply:
            return await reply.json()
