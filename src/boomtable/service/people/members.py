"""Joining a family, describing its members, and leaving it."""

import secrets

from msgspec.structs import replace

from boomtable.people import People
from boomtable.people.families import Family
from boomtable.people.journal import Entry
from boomtable.people.person import Described, Entered, Exited, Person
from boomtable.people.persons import Device
from boomtable.people.roster import Enrolled, Member, Parted, Roster, TookBack
from boomtable.protocol.families import (
    Face,
    FamilyDoor,
    FamilyPage,
    Invited,
    Joined,
    Joining,
    MemberChanges,
    NewMember,
)
from boomtable.sentences import say
from boomtable.service.limits import Caller
from boomtable.service.people.evictions import dispossess, unseat
from boomtable.service.people.page import page_for
from boomtable.service.people.visits import arrive, check_invite, invited, visit
from boomtable.service.service import Service
from boomtable.tables.log.chair import AVATARS
from boomtable.tables.log.names import distinct, read_name
from boomtable.tables.refusal import RefusalError
from boomtable.tables.tokens import new_token

MOST_MEMBERS = 100
MOST_EVER = 1000
"""With those who have gone."""
MOST_FAMILIES = 30
"""That one person is in."""


async def family_door(service: Service, caller: Caller, code: str, asked: Invited) -> FamilyDoor:
    roster = (await invited(service, code, caller, asked.invite)).roster
    return FamilyDoor(roster.name, [Face(it.id, it.name, it.avatar) for it in roster.present])


async def join_family(
    service: Service, caller: Caller, code: str, token: str | None, asked: Joining
) -> Joined:
    cover, token = await invited(service, code, caller, asked.invite), token or new_token()
    device = await service.people.persons.known(token)
    if device and (member := cover.roster.place_of(device.person.ids)):
        return Joined(token, member.id)
    longest = service.settings.max_name
    face = newcomer(cover.roster, asked.name, asked.avatar, longest)
    person = (device := await arrive(service, caller, token)).person
    await make_room(service.people, device)
    await enter(service.people, device, cover.code, face)

    def decide(family: Family) -> list[Entry]:
        roster = family.roster
        check_invite(roster, asked.invite)
        if roster.place_of(person.ids):
            return []
        keeper = not any(it.keeper for it in roster.present)  # everyone else has left
        enrolled = newcomer(roster, asked.name, asked.avatar, longest)
        return [replace(enrolled, keeper=keeper, person=person.id)]

    cover = await service.people.families.change(cover.code, decide)
    return Joined(token, cover.roster.admit(person.ids).id)


async def add_member(service: Service, caller: Caller, code: str, asked: NewMember) -> FamilyPage:
    home, longest = await visit(service, code, caller), service.settings.max_name
    await home.change(lambda it, _: [newcomer(it.roster, asked.name, asked.avatar, longest)])
    return await page_for(service, home)


async def change_member(
    service: Service, caller: Caller, code: str, member: str, asked: MemberChanges
) -> FamilyPage:
    home, longest = await visit(service, code, caller), service.settings.max_name

    def decide(family: Family, you: Member) -> list[Entry]:
        them = family.roster.member(member)
        if asked.keeper is not None or (them.holders and them is not you):
            home.check_keeper(you)
        others = [it for it in family.roster.present if it is not them]
        now = them.enrolled()
        if asked.name is not None:
            now.name = distinct(read_name(asked.name, longest), (it.name for it in others), longest)
        if asked.aliases is not None:
            now.aliases = [read_name(alias, longest) for alias in asked.aliases]
        if now.name != them.name and them.name not in now.aliases:  # their games stay theirs
            now.aliases = [*now.aliases[-19:], them.name]
        now.avatar = them.avatar if asked.avatar is None else asked.avatar
        now.keeper = them.keeper if asked.keeper is None else asked.keeper and bool(them.holders)
        if them.keeper and not now.keeper and not any(it.keeper for it in others):
            raise RefusalError("last-keeper", say("refusal-last-keeper"))
        return [] if now == them.enrolled() else [now]

    await home.change(decide)
    return await page_for(service, home)


async def remove_member(service: Service, caller: Caller, code: str, member: str) -> None:
    """As with a device, their seats go both before and after."""
    home = await visit(service, code, caller)

    def parting(roster: Roster, you: Member) -> list[Entry]:
        them = roster.member(member)
        if them is not you:
            home.check_keeper(you)
            new_invite = [roster.settled(invite=new_token())] if them.holders else []
            return [Parted(member, removed=True), *new_invite]  # or they would walk back in
        if you.keeper and not you.keeps(home.people.calendar()) and len(you.holders) > 1:
            # Until they are trusted, they cannot make a keeper of a friend by leaving.
            return [TookBack(member, len(you.holders) - 2)]
        heirs = [it for it in roster.present if it.holders and it is not you]
        if heirs and not any(it.keeper for it in heirs):
            return [Parted(member), replace(heirs[0].enrolled(), keeper=True)]
        return [Parted(member)]

    them = home.roster.member(member)

    async def evict() -> None:
        if hands_back:
            await dispossess(service, home.cover.code, member, them.holders[-1:])
        else:
            await unseat(service, home.cover.code, them, home.roster)

    hands_back = isinstance(parting(home.roster, home.member)[0], TookBack)
    await evict()
    await home.change(lambda family, you: parting(family.roster, you), parting=True)
    await evict()


def newcomer(roster: Roster, typed: str, avatar: int | None, longest: int) -> Enrolled:
    present = roster.present
    name = distinct(read_name(typed, longest), (it.name for it in present), longest)
    if len(present) >= MOST_MEMBERS or len(roster.members) >= MOST_EVER:
        raise RefusalError("family-full", say("refusal-family-full"))
    unused = min(set(range(AVATARS)) - {it.avatar for it in present}, default=0)
    return Enrolled(secrets.token_hex(6), name, unused if avatar is None else avatar)


async def make_room(people: People, device: Device) -> None:
    """For one more family, by forgetting those where the person has no place."""
    person = device.person
    if len(person.families) < MOST_FAMILIES:
        return
    gone = set(person.families)
    for code in gone.copy():
        cover = await people.families.cover(code)
        if cover and cover.roster.concerns(person.ids):
            gone.remove(code)
    person = await people.persons.change(
        device, lambda it: [Exited(code) for code in it.families if code in gone]
    )
    if len(person.families) >= MOST_FAMILIES:
        raise RefusalError("too-many-families", say("refusal-too-many-families"))


async def enter(people: People, device: Device, code: str, face: Enrolled | Member) -> None:
    """Note a family in a person's log. Someone with no name yet takes the one they have there."""

    def decide(person: Person) -> list[Entry]:
        entered: list[Entry] = [] if code in person.families else [Entered(code)]
        named = Described(face.name, face.avatar, person.language)
        return entered if person.profile.name else [*entered, named]

    await people.persons.change(device, decide)
