"""A server with people on a fake clock, and phones that make its calls as a page would."""

import json
from contextlib import contextmanager

import pytest

from boomtable.games.errors import BoomtableError
from boomtable.people import People
from boomtable.service.calls import Request, server_calls
from boomtable.service.limits import Caller
from boomtable.tables.encoding import encode
from boomtable.tables.store import MemoryStore
from boomtable.tables.tokens import new_token
from tests.tables.stage import NEW_YEAR, Stage

CALLS = {call.name: call for call in server_calls()}


class LastingMemory(MemoryStore):
    async def keep(self, name, first, bodies):
        await self.append(name, first, bodies)

    async def put(self, name, body):
        self._logs[name] = [body.decode()]

    async def read(self, name, first=0, most=1):
        return self._logs.get(name, [])[first : first + most]

    async def erase(self, name):
        self._logs = {k: it for k, it in self._logs.items() if not f"{k}/".startswith(f"{name}/")}


class NoPush:
    async def forget(self, code, key):
        """Nobody here has subscribed."""


class Home(Stage):
    def _serve(self):
        super()._serve()
        self.service.people = People(self.store, self.service.registry.environment)
        self.service.notifier = NoPush()

    async def ask(self, name, asked=None, token=None, **values):
        """The reply as JSON would give it, or a list of them if the call streams."""

        async def read_body():
            return json.dumps(asked or {}).encode()

        caller = Caller("here", token, lambda: (["https://cards.example"], True))
        request = Request(caller, {name: str(it) for name, it in values.items()}, read_body)
        replies = CALLS[name].replies(self.service, request)
        found = [json.loads(encode(each)) async for each in replies]
        return found if CALLS[name].streams else found[0]

    async def family(self, *names):
        """Found one, and return its members' phones. The first is its keeper's."""
        phones = [Phone(self, name) for name in names]
        founded = await phones[0].ask("found_family", {"name": "Home", "member": names[0]})
        self.family_code, self.invite = founded["code"], founded["invite"]
        for phone in phones:
            await phone.join()
        return phones

    async def family_table(self, *phones, start=True, **options):
        """A one-round game of Countdown. Returns its players."""
        seats = ["human"] * len(phones) + ["bot:easy"] * (len(phones) == 1)
        asked = {"game": "countdown", "seats": seats, "rules": {"rounds": 1}, **options}
        opened = await phones[0].ask("open_table", {"family": self.family_code, **asked})
        self.code, self.host_token = opened["code"], opened["host_token"]
        guests = [await phone.play() for phone in phones]
        if start:
            assert await guests[0].do("start") == "done"
        return guests


class Phone:
    def __init__(self, home, name=""):
        self.home, self.name = home, name
        self.secret, self.browser = new_token(), new_token()
        self.member = self.token = None

    async def ask(self, name, asked=None, **values):
        return await self.home.ask(name, asked, self.secret, **values)

    async def at_home(self, name, asked=None, **values):
        return await self.ask(name, asked, code=self.home.family_code, **values)

    async def page(self, **values):
        return await self.at_home("family", **values)

    async def join(self):
        asked = {"invite": self.home.invite, "name": self.name}
        self.member = (await self.at_home("join_family", asked))["member"]

    async def linked(self):
        """Another phone of the same person's."""
        other, link = Phone(self.home, self.name), await self.ask("offer_link")
        await other.ask("use_link", {"code": link["code"]})
        other.member = self.member
        return other

    async def remove(self, other):
        [id] = [it["id"] for it in (await other.ask("me"))["devices"] if it["current"]]
        return await self.ask("remove_device", device=id)

    async def claim_place(self, member):
        self.member = member
        return await self.at_home("claim_place", {"invite": self.home.invite, "member": member})

    async def vouch(self, yes=True):
        [claim] = (await self.page())["claims"]
        return await self.at_home("answer_place", {"yes": yes}, claim=claim["id"])

    async def sit(self, **more):
        asked = {"name": self.name, "device": self.browser, **more}
        return await self.ask("sit", asked, code=self.home.code)

    async def play(self, **hello):
        self.token = (await self.sit())["token"]
        return await self.connect(**hello)

    async def connect(self, **hello):
        return await self.home.connect(self.token, device=self.browser, **{"take": True, **hello})

    async def claim_seat(self, seat):
        self.token = new_token()
        asked = {"seat": seat, "token": self.token, "device": self.browser}
        return await self.home.ask("claim_seat", asked, code=self.home.code)

    async def claim_state(self):
        return (await self.home.ask("seat_claim", None, self.token, code=self.home.code))["state"]


@contextmanager
def refused(code):
    with pytest.raises(BoomtableError) as caught:
        yield
    assert caught.value.code == code


def pad_game(number, winner=0, names=("Ann", "Ben"), **changes):
    players = [
        {"name": name, "bot": None, "score": int(seat == winner), "won": seat == winner}
        for seat, name in enumerate(names)
    ]
    record = json.dumps({"game": "boom", "names": names, "entries": [f"b{winner}", number]})
    return {
        **{"id": f"pad-{number}", "revision": 0, "deletions": 0, "kind": "pad", "game": "boom"},
        **{"at": (NEW_YEAR + number) * 1000, "rules": {}, "players": players, "own": []},
        **{"code": None, "record": record, **changes},
    }
