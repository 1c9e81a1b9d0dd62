"""A family's page."""

from datetime import UTC, date, datetime

from boomtable.people.roster import Claim, Member
from boomtable.people.standings import GAMES_ON_A_PAGE, Names
from boomtable.protocol.families import FamilyPage, FamilyTable, MemberInfo, PlaceClaim
from boomtable.protocol.history import FinishedGame
from boomtable.service.limits import Caller
from boomtable.service.people.family_tables import open_tables
from boomtable.service.people.visits import Visit, visit
from boomtable.service.service import Service
from boomtable.tables.log.keyring import claim_number
from boomtable.tables.refusal import RefusalError, unreadable


async def family(
    service: Service, caller: Caller, code: str, day: date | None = None, before: str | None = None
) -> FamilyPage:
    """``day`` is the reader's date."""
    return await page_for(service, await visit(service, code, caller), day, before)


async def page_for(
    service: Service,
    home: Visit,
    day: date | None = None,
    before: str | None = None,
    reader: str | None = None,
) -> FamilyPage:
    """Name the ``reader`` if they may just have given up their own place."""
    roster, summed, now = home.roster, home.cover.summed, home.people.calendar()
    you = roster.members[reader] if reader else home.member
    day = day or datetime.fromtimestamp(now, UTC).date()
    tables = await open_tables(service, home)
    here, names = await who_is_here(home, tables), Names(roster)
    games, more = summed.newest, summed.total > len(summed.newest)
    if before is not None:
        games, more = await _games_before(home, before)
    return FamilyPage(
        code=home.cover.code,
        name=roster.name,
        you=you.id,
        keeper=you.keeps(now),
        members=[
            MemberInfo(
                it.id, it.name, it.avatar, it.keeper, bool(it.holders), it.id in here, it.aliases
            )
            for it in roster.present
        ],
        tables=tables,
        rules=roster.rules,
        call=roster.call,
        standings=summed.standings,
        by_game=summed.by_game,
        daily=[score for score in summed.daily if score.day == day],
        games=[names.shown(game, you.id) for game in games],
        total=summed.total,
        older=games[-1].id if more else None,
        claims=[
            PlaceClaim(it.id, it.member, claim_number(it.person), it.at)
            for it in roster.claims
            if may_answer(home, roster.members[it.member], you, it, here)
        ],
        let_in=roster.let_in,
    )


async def who_is_here(home: Visit, tables: list[FamilyTable]) -> set[str]:
    you = home.roster.place_of(home.device.person.ids)
    lookers = await home.people.families.lookers(home.cover.code, you.person if you else None)
    at_tables = {
        member
        for it in tables
        for member, seat in zip(it.members, it.table.seats, strict=True)
        if seat.present
    }
    present = home.roster.present
    return {it.id for it in present if it.person in lookers or it.id in at_tables}


def may_answer(home: Visit, wanted: Member, you: Member, claim: Claim, here: set[str]) -> bool:
    """As for a seat: the place's own device if it is here, or else anyone but the asker."""
    attended = wanted.id in here and bool(wanted.holders)
    return claim.person not in home.device.person.ids and (claim.member == you.id or not attended)


async def _games_before(home: Visit, before: str) -> tuple[list[FinishedGame], bool]:
    family = await home.whole()
    if before not in family.games:
        sentence = unreadable("before", ValueError("The family has no such game"))
        raise RefusalError("bad-request", sentence, 400)
    games = family.standing(before)
    return games[-GAMES_ON_A_PAGE:][::-1], len(games) > GAMES_ON_A_PAGE
