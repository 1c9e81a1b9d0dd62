"""Rooms on a fake clock, with guests who keep what they are sent."""

import asyncio
import heapq
import itertools
import json
from collections import Counter
from dataclasses import dataclass, field

import msgspec

from boomtable import protocol
from boomtable.bots import advise
from boomtable.games.boom.house import DECK
from boomtable.games.errors import BoomtableError
from boomtable.server.settings import Settings
from boomtable.tables import timers, tokens
from boomtable.tables.registry import Registry

ids = itertools.count()
PHONE, TABLET = "p" * 32, "t" * 32


@dataclass(order=True)
class Timer:
    when: float
    order: int
    callback: object = field(compare=False)

    def cancel(self):
        self.callback = None


class FakeClock:
    def __init__(self):
        self.now = 0.0
        self.timers = []

    def time(self):
        return self.now

    def call_at(self, when, callback):
        heapq.heappush(self.timers, timer := Timer(when, next(ids), callback))
        return timer

    async def advance(self, seconds, until=lambda: False):
        """Let time pass, doing all that falls due, or stop early once ``until()``."""
        end = self.now + seconds
        while not until():
            while timers._running:
                await asyncio.gather(*timers._running)
                await asyncio.sleep(0)
            if until():
                return
            if not self.timers or self.timers[0].when > end:
                self.now = end
                return
            timer = heapq.heappop(self.timers)
            if timer.callback:
                self.now = max(self.now, timer.when)
                timer.callback()


class FakeGuest:
    def __init__(self, room, token):
        self.room, self.token = room, token
        self.key = token and tokens.key_of(token)
        self.told = 0
        self.round_trip = 0.0
        self.inbox = []
        self.goodbye = None

    def measure_trips(self, wanted):
        self.measured = wanted

    def send(self, message):
        self.inbox.append(json.loads(msgspec.json.encode(message)))

    def show(self, state):
        self.send(msgspec.json.decode(state, type=protocol.Snapshot))
        assert self.inbox[-1] == json.loads(state)

    def dismiss(self, why, sentence):
        self.goodbye = why

    @property
    def state(self):
        return next(each for each in reversed(self.inbox) if each["type"] == "state")

    @property
    def legal(self):
        return self.state["legal"]

    @property
    def table(self):
        return self.state["table"]

    @property
    def you(self):
        return self.state["you"]

    def answers(self, id):
        return [each for each in self.inbox if each.get("id") == id]

    async def send_move(self, move, seen=None, id=None):
        """Send a move, and return its id."""
        id = id or f"m{next(ids)}"
        seen = self.state["seq"] if seen is None else seen
        await self.room.move(self, protocol.MoveRequest(id, seen, move))
        return id

    async def move(self, move, seen=None, id=None):
        """Send a move, and return its answer."""
        return self.answers(await self.send_move(move, seen, id))[-1]

    async def do(self, command, **fields):
        """Give a command. Returns "done", or the code of the refusal."""
        asked = msgspec.convert({"type": command, **fields}, protocol.FromClient)
        try:
            if command == "hold":
                await self.room.hold(self, asked.on)
            else:
                await self.room.command(self.key, asked)
        except BoomtableError as error:
            return error.code
        return "done"

    async def leave(self):
        await self.room.exit(self)


class Stage:
    def __init__(self, store, **settings):
        self.clock = FakeClock()
        self.hall = Registry(store, Settings(**settings), self.clock)

    async def table(
        self, game, seats="human human", rules=None, start=True, device=None, **options
    ):
        """Open a table and seat Ann, the host, then Ben and so on. Returns them."""
        kinds = [kind if kind == "human" else f"bot:{kind}" for kind in seats.split()]
        opened = await self.hall.open_table(protocol.NewTable(game, kinds, rules, **options))
        self.code, self.host_token = opened.code, opened.host_token
        names = ["Ann", "Ben", "Cy", "Dee"][: kinds.count("human")]
        people = [await self.sit(name, host=name == "Ann", device=device) for name in names]
        if start:
            await (await self.room()).command(tokens.key_of(self.host_token), protocol.Start())
        return people

    async def room(self):
        return await self.hall.room(self.code)

    async def sit(self, name, host=False, device=None, token=None, bearer=None):
        token, bearer = token or tokens.new_token(), self.host_token if host else bearer
        asked = protocol.NewSeat(name, device=device)
        await (await self.room()).sit(asked, tokens.key_of(token), bearer and tokens.key_of(bearer))
        return await self.connect(token, device=device)

    async def connect(self, token=None, **hello):
        guest = FakeGuest(await self.room(), token)
        await guest.room.enter(guest, protocol.Hello(token, **hello))
        return guest

    def restart(self):
        """Lose all that is in memory."""
        self.hall.close()
        self.hall = Registry(self.hall.store, self.hall.settings, self.clock)

    async def play_out(self, *people):
        """Play to the end of the game."""
        while True:
            await self.clock.advance(
                3600, lambda: people[0].state["over"] or any(each.legal for each in people)
            )
            if people[0].state["over"]:
                return
            await self.play_one(next(each for each in people if each.legal))

    async def play_one(self, person):
        """Make the move that a normal bot would."""
        async with person.room as table:
            state, seat = table.match.state, table.seat_of(person.key)
            advice = advise("normal", state.view(seat), state.legal(seat), 0)
        answer = await person.move(str(advice.move))
        assert answer["type"] == "accepted", answer


def boom_deck(*hands, opening="3"):
    """A first shuffle of Boom that deals these hands, with 2s on top of the reserves."""
    top = [card for cards in zip(*map(str.split, hands), strict=True) for card in cards]
    top += [opening] + ["2"] * (2 * len(hands))
    return top + sorted((Counter(DECK) - Counter(top)).elements())
