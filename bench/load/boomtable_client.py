"""Boomtable's protocol, as far as the load needs it."""

import random
from collections.abc import Callable
from typing import NamedTuple

import aiohttp
import msgspec

from bench.load.table import NAMES, LoadError, Seat, post


class Style(NamedTuple):
    rules: dict[str, int]
    choose: Callable[[list[str]], str]


def call_or_last(legal: list[str]) -> str:
    """The last move sheds the highest cards. Played at random, a round takes 300 moves."""
    return next((move for move in legal if move in ("countdown", "blastoff")), legal[-1])


# A game of Kaboom takes about 140 moves, and of Countdown about 175.
GAMES = {"kaboom": Style({}, random.choice), "countdown": Style({"rounds": 2}, call_or_last)}


class Heard(msgspec.Struct, gc=False):
    type: str
    seq: int = 0
    over: bool = False
    legal: list[str] = []


decode = msgspec.json.Decoder(Heard).decode


class BoomtableClient:
    def __init__(self, http: aiohttp.ClientSession, game: str) -> None:
        self._http = http
        self._game = game
        self._style = GAMES[game]

    async def open(self) -> list[Seat]:
        asked = {"game": self._game, "seats": ["human"] * len(NAMES), "rules": self._style.rules}
        opened = await post(self._http, "/api/tables", asked)
        code, host = opened["code"], opened["host_token"]
        path = f"/api/tables/{code}"
        taken = [
            await post(self._http, f"{path}/seats", {"name": name}, "" if number else host)
            for number, name in enumerate(NAMES)
        ]
        await post(self._http, f"{path}/start", token=host)
        seats = []
        for each in taken:
            socket = await self._http.ws_connect(f"{path}/socket")
            await socket.send_json({"type": "hello", "token": each["token"]})
            seats.append(Seat(socket, code, each["seat"], each["token"]))
        return seats

    async def read(self, seat: Seat) -> None:
        state = await self._next(seat, "state")
        seat.seq, seat.legal, seat.over = state.seq, state.legal, state.over

    def move(self, seat: Seat) -> str:
        move = self._style.choose(seat.legal)
        return f'{{"type":"move","id":"m{seat.seq}","seen":{seat.seq},"move":"{move}"}}'

    async def leave(self, seats: list[Seat]) -> None:
        for seat in seats:
            await seat.socket.send_json({"type": "leave", "id": "leave"})
            await self._next(seat, "done")
            await seat.socket.close()

    async def _next(self, seat: Seat, kind: str) -> Heard:
        while (message := decode(text := await seat.receive())).type != kind:
            if message.type in ("refused", "notice"):
                raise LoadError(f"Table {seat.code} was told {text}")
        return message
