"""Taking seats from a device that has been removed, or from someone who is no longer a member."""

from collections.abc import Callable, Iterable

from boomtable.people.persons import Device
from boomtable.people.roster import Holder, Member, Roster
from boomtable.service.notifier import EVERY_TABLE
from boomtable.service.service import Service
from boomtable.tables.decisions import commands
from boomtable.tables.log import entries
from boomtable.tables.log.entries import AnyEntry
from boomtable.tables.log.table import Table
from boomtable.tables.refusal import RefusalError

TRIES = 10
"""Another node may be serving the table, and write to it first."""


async def shut_out(service: Service, device: Device) -> None:
    """Take a device's seat tokens, and end its notifications."""
    subscribed = {(EVERY_TABLE, device.key)}

    def decide(table: Table) -> list[AnyEntry]:
        tokens = table.keyring.tokens_on(device.key)
        subscribed.update((table.code, token) for token in tokens)
        return [entries.Revoked(tokens)] if tokens else []

    visited = (await service.people.persons.seats(device.person)).tables
    await _amend(
        service, [code for code, it in visited.items() if device.key in it.devices], decide
    )
    for code, key in subscribed:
        await service.notifier.forget(code, key)


async def unseat(service: Service, family: str, member: Member, roster: Roster) -> None:
    """Give up a member's seats at the family's tables, but none of a person who has another place,
    as after joining on two devices and then linking them."""
    others = [it.holders[-1] for it in roster.present if it.holders and it.id != member.id]
    staying, _ = await _whereabouts(service, family, others)
    ids, codes = await _whereabouts(service, family, member.holders)
    going, doubled = ids - staying, ids & staying

    def decide(table: Table) -> list[AnyEntry]:
        vacated, other_keys = list[AnyEntry](), [table.host_key]
        for seat, chair in enumerate(table.chairs):
            person = table.keyring.person_of(chair.key)
            if person in going or (chair.member == member.id and person not in doubled):
                vacated.append(commands.vacate(table, seat))
            elif (
                chair.key != table.host_key
            ):  # they may have held it before, and could take it back
                other_keys.append(chair.key)
        return [*vacated, *_disowned(table, other_keys, going)] if table.family == family else []

    await _amend(service, {*codes, *roster.tables}, decide)


async def dispossess(service: Service, family: str, member: str, holders: list[Holder]) -> None:
    """Those who held a member's place for a while lose the seats that it gave them."""
    ids, codes = await _whereabouts(service, family, holders)

    def decide(table: Table) -> list[AnyEntry]:
        keys = [chair.key for chair in table.chairs if chair.member == member]
        return _disowned(table, [*keys, table.host_key], ids) if table.family == family else []

    await _amend(service, codes, decide)


def _disowned(table: Table, keys: list[str | None], ids: set[str]) -> list[AnyEntry]:
    found = [(key, table.keyring.tenure_for(key, ids)) for key in keys]
    return [entries.Disowned(key, at) for key, at in found if key and at is not None]


async def _whereabouts(
    service: Service, family: str, holders: list[Holder]
) -> tuple[set[str], set[str]]:
    """The ids of these people, and the family's tables that they have been at."""
    persons, ids, codes = service.people.persons, set[str](), set[str]()
    for holder in holders:
        if person := await persons.find(holder.person):
            ids |= person.ids
            visited = (await persons.seats(person)).tables
            codes |= {code for code, it in visited.items() if it.family == family}
    return ids, codes


async def _amend(
    service: Service, codes: Iterable[str], decide: Callable[[Table], list[AnyEntry]]
) -> None:
    for code in await service.people.persons.unexpired(list(codes)):
        for tries_left in reversed(range(TRIES)):
            try:
                live = await service.table(code)
                async with live.writer as table:
                    await live.save(table, *decide(table), parting=True)
                break
            except RefusalError as error:
                if error.code in ("no-such-table", "table-stopped"):  # it opens to nobody
                    break
                if error.code != "not-saved" or not tries_left:
                    raise
