"""Whole evenings, in which people join, sleep, change device, leave, lock and rematch at random."""

import random
from collections import defaultdict
from dataclasses import dataclass, field

import pytest

from boomtable.bots import advise
from boomtable.games.errors import BoomtableError
from boomtable.tables import tokens
from tests.tables.stage import FakeGuest

QUICK_RULES = {"boom": {"target": 15}, "kaboom": {}, "countdown": {"rounds": 2}}


@dataclass
class Person:
    name: str
    devices: list[str]
    """The first is the one in their hand."""
    token: str | None = None
    guest: FakeGuest | None = None
    """While they are awake."""
    seen: dict = field(default_factory=lambda: defaultdict(set))
    """For each deal, the seats whose cards they have been shown."""


class Evening:
    def __init__(self, stage, seed):
        self.stage, self.dice = stage, random.Random(seed)
        names = ["Ann", "Ben", "Cy", "Dee", "Eli"]
        self.people = [Person(name, [tokens.new_token(), tokens.new_token()]) for name in names]
        self.results = {}

    @property
    def present(self):
        return [each for each in self.people if each.guest]

    async def table(self):
        async with (await self.stage.live()).writer as table:
            return table

    # What may happen.

    async def join(self, person):
        """Someone who is seated already has lost the reply, and taps again."""
        token = person.token or tokens.new_token()
        try:
            person.guest = await self.stage.sit(
                person.name, device=person.devices[0], token=token, bearer=person.token
            )
        except BoomtableError as error:
            if error.code not in ("table-locked", "table-full", "held-a-seat"):
                raise
        else:
            person.token = token

    async def sleep(self, person):
        if guest := person.guest:
            person.guest = None
            await guest.leave()

    async def wake(self, person):
        if person.token:
            person.guest = await self.stage.connect(person.token, device=person.devices[0])

    async def change_device(self, person):
        if person.token and (await self.table()).seat_of(tokens.key_of(person.token)) is not None:
            old, new = person.devices
            person.devices = [new, old]
            person.guest = await self.stage.connect(person.token, device=new, take=True)
            assert (await self.stage.connect(person.token, device=old)).goodbye
            assert not person.guest.goodbye

    async def command(self, person):
        seat, game = self.dice.randrange(5), self.dice.choice(list(QUICK_RULES))
        name, fields = self.dice.choice(
            [
                ("leave", {}),
                ("start", {"fill": "easy"}),
                ("setup", {"locked": self.dice.random() < 0.4}),
                ("setup", {"game": game, "rules": QUICK_RULES[game]}),
                ("remove", {"seat": seat}),
                ("set-seat", {"seat": seat, "kind": "human"}),
                ("set-seat", {"seat": seat, "kind": "human"}),
                ("drop-seat", {"seat": seat}),
                ("swap-seats", {"seat": seat, "other": 0}),
                ("hand-over", {"seat": seat}),
                ("take-over", {}),
                ("break", {"on": self.dice.random() < 0.3}),
            ]
        )
        if person.guest:
            await person.guest.do(name, **fields)

    async def play(self, _):
        for _ in range(12):
            if mover := next((each for each in self.present if each.guest.legal), None):
                await self.move(mover)
            await self.stage.clock.advance(1)
            await self.check()

    async def move(self, person):
        state, seat = (await self.table()).match.state, person.guest.you["seat"]
        move = advise("normal", state.view(seat), state.legal(seat), 0).move
        await person.guest.send_move(move.text)

    async def wait(self, _):
        await self.stage.clock.advance(self.dice.choice([5, 25, 70]))

    async def restart(self, _):
        self.stage.restart()
        for person in self.present:
            await self.wake(person)

    async def go_on(self, _=None):
        """One person, whatever the others are doing, can get the game to move."""
        if not self.present:
            return
        person = self.dice.choice(self.present)
        guest = person.guest
        began = guest.state["seq"]
        for _ in range(4):
            if guest.legal:
                await self.move(person)
            await guest.do("break", on=False)
            await guest.do("take-over")
            await guest.do("start", fill="easy")
            await guest.do("setup", turn_seconds=10)
            await self.stage.clock.advance(61, lambda: guest.state["seq"] > began)
            if guest.state["seq"] > began:
                await guest.do("setup", turn_seconds=0)
                return
        pytest.fail(f"{person.name} is stuck at {guest.state}")

    # What must hold.

    async def check(self):
        table = await self.table()
        for person in self.present:
            if person.guest.goodbye or person.guest.you["seat"] is None:
                await self.sleep(person)
        for person in self.people:
            assert sum(chair.name.startswith(person.name) for chair in table.chairs) <= 1
        for person in self.present:
            state = person.guest.state
            seat = state["view"].get("seat")
            if result := state["table"]["result"]:
                assert self.results.setdefault(result["number"], result) == result
            if table.playing:
                assert state["view"]["hand"] == table.match.state.hand(seat)
                assert state["table"]["seats"][seat]["name"] == person.name
                seen = person.seen[table.games, table.match.state.deals]
                seen.add(seat)
                assert len(seen) == 1
            elif seat is not None:
                assert result["players"][seat]["name"] == person.name
            else:
                assert not state["view"].get("hand")


async def test_an_evening_keeps_secrets_results_and_seats_and_never_gets_stuck(stage, scale):
    finished = 0
    for seed in range(scale(8, 300)):
        evening = Evening(stage, seed)
        await stage.table("countdown", "easy easy", {"rounds": 1}, start=False, grow=True)
        chances = {
            evening.join: 5,
            evening.sleep: 2,
            evening.wake: 3,
            evening.change_device: 1,
            evening.command: 10,
            evening.play: 6,
            evening.wait: 2,
            evening.restart: 0.3,
            evening.go_on: 1,
        }
        for happen in evening.dice.choices(list(chances), list(chances.values()), k=200):
            await happen(evening.dice.choice(evening.people))
            await evening.check()
        await evening.go_on()
        for person in evening.people:
            await evening.sleep(person)
        finished += len(evening.results)
    assert finished >= scale(8, 300)
