"""The past: what devices send to a person and a family, and what they are sent."""

from collections.abc import AsyncIterator

from msgspec.structs import replace

from boomtable.people import People
from boomtable.people.families import Cover
from boomtable.people.history import Kept
from boomtable.people.records import offer_of, size_of
from boomtable.people.standings import Names
from boomtable.protocol.families import Exported
from boomtable.protocol.history import Changes, Copies, CopiesKept, FinishedGame, KeptRecord
from boomtable.protocol.people import Since, Synced
from boomtable.sentences import say
from boomtable.service.limits import Caller
from boomtable.service.people.devices import describe, families_of
from boomtable.service.people.page import page_for
from boomtable.service.people.visits import visit
from boomtable.service.service import Service
from boomtable.tables.refusal import RefusalError

ME = "me"


async def sync(service: Service, token: str | None, asked: Since) -> Synced:
    people = service.people
    person = (device := await people.persons.by_token(token)).person
    # The person's cursor is those of their three logs.
    standing = f"{person.cursor()} {(await people.persons.seats(person)).cursor()}"
    history, since = await people.persons.history(person), asked.since.get(ME, "")
    changes, sources = [], {ME}
    if since != f"{history.cursor()} {standing}":
        mine = await people.records.changes(history, since.partition(" ")[0], asked.records)
        changes.append(replace(mine, source=ME, cursor=f"{mine.cursor} {standing}"))
    for cover, _ in await families_of(people, person):
        if member := cover.roster.place_of(person.ids):
            sources.add(cover.code)
            if asked.since.get(cover.code) != cover.cursor:
                changes += await _changes_in(people, cover, member.id, asked)
    changed = changes or not sources.issuperset(asked.since)
    return Synced(await describe(people, device) if changed else None, changes)


async def keep_mine(
    service: Service, caller: Caller, token: str | None, asked: Copies
) -> CopiesKept:
    persons, records = service.people.persons, service.people.records
    history = await persons.history((await persons.by_token(token)).person)
    offer = await offer_of(asked, history)
    if news := records.admitted(history, offer):
        service.limits.allow_upload(caller, size_of(news))
        await records.save(history, offer)
        await persons.histories.change(history.name, lambda it: records.admitted(it, offer))
    return CopiesKept(offer.damaged)


async def keep_ours(service: Service, caller: Caller, code: str, asked: Copies) -> CopiesKept:
    home, records = await visit(service, code, caller), service.people.records
    family, you, names = await home.whole(), home.member.id, Names(home.roster)

    def tag(game: FinishedGame) -> FinishedGame:
        """A device's one seat is its person's, unless they lent it to another member."""
        members: list[str | None] = [None] * len(game.players)
        if len(game.own) == 1 and not game.players[seat := game.own[0]].bot:
            members[seat] = (names.member_in(game, seat) or home.member).id
        return replace(game, own=[], members=members if any(members) else None)

    offer = await offer_of(replace(asked, items=[]), family, tag, you)
    if news := records.admitted(family, offer):
        service.limits.allow_upload(caller, size_of(news))
        await records.save(family, offer)
        await home.change(lambda it, _: records.admitted(it, offer))
    return CopiesKept(offer.damaged)


async def family_record(service: Service, caller: Caller, code: str, game: str = "") -> KeptRecord:
    family = await (await visit(service, code, caller)).whole()
    kept = None if game in family.gone else family.games.get(game)
    if text := kept and await service.people.records.load(family, kept):
        return KeptRecord(text)
    raise RefusalError("no-record", say("refusal-record-not-kept"), 404)


async def export_family(service: Service, caller: Caller, code: str) -> AsyncIterator[Exported]:
    home = await visit(service, code, caller)
    home.check_keeper(home.member)
    family, names, cursor, more = await home.whole(), Names(home.roster), "", True
    yield Exported(await page_for(service, home), [], [], more)
    while more:
        part = await service.people.records.changes(
            family, cursor, shown=lambda kept: names.shown(kept.game)
        )
        cursor, more = part.cursor, part.more
        yield Exported(None, part.games, part.gone, more)


async def _changes_in(people: People, cover: Cover, you: str, asked: Since) -> list[Changes]:
    if (family := await people.families.whole(cover.code)) is None:
        return []
    names, since = Names(family.roster), asked.since.get(cover.code, "")

    def shown(kept: Kept) -> FinishedGame | None:
        game = names.shown(kept.game, you)
        return game if asked.everyone or game.own or kept.by == you else None

    found = await people.records.changes(family, since, asked.records, shown)
    return [replace(found, source=cover.code)]
