"""Whole evenings, in which people join, sleep, change device, leave, lock and rematch at random."""

import json
import random
from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, field

import pytest

from boomtable.bots import advise
from boomtable.games.errors import BoomtableError
from boomtable.people.finished import from_table
from boomtable.protocol import Goodbye, Start
from boomtable.tables import tokens
from boomtable.tables.encoding import encode
from tests.people.home import Home, LastingMemory, Phone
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


@contextmanager
def or_refused(*codes):
    try:
        yield
    except BoomtableError as error:
        if error.code not in codes:
            raise


NO_PLACE = "place-taken", "no-such-family", "no-such-person"


@dataclass
class Relative:
    name: str
    member: str
    phones: list[Phone]
    spies: list[Phone] = field(default_factory=list)
    """Browsers in which they pass themselves off as someone else."""
    had_the_seat: set[Phone] = field(default_factory=set)
    """Their phones that have sat there since they were last told of another device."""
    untold: set[Phone] = field(default_factory=set)
    """Those of them that were away while another person looked at the hand."""


class FamilyEvening:
    """A family links, loses and wipes its phones, and pries into one another's seats."""

    def __init__(self, home, phones, seed):
        self.home, self.dice = home, random.Random(seed)
        self.people = [Relative(it.name, it.member, [it]) for it in phones]
        self.guests, self.removed, self.prying = {}, [], set()
        self.happened = Counter()

    async def table(self):
        async with (await self.home.live()).writer as table:
            return table

    def any_browser(self, person):
        return self.dice.choice(person.phones * 2 + person.spies)

    def rival_of(self, person):
        return self.dice.choice([it for it in self.people if it is not person])

    async def seat_of(self, person):
        return [it.member for it in (await self.table()).chairs].index(person.member)

    # What may happen.

    async def come(self, person):
        """As a page does, it tries the token that it has before it asks for one."""
        phone = self.any_browser(person)
        if not (phone.token and await self.connect(phone)):
            with or_refused(*NO_PLACE, "table-full", "seat-held", "held-a-seat"):
                phone.token = (await phone.sit())["token"]
                await self.connect(phone)

    async def connect(self, phone):
        await self.sleep_on(phone)
        self.note(phone, guest := await phone.connect())
        if guest.goodbye == Goodbye.LET_IN:
            guest = await phone.connect(take_back=True)
            self.happened["taken back"] += not guest.goodbye
        self.guests[phone] = guest
        return not guest.goodbye

    async def sleep(self, person):
        for phone in person.phones + person.spies:
            await self.sleep_on(phone)

    async def sleep_on(self, phone):
        if guest := self.guests.pop(phone, None):
            await guest.leave()

    async def link(self, person):
        with or_refused("no-such-person"):
            person.phones.append(await person.phones[0].linked())

    async def remove(self, person):
        if len(person.phones) > 1:
            lost = person.phones.pop(self.dice.randrange(len(person.phones)))
            await lost.ask("hold_seats", {"tokens": [lost.token or ""]}, code=self.home.code)
            await person.phones[0].remove(lost)
            assert lost not in self.guests or self.guests.pop(lost).goodbye
            self.removed.append(lost)
            self.happened["removed"] += 1

    async def wipe(self, person):
        await self.sleep(person)
        person.phones = [Phone(self.home, person.name)]
        await self.ask_back(person)

    async def ask_back(self, person):
        await self.claim(person.phones[0], person)

    async def pry(self, person):
        person.spies.append(spy := Phone(self.home, person.name))
        await self.claim(spy, self.rival_of(person))

    async def claim(self, phone, owner):
        with or_refused("too-many-claims", "held-a-seat", "already-a-member"):
            if self.dice.random() < 0.5 and not phone.token:
                await phone.claim_seat(await self.seat_of(owner))
            else:
                await phone.claim_place(owner.member)

    async def vouch(self, person):
        phone, yes = self.any_browser(person), self.dice.random() < 0.8
        guest = self.guests.get(phone)
        if guest and (claims := (guest.you["aside"] or {}).get("claims")):
            await guest.do("vouch", claim=claims[-1]["id"], yes=yes)
        with or_refused(*NO_PLACE):
            for claim in (await phone.page())["claims"][-1:]:
                await phone.at_home("answer_place", {"yes": yes}, claim=claim["id"])

    async def take_place_back(self, person):
        with or_refused(*NO_PLACE):
            await person.phones[0].at_home("take_place_back")

    async def play(self, _):
        for _ in range(15):
            table = await self.table()
            if not table.playing:
                await (await self.home.live()).command(table.owner_key, Start())
            elif mover := next((it for it in self.guests.values() if it.legal), None):
                state, seat = table.match.state, mover.you["seat"]
                await mover.send_move(
                    advise("easy", state.view(seat), state.legal(seat), 0).move.text
                )
            await self.check()
            if table.playing:  # or else the server may stop before the game is announced
                await self.home.clock.advance(4)

    async def upload(self, person):
        """A phone sends its own copy of the last game, which may get there first."""
        table = await self.table()
        if table.finishes and not table.playing:
            game = from_table(table.code, table.finishes[-1].result, table.finished)
            with or_refused(*NO_PLACE):
                asked = {"games": [json.loads(encode(game))]}
                assert await person.phones[0].at_home("keep_ours", asked) == {"damaged": []}

    async def restart(self, _):
        self.home.restart()
        self.guests.clear()

    # What must hold.

    def note(self, phone, guest):
        for person in self.people:
            if phone in person.phones and guest.goodbye in (Goodbye.LET_IN, Goodbye.TAKEN_BACK):
                person.untold.clear()
                person.had_the_seat.clear()

    async def check(self):
        table = await self.table()
        for phone, guest in list(self.guests.items()):
            if guest.goodbye:
                self.note(phone, guest)
                await self.sleep_on(phone)
        for phone, guest in self.guests.items():
            [owner] = [
                it for it in self.people if it.member == table.chairs[guest.you["seat"]].member
            ]
            if phone in owner.phones:
                assert phone not in owner.untold, "A hand was seen, and its owner was not told."
                owner.had_the_seat.add(phone)
            elif guest not in self.prying:
                self.prying.add(guest)
                self.happened["pried"] += 1
                owner.untold |= owner.had_the_seat
                told = [it.you["aside"]["let_in"] for it in self.guests.values()]
                assert told[0]
                assert told.count(told[0]) == len(told)

    async def check_the_end(self):
        for phone in self.removed:
            if phone.token:
                assert (await phone.connect(take_back=True)).goodbye
        await self.restart(None)
        await (judge := Phone(self.home, "Judge")).join()
        await self.home.clock.advance(10)
        page, finishes = await judge.page(), (await self.table()).finishes
        assert page["total"] == len(finishes)
        wins = Counter(it.name for each in finishes for it in each.result.players if it.won)
        assert +Counter({it["name"]: it["wins"] for it in page["standings"]}) == wins
        self.happened["finished"] += len(finishes)


async def test_a_familys_evening_tells_of_every_look_and_keeps_every_game_once(scale):
    happened = Counter()
    for seed in range(scale(6, 100)):
        home = Home(LastingMemory(), max_changes=10**6)
        phones = await home.family("Ann", "Ben", "Cy")
        for guest in await home.family_table(*phones):
            await guest.leave()
        evening = FamilyEvening(home, phones, seed)
        chances = {
            evening.come: 10,
            evening.sleep: 3,
            evening.link: 1.5,
            evening.remove: 1,
            evening.wipe: 0.3,
            evening.ask_back: 1,
            evening.pry: 1.5,
            evening.vouch: 6,
            evening.take_place_back: 1,
            evening.play: 3,
            evening.upload: 1,
            evening.restart: 0.5,
        }
        for happen in evening.dice.choices(list(chances), list(chances.values()), k=200):
            await happen(evening.dice.choice(evening.people))
            await evening.check()
        await evening.check_the_end()
        happened += evening.happened
        home.close()
    assert set(happened) == {"pried", "taken back", "removed", "finished"}, happened
