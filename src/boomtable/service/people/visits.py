"""Knowing who is asking about a family, and telling a stranger nothing."""

import hmac
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from boomtable.people import People, refusals
from boomtable.people.families import Cover, Family
from boomtable.people.journal import Entry
from boomtable.people.persons import Device
from boomtable.people.roster import Member, Roster
from boomtable.service.limits import Caller, too_many_guesses
from boomtable.service.service import Service
from boomtable.tables.refusal import RefusalError
from boomtable.tables.tokens import key_of, read_code


@dataclass
class Visit:
    """A member's, to their family."""

    people: People
    device: Device
    cover: Cover

    @property
    def roster(self) -> Roster:
        return self.cover.roster

    @property
    def member(self) -> Member:
        return self.roster.admit(self.device.person.ids)

    def check_keeper(self, member: Member) -> None:
        if not member.keeps(self.people.calendar()):
            raise refusals.not_keeper()

    async def whole(self) -> Family:
        if (family := await self.people.families.whole(self.cover.code)) is None:
            raise refusals.no_such_family()
        return family

    async def change(
        self, decide: Callable[[Family, Member], Sequence[Entry]], parting: bool = False
    ) -> None:
        """Unless they have been removed meanwhile."""
        ids = self.device.person.ids
        self.cover = await self.people.families.change(
            self.cover.code, lambda family: decide(family, family.roster.admit(ids)), parting
        )


@contextmanager
def guessing(service: Service, caller: Caller) -> Iterator[None]:
    """Count a miss. A right secret is too long to be a guess, so it is never turned away."""
    try:
        yield
    except RefusalError as error:
        missed = error.code in ("no-such-family", "bad-link")
        if missed and not service.limits.may_guess(caller, missed=True):
            raise too_many_guesses() from None
        raise


async def knock(service: Service, code: str, caller: Caller) -> Visit:
    """By any person, so nothing of it may be told until they turn out to have a place."""
    device = await service.people.persons.known(caller.token)
    if device is None or (known := read_code(code) or "") not in device.person.families:
        raise refusals.no_such_family()
    if (cover := await service.people.families.cover(known)) is None:
        raise refusals.no_such_family()
    return Visit(service.people, device, cover)


async def visit(service: Service, code: str, caller: Caller) -> Visit:
    with guessing(service, caller):
        found = await knock(service, code, caller)
        found.roster.admit(found.device.person.ids)
        return found


async def invited(service: Service, code: str, caller: Caller, invite: str) -> Cover:
    with guessing(service, caller):
        known = read_code(code)
        if known is None or (cover := await service.people.families.cover(known)) is None:
            raise refusals.no_such_family()
        check_invite(cover.roster, invite)
        return cover


def check_invite(roster: Roster, invite: str) -> None:
    if not hmac.compare_digest(key_of(roster.invite), key_of(invite)):
        raise refusals.no_such_family()


async def arrive(service: Service, caller: Caller, token: str | None) -> Device:
    """The person behind a secret, who is made now if it is new here."""
    if device := await service.people.persons.known(token):
        return device
    service.limits.allow_new_people(caller)
    return await service.people.persons.create(token)
