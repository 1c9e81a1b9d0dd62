"""Getting one's place in a family back, from a browser that has lost it. It goes as for a seat."""

from boomtable.people.families import Family
from boomtable.people.journal import Entry
from boomtable.people.person import Person
from boomtable.people.roster import Claimed, Holder, Member, Refused, Roster, TookBack, Vouched
from boomtable.protocol import ClaimState
from boomtable.protocol.families import Answer, ClaimingPlace, FamilyPage, Invited
from boomtable.sentences import say
from boomtable.service.limits import Caller
from boomtable.service.people import members
from boomtable.service.people.evictions import dispossess
from boomtable.service.people.family_tables import open_tables
from boomtable.service.people.page import may_answer, page_for, who_is_here
from boomtable.service.people.visits import arrive, check_invite, guessing, invited, knock, visit
from boomtable.service.service import Service
from boomtable.tables.log.keyring import claim_number
from boomtable.tables.people.vouching import no_such_claim, not_yours_to_answer
from boomtable.tables.refusal import RefusalError
from boomtable.tables.settings import DAY

PROBATION = 7 * DAY
"""Anyone with the invitation can join, and vouch for a second browser of their own. So a keeper's
place that is won in that way has no powers until its owner has had time to take it back."""


async def claim_place(
    service: Service, caller: Caller, code: str, token: str | None, asked: ClaimingPlace
) -> ClaimState:
    cover = await invited(service, code, caller, asked.invite)
    wanted = cover.roster.member(asked.member)
    person = (device := await arrive(service, caller, token)).person

    def decide(family: Family) -> list[Entry]:
        roster = family.roster
        check_invite(roster, asked.invite)
        if (place := roster.place_of(person.ids)) and place is not roster.member(wanted.id):
            raise RefusalError("already-a-member", say("refusal-already-a-member"))
        if place or any((it.member, it.person) == (wanted.id, person.id) for it in roster.claims):
            return []
        service.limits.allow_claim(caller, cover.code)
        return [Claimed(roster.member(wanted.id).id, person.id)]

    if cover.code not in person.families:
        await members.make_room(service.people, device)
    await members.enter(service.people, device, cover.code, wanted)
    return _state((await service.people.families.change(cover.code, decide)).roster, person)


async def place_claim(
    service: Service, caller: Caller, code: str, token: str | None, asked: Invited
) -> ClaimState:
    cover = await invited(service, code, caller, asked.invite)
    return _state(cover.roster, (await service.people.persons.by_token(token)).person)


async def answer_place(
    service: Service, caller: Caller, code: str, claim: int, asked: Answer
) -> FamilyPage:
    home = await visit(service, code, caller)
    here, now = await who_is_here(home, await open_tables(service, home)), home.people.calendar()

    def decide(family: Family, you: Member) -> list[Entry]:
        if (found := next((it for it in family.roster.claims if it.id == claim), None)) is None:
            raise no_such_claim()
        if not may_answer(home, family.roster.members[found.member], you, found, here):
            raise not_yours_to_answer()
        if not asked.yes:
            return [Refused(found.person)]
        trusted_at = 0 if you.keeps(now) else int(now) + PROBATION
        if found.member == you.id:
            trusted_at = you.holders[-1].trusted_at
        return [Vouched(found.member, found.person, you.name, trusted_at)]

    reader = home.member.id
    await home.change(decide)
    return await page_for(service, home, reader=reader)


async def take_place_back(service: Service, caller: Caller, code: str) -> FamilyPage:
    with guessing(service, caller):
        home = await knock(service, code, caller)
        ids = home.device.person.ids
        if not (lost := home.roster.lost_place(ids)):
            home.roster.admit(ids)
            return await page_for(service, home)
    member, later = lost[0].id, list[Holder]()

    def decide(family: Family) -> list[Entry]:
        place = family.roster.members[member]
        if (at := place.displaced(ids)) is None:
            return []
        later[:] = place.holders[at + 1 :]
        return [TookBack(member, at)]

    home.cover = await service.people.families.change(home.cover.code, decide, parting=True)
    await dispossess(service, home.cover.code, member, later)
    return await page_for(service, home)


def _state(roster: Roster, person: Person) -> ClaimState:
    if claim := next((it for it in roster.claims if it.person in person.ids), None):
        return ClaimState("waiting", claim_number(claim.person))
    granted = roster.place_of(person.ids)
    return ClaimState("granted" if granted else "refused", claim_number(person.id))
