"""boardgame.io's lobby, and socket.io spoken directly over a WebSocket (engine.io 4)."""

import json
import random

import aiohttp
import msgspec

from bench.load.table import NAMES, LoadError, Seat, post

GAME = "follow"  # in peer/server.js
HAND = 5

GREETING, PING, PONG = b"0", b"2", "3"
CONNECT, EVENT = f"40/{GAME},", f"42/{GAME},"


class View(msgspec.Struct, gc=False):
    hand: list[int]


class Context(msgspec.Struct, gc=False, rename="camel"):
    current_player: str
    gameover: dict[str, int] | None = None


class PeerState(msgspec.Struct, gc=False, rename={"view": "G", "seq": "_stateID"}):
    view: View
    ctx: Context
    seq: int


class Sync(msgspec.Struct):
    state: PeerState


decode_update = msgspec.json.Decoder(tuple[str, str, PeerState, msgspec.Raw]).decode
decode_sync = msgspec.json.Decoder(tuple[str, str, Sync]).decode


class PeerClient:
    def __init__(self, http: aiohttp.ClientSession, url: str, wipe: bool) -> None:
        self._http = http
        self._url = url
        self._lobby = f"{url}/games/{GAME}"
        self._wipe = wipe

    async def open(self) -> list[Seat]:
        opened = await post(self._http, f"{self._lobby}/create", {"numPlayers": len(NAMES)})
        code = opened["matchID"]
        taken = [
            await post(self._http, f"{self._lobby}/{code}/join", {"playerName": name})
            for name in NAMES
        ]
        return [Seat(code, int(each["playerID"]), each["playerCredentials"]) for each in taken]

    async def connect(self, seat: Seat) -> None:
        await seat.wire.connect(self._url, "/socket.io/?EIO=4&transport=websocket")

    def hear(self, seat: Seat, message: bytes) -> None:
        event = message[len(EVENT) :]
        if event.startswith(b'["update"'):
            self._note(seat, decode_update(event)[2])
        elif event.startswith(b'["sync"'):
            self._note(seat, decode_sync(event)[2].state)
        elif message == PING:
            seat.wire.send(PONG)
        elif message.startswith(GREETING):
            seat.wire.send(CONNECT)
        elif message.startswith(CONNECT.encode()):
            seat.wire.send(EVENT + json.dumps(["sync", seat.code, str(seat.number), seat.token]))
        elif not event.startswith(b'["matchData"'):
            raise LoadError(f"Table {seat.code} was told {message.decode()}")

    def _note(self, seat: Seat, state: PeerState) -> None:
        # An illegal move brings the old state again. Other refusals are silent, and so stall.
        if state.seq <= seat.seq:
            raise LoadError(f"Table {seat.code} had a move refused.")
        seat.seq, seat.over, seat.legal = state.seq, state.ctx.gameover is not None, []
        if int(state.ctx.current_player) == seat.number and not seat.over:
            hand = state.view.hand
            seat.legal = [str(card) for card in hand] if len(hand) == HAND else ["draw"]

    def move(self, seat: Seat) -> str:
        choice = random.choice(seat.legal)
        move = '"type":"draw","args":[]' if choice == "draw" else f'"type":"play","args":[{choice}]'
        payload = f'{{{move},"playerID":"{seat.number}","credentials":"{seat.token}"}}'
        action = f'{{"type":"MAKE_MOVE","payload":{payload}}}'
        return f'{EVENT}["update",{action},{seat.seq},"{seat.code}","{seat.number}"]'

    async def leave(self, seats: list[Seat]) -> None:
        for seat in seats:
            seat.wire.close()
            await seat.wire.closed.wait()
        # The last to leave through the lobby wipes the match from the store.
        for seat in seats if self._wipe else []:
            who = {"playerID": str(seat.number), "credentials": seat.token}
            await post(self._http, f"{self._lobby}/{seat.code}/leave", who)
