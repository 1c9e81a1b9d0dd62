"""kill -9, again and again, amid play in all three games."""

import asyncio
import json
import random

import aiohttp

from boomtable import Record
from boomtable.record import Moved
from tests.client import brisk, ids, seat_players
from tests.serving import Server

GAMES = {"boom": {"target": 150}, "kaboom": {}, "countdown": {"rounds": 3}}


class Night:
    """Tables that keep starting new games until the killing stops."""

    def __init__(self, server, http):
        self.server, self.http = server, http
        self.up = asyncio.Event()
        self.moved = asyncio.Queue()
        self.setting_up = asyncio.Lock()
        self.killing = True
        self.resent = 0

    async def host(self, game):
        """Returns each table's code, with the moves that its people were told were accepted."""
        tables = []
        while self.killing:
            async with self.setting_up:
                seats = ["human", "human", "bot:normal"]
                code, players = await seat_players(
                    self.http, self.server.url, game, seats, GAMES[game]
                )
            accepted = {}
            await asyncio.gather(*(self.play(player, accepted) for player in players))
            tables.append((code, accepted))
        return tables

    async def play(self, player, accepted):
        seat, unanswered, last = player.state["you"]["seat"], None, None
        rng = random.Random(seat)
        while True:
            try:
                if player.socket.closed:
                    await self.up.wait()
                    reached = player.state["seq"]
                    await player.connect()
                    assert player.state["seq"] >= max([reached, *accepted])
                    self.resent += unanswered is not None
                    if last:
                        assert await player.ask("move", **last[0]) == last[1]
                if unanswered is None:
                    state = await player.until(lambda state: state["legal"] or state["over"])
                    if state["over"]:
                        return
                    move = brisk(state["legal"], rng)
                    unanswered = {"id": f"k{next(ids)}", "seen": state["seq"], "move": move}
                answer = await player.ask("move", **unanswered)
                sent, unanswered = unanswered, None
                if answer["type"] == "accepted":
                    assert answer["seq"] not in accepted
                    accepted[answer["seq"]], last = (seat, sent["move"]), (sent, answer)
                    self.moved.put_nowait(answer)
                else:
                    assert answer["code"] in ("too-late", "not-yet"), answer
                while player.state["seq"] < answer.get("seq", 0):
                    await player.receive()
            except (ConnectionError, aiohttp.ClientError):
                await player.socket.close()

    async def kill(self, times):
        rng = random.Random(1)
        for _ in range(times):
            self.moved = asyncio.Queue()
            for _ in range(rng.randint(1, 60)):
                await self.moved.get()
            async with self.setting_up:
                self.up.clear()
                self.server.kill()
                await asyncio.to_thread(self.server.start)
                self.up.set()
        self.killing = False


async def test_no_accepted_move_is_lost_or_doubled_and_every_game_finishes(tmp_path, http, scale):
    with Server(tmp_path / "tables.db", "--tempo", "1000", "--max-moves", "100000") as server:
        night = Night(server, http)
        *hosted, _ = await asyncio.gather(*map(night.host, GAMES), night.kill(scale(8, 50)))
        assert night.resent, "no kill caught a move in flight"
        for code, accepted in (table for tables in hosted for table in tables):
            record = Record.loads(json.dumps(server.call(f"/api/tables/{code}/record")))
            assert record.replay().over
            record.verify()
            assert accepted == {
                seq: (event.seat, event.move)
                for seq, event in enumerate(record.events, 1)
                if isinstance(event, Moved) and event.seat < 2
            }
