"""Putting each game that ends at a family's table into that family's history."""

from boomtable.games.errors import BoomtableError
from boomtable.people.families import Families, Family
from boomtable.people.finished import from_table
from boomtable.people.journal import Entry
from boomtable.people.records import Offer, Records
from boomtable.people.roster import Listed
from boomtable.tables.environment import Environment
from boomtable.tables.events import Event, GameEnded
from boomtable.tables.log.table_log import TableLog
from boomtable.tables.store import StoreError


class Recorder:
    """It may hear of a game twice, and then finds that the second copy brings nothing new."""

    def __init__(self, families: Families, records: Records, environment: Environment) -> None:
        self._families = families
        self._records = records
        self._environment = environment

    async def hear(self, event: Event) -> None:
        if not (isinstance(event, GameEnded) and event.family):
            return
        try:
            await self._record(event, event.family)
        except BoomtableError as error:
            if error.code == "needs-upgrade":  # so it is announced again, until a newer node hears
                raise StoreError("A later version must record this game.") from None
            if error.code != "no-such-family":
                raise

    async def _record(self, event: GameEnded, code: str) -> None:
        if (family := await self._families.whole(code)) is None:
            return
        record = await TableLog(event.code, self._environment).record_of(event.result.number)
        assert record
        game, offer = from_table(event.code, event.result, record), Offer(witnessed=True)
        game.members = event.members if any(event.members) else None
        offer.add(game)
        await self._records.save(family, offer)

        def decide(family: Family) -> list[Entry]:
            news: list[Entry] = [*offer.news_for(family)]
            back_in_use = news and event.code not in family.roster.tables
            return [*news, Listed(event.code)] if back_in_use else news

        await self._families.change(code, decide, parting=True)
