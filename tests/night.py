"""People who play all three games, one after another, through whatever befalls the servers."""

import asyncio
import random
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import aiohttp
import msgspec

from boomtable import Record
from boomtable.games import find_box
from boomtable.record import Moved, advance, first_position
from tests.client import brisk, ids, seat_players

GAMES = {"boom": {"target": 150}, "kaboom": {}, "countdown": {"rounds": 3}}
REDIAL_SECONDS = 0.05


@dataclass
class Told:
    """What a table's people were told, by ``seq``."""

    moves: dict = field(default_factory=dict)
    views: list = field(default_factory=list)


class Night:
    def __init__(self, http, url, games=GAMES):
        self.http, self.url, self.games = http, url, games
        self.tables = {}
        self.in_play = set()
        self.refusals = Counter()
        self.resent = 0
        self.answered = asyncio.Event()
        self._setting_up = asyncio.Lock()
        self._over = False

    async def run(self, trouble):
        """Play until the trouble is over and the last games end. Then check every record."""
        async with asyncio.TaskGroup() as group:
            for game in self.games:
                group.create_task(self._host(game))
            await trouble
            self._over = True
        for code, told in self.tables.items():
            async with self.http.get(f"{self.url}/api/tables/{code}/record") as reply:
                check(Record.loads(await reply.read()), told)

    @asynccontextmanager
    async def amid_play(self, moves):
        """After so many more moves, and while nobody is half-way through opening a table."""
        enough = self._moves() + moves
        await self.until(lambda: self._moves() >= enough)
        async with self._setting_up:
            yield

    async def until(self, holds):
        while not holds():
            self.answered.clear()
            await self.answered.wait()

    def _moves(self):
        return sum(len(told.moves) for told in self.tables.values())

    async def _host(self, game):
        while not self._over:
            async with self._setting_up:
                seats = ["human", "human", "bot:normal"]
                code, players = await seat_players(self.http, self.url, game, seats, GAMES[game])
            told = self.tables[code] = Told()
            self.in_play.add(code)
            await asyncio.gather(*(self._play(player, told) for player in players))
            self.in_play.remove(code)
            for player in players:
                await player.socket.close()

    async def _play(self, player, told):
        """Anyone who is stranded hears nothing more, and times out."""
        seat, unanswered, last = player.state["you"]["seat"], None, None
        rng = random.Random(seat)
        while True:
            try:
                if player.socket.closed:
                    reached = max([player.state["seq"], *told.moves])
                    await player.connect()
                    assert player.state["seq"] >= reached
                    self.resent += unanswered is not None
                    if last:
                        assert await player.ask("move", **last[0]) == last[1]
                if unanswered is None:
                    state = await player.until(lambda state: state["legal"] or state["over"])
                    told.views.append((state["seq"], seat, state["view"]))
                    if state["over"]:
                        return
                    move = brisk(state["legal"], rng)
                    unanswered = {"id": f"k{next(ids)}", "seen": state["seq"], "move": move}
                answer = await player.ask("move", **unanswered)
                code = answer.get("code")
                if answer["type"] == "accepted":
                    assert answer["seq"] not in told.moves
                    told.moves[answer["seq"]] = seat, unanswered["move"]
                    last = unanswered, answer
                else:
                    assert code in ("too-late", "not-yet", "not-saved", "maybe-saved"), answer
                    self.refusals[code] += 1
                self.answered.set()
                if code in ("not-saved", "maybe-saved"):
                    # Only a move in doubt is sent again: any other must not be in the record.
                    unanswered = unanswered if code == "maybe-saved" else None
                    while (await player.receive())["type"] != "state":
                        pass
                else:
                    unanswered = None
                    while player.state["seq"] < answer.get("seq", 0):
                        await player.receive()
            except (ConnectionError, aiohttp.ClientError):
                await player.socket.close()
                await asyncio.sleep(REDIAL_SECONDS)


def check(record, told):
    """The game ended, it holds each accepted move once and no other, and all saw that one game."""
    record.verify()
    assert told.moves == {
        seq: (event.seat, event.move)
        for seq, event in enumerate(record.events, 1)
        if isinstance(event, Moved) and event.seat < 2
    }
    state, views = first_position(record), sorted(told.views, key=lambda seen: -seen[0])
    for seq, event in enumerate(record.events, 1):
        advance(state, find_box(record.game), event)
        while views and views[-1][0] == seq:
            _, seat, view = views.pop()
            assert view == msgspec.json.decode(msgspec.json.encode(state.view(seat)))
    assert state.over
    assert not views
