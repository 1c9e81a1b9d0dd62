"""Whose subscriptions a notification may go to. That is asked again just before it is sent."""

from boomtable.people import People
from boomtable.people.person import Person
from boomtable.server.push.records import Kind, Records, Subscription
from boomtable.service.notifier import EVERY_TABLE
from boomtable.tables.output.glances import Summary


class Readers:
    def __init__(self, records: Records, people: People) -> None:
        self._records, self._people = records, people

    async def find(self, summary: Summary, kind: Kind, key: str) -> dict[str, Subscription]:
        """By endpoint, so that a browser which has asked in two ways is told once."""
        found = await (self._asked if kind == "asked" else self._seated)(summary, key)
        return {it.endpoint: it for it in sorted(found, key=lambda it: it.saved_at)}

    async def _seated(self, summary: Summary, key: str) -> list[Subscription]:
        if summary.expires is None:  # a live table needs no nudge
            return []
        keyring, there = summary.keyring, await self._records.subscriptions(summary.table.code)
        found = [it for it in there if keyring.opens(it.key) == key]
        if (id := keyring.person_of(key)) and (person := await self._people.persons.find(id)):
            return await self._with_devices(person, found)
        return found

    async def _asked(self, summary: Summary, id: str) -> list[Subscription]:
        person = await self._people.persons.find(id)
        family = await self._people.families.cover(summary.family) if summary.family else None
        member = family.roster.place_of(person.ids) if family and person else None
        if person is None or member is None or member.id in summary.members:
            return []
        return await self._with_devices(person, [])

    async def _with_devices(self, person: Person, found: list[Subscription]) -> list[Subscription]:
        for key in list(person.devices):
            found += await self._records.subscriptions(EVERY_TABLE, key)
        return [it._replace(language=it.language or person.language or "") for it in found]
