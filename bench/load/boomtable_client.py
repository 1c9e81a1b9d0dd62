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
    def __init__(self, http: aiohttp.ClientSession, url: str, game: str) -> None:
        self._http = http
        self._url = url
        self._game = game
        self._style = GAMES[game]

    async def open(self) -> list[Seat]:
        asked = {"game": self._game, "seats": ["human"] * len(NAMES), "rules": self._style.rules}
        opened = await post(self._http, f"{self._url}/api/tables", asked)
        code, host = opened["code"], opened["host_token"]
        table = f"{self._url}/api/tables/{code}"
        taken = [
            await post(self._http, f"{table}/seats", {"name": name}, "" if number else host)
            for number, name in enumerate(NAMES)
        ]
        await post(self._http, f"{table}/start", token=host)
        return [Seat(code, each["seat"], each["token"]) for each in taken]

    async def connect(self, seat: Seat) -> None:
        await seat.wire.connect(self._url, f"/api/tables/{seat.code}/socket")
        seat.wire.send(f'{{"type":"hello","token":"{seat.token}"}}')

    def hear(self, seat: Seat, message: bytes) -> None:
        heard = decode(message)
        if heard.type == "state":
            seat.seq, seat.legal, seat.over = heard.seq, heard.legal, heard.over
        elif heard.type in ("refused", "notice"):
            raise LoadError(f"Table {seat.code} was told {message.decode()}")

    def move(self, seat: Seat) -> str:
        move = self._style.choose(seat.legal)
        return f'{{"type":"move","id":"m{seat.seq}","seen":{seat.seq},"move":"{move}"}}'

    async def leave(self, seats: list[Seat]) -> None:
        for seat in seats:
            seat.wire.close()
            await seat.wire.closed.wait()
