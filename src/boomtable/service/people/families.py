"""Founding a family, running it, and deleting it."""

from msgspec.structs import replace

from boomtable.games import find_box
from boomtable.games.box import FEWEST_PLAYERS
from boomtable.people.families import Family
from boomtable.people.journal import Entry
from boomtable.people.roster import Member, Roster, Settled, Unlisted
from boomtable.protocol import Invite
from boomtable.protocol.families import (
    Asking,
    FamilyChanges,
    FamilyFounded,
    FamilyPage,
    NewFamily,
)
from boomtable.service.invitations import links_to
from boomtable.service.limits import Caller
from boomtable.service.people import family_tables, members
from boomtable.service.people.page import page_for
from boomtable.service.people.visits import Visit, arrive, visit
from boomtable.service.service import Service
from boomtable.tables.decisions.words import read_call_link
from boomtable.tables.log.names import read_name
from boomtable.tables.tokens import new_token


async def found_family(
    service: Service, caller: Caller, token: str | None, asked: NewFamily
) -> FamilyFounded:
    longest, token = service.settings.max_name, token or new_token()
    settled = Settled(read_name(asked.name, longest), new_token())
    founder = members.newcomer(Roster(), asked.member, asked.avatar, longest)
    service.limits.allow_new_people(caller)
    device = await arrive(service, caller, token)
    await members.make_room(service.people, device)
    cover = await service.people.families.found(
        settled, replace(founder, keeper=True, person=device.person.id)
    )
    await members.enter(service.people, device, cover.code, founder)
    return FamilyFounded(cover.code, settled.invite, token)


async def family_invite(service: Service, caller: Caller, code: str) -> Invite:
    return await _invitation(await visit(service, code, caller), caller)


async def change_invite(service: Service, caller: Caller, code: str) -> Invite:
    home = await visit(service, code, caller)

    def decide(family: Family, you: Member) -> list[Entry]:
        home.check_keeper(you)
        return [family.roster.settled(invite=new_token())]

    await home.change(decide, parting=True)
    return await _invitation(home, caller)


async def change_family(
    service: Service, caller: Caller, code: str, asked: FamilyChanges
) -> FamilyPage:
    home = await visit(service, code, caller)
    name = None if asked.name is None else read_name(asked.name, service.settings.max_name)
    call, rules = read_call_link(asked.call), {}
    for game, given in (asked.rules or {}).items():
        box = find_box(game)
        rules[box.name] = box.rules.read(given, FEWEST_PLAYERS).changes()

    def decide(family: Family, _: Member) -> list[Entry]:
        was = family.roster.settled()
        now = replace(was, name=name or was.name, rules=was.rules | rules)
        now.call = was.call if asked.call is None else call
        return [] if now == was else [now]

    await home.change(decide)
    return await page_for(service, home)


async def delete_family(service: Service, caller: Caller, code: str) -> None:
    """Its tables go on as ordinary ones."""
    home = await visit(service, code, caller)
    await service.people.families.delete(
        home.cover.code, lambda it: home.check_keeper(it.roster.admit(home.device.person.ids))
    )


async def ask_to_table(
    service: Service, caller: Caller, code: str, at: str, asked: Asking
) -> FamilyPage:
    home = await visit(service, code, caller)
    await family_tables.ask(service, home, at, asked.members)
    return await page_for(service, home)


async def close_table(service: Service, caller: Caller, code: str, at: str) -> FamilyPage:
    """It only leaves the page, and comes back if another game is finished there."""
    home = await visit(service, code, caller)
    await home.change(lambda family, _: [Unlisted(at)] if at in family.roster.tables else [])
    return await page_for(service, home)


async def _invitation(home: Visit, caller: Caller) -> Invite:
    return await links_to(caller, f"/f/{home.cover.code}#invite={home.roster.invite}")
