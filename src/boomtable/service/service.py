"""The calls themselves. Tokens come in here, and only their hashes go further."""

import time
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from datetime import date

from boomtable import pad, protocol
from boomtable.games import find_box
from boomtable.lessons import lesson_of
from boomtable.protocol.lesson import Lesson
from boomtable.protocol.pad import PadScores, PadSheet
from boomtable.protocol.returning import DailySeat, ExpertsDeal, Glances, Tickets
from boomtable.protocol.review import RetryOpened, Review
from boomtable.record import Record
from boomtable.service import catalog, daily, replays, retries, reviews
from boomtable.service.session import Session
from boomtable.service.workers import Workers
from boomtable.tables import commands
from boomtable.tables.environment import Environment, Metrics, NoMetrics
from boomtable.tables.guest import Guest
from boomtable.tables.live import LiveTable
from boomtable.tables.registry import Registry
from boomtable.tables.settings import TableSettings
from boomtable.tables.store import LogStore
from boomtable.tables.timers import Clock
from boomtable.tables.tokens import key_of, new_token, read_code

MOST_DEALS_KEPT = 32


class Service:
    def __init__(
        self,
        clock: Clock,
        store: LogStore,
        workers: Workers,
        settings: TableSettings | None = None,
        metrics: Metrics | None = None,
        calendar: Callable[[], float] = time.time,
    ) -> None:
        self._settings = settings or TableSettings()
        self._workers = workers
        metrics = metrics or NoMetrics()
        self.registry = Registry(
            Environment(clock, store, workers, self._settings, metrics, calendar)
        )
        self._experts_deals: dict[tuple[str, date], ExpertsDeal] = {}

    def close(self) -> None:
        self.registry.close()

    def catalog(self) -> protocol.Catalog:
        return catalog.catalog()

    def how_to_play(self, game: str) -> protocol.HowToPlay:
        return catalog.how_to_play(find_box(game))

    def check_rules(self, game: str, asked: protocol.TableRules) -> protocol.CheckedRules:
        rules = find_box(game).open(asked.seats, asked.rules).rules
        return protocol.CheckedRules(asked.seats, rules.changes())

    def lesson(self, game: str) -> Lesson:
        return lesson_of(find_box(game))

    def score(self, game: str, sheet: PadSheet) -> PadScores:
        return pad.score(game, sheet)

    async def open_table(
        self, asked: protocol.NewTable, seed: int | None = None
    ) -> protocol.TableOpened:
        """Whoever knows the ``seed`` knows the cards, so no route may pass one."""
        token = new_token()
        opened = commands.seeded(commands.open_table(asked, key_of(token)), seed)
        return protocol.TableOpened(await self.registry.create([opened]), token)

    async def resume(
        self, record: Record, seat: int, speed: protocol.Speed, seed: int | None
    ) -> RetryOpened:
        """Open a table where a record stops."""
        token, settings = new_token(), self._settings
        past = retries.past_until(record, seat, len(record.events), settings.max_log)
        log = retries.log_of(past, key_of(token), speed, settings, seed)
        return RetryOpened(await self.registry.create(log), token)

    async def table(self, code: str) -> "TableService":
        """The table with this code, however it was typed."""
        return TableService(await self.registry.find(code))

    async def glance(
        self, asked: Tickets, may_miss: Callable[[bool], bool] = lambda missed: True
    ) -> Glances:
        """How some tables stand. It does not count as being at any of them.

        A ticket with no token could be a guess at a code, so ``may_miss`` is told how each went,
        and says whether to answer it. A wrong token learns nothing, not even that a table is there.
        """
        codes = [read_code(ticket.code) or "" for ticket in asked.tickets]
        summaries = await self.registry.summaries([*filter(None, dict.fromkeys(codes))])
        glances = Glances([], [])
        for code, ticket in zip(codes, asked.tickets, strict=True):
            summary, keys = summaries.get(code), list(map(key_of, ticket.tokens))
            if (not keys and not may_miss(code not in summaries)) or (
                code in summaries and not summary
            ):
                continue
            if glance := summary and summary.glance(keys, ticket.since):
                glances.tables.append(glance)
            else:
                glances.gone.append(ticket.code)
        return glances

    async def open_daily(self, game: str, asked: DailySeat) -> RetryOpened:
        token = new_token()
        log = daily.log_of(find_box(game), asked, key_of(token), self._settings.max_name)
        return RetryOpened(await self.registry.create(log), token)

    async def experts_deal(self, game: str, day: date) -> ExpertsDeal:
        box, kept = find_box(game), self._experts_deals
        if (deal := kept.get((box.name, day))) is None:
            deal = await daily.play_as_the_expert(box, day, self._workers)
            if len(kept) >= MOST_DEALS_KEPT:
                del kept[next(iter(kept))]
            kept[box.name, day] = deal
        return deal

    async def replay(self, record: bytes, seat: int, frames: list[range] | None = None) -> bytes:
        """A :class:`~boomtable.protocol.review.Replay`, as gzipped JSON."""
        return await reviews.with_record(self._workers, replays.packed_replay, record, seat, frames)

    def review(self, record: bytes, seat: int) -> AsyncIterator[Review]:
        """The review as it grows. The last is the whole."""
        return reviews.stream(self._workers, record, seat)

    async def retry(
        self,
        record: bytes,
        seat: int,
        event: int,
        speed: protocol.Speed = "normal",
        charge: Callable[[int], None] = lambda size: None,
    ) -> RetryOpened:
        """Open a table just before an event. ``charge`` may refuse so many bytes to be stored."""
        token, longest = new_token(), self._settings.max_log
        past = await reviews.with_record(
            self._workers, retries.past_of, record, seat, event, longest
        )
        log = retries.log_of(past, key_of(token), speed, self._settings)
        charge(len(past.packed))
        return RetryOpened(await self.registry.create(log), token)


class TableService:
    """The calls about one table. Use it at once: an idle table may leave memory."""

    def __init__(self, live: LiveTable) -> None:
        self._live = live

    async def describe(self) -> protocol.TableInfo:
        return await self._live.describe()

    async def knows(self, token: str | None) -> bool:
        async with self._live.writer as table:
            return table.knows(_key(token))

    async def sit(self, asked: protocol.NewSeat, bearer: str | None = None) -> protocol.SeatTaken:
        token = asked.token or new_token()
        return protocol.SeatTaken(await self._live.sit(asked, key_of(token), _key(bearer)), token)

    async def start(self, token: str | None) -> None:
        await self._live.command(_key(token), protocol.Start())

    async def record(self, game: int | None = None) -> Record:
        """Of the finished game with this number, or else of the last."""
        return await self._live.record(game)

    async def record_so_far(self) -> Record | None:
        """Of the game in play. It tells every card, so no route may give it out."""
        async with self._live.writer as table:
            if table.match is None or table.match.over:
                return table.match.record if table.match else None
            return replace(table.match.record, bots=[chair.bot for chair in table.chairs])

    async def join(self, guest: Guest, hello: protocol.Hello) -> Session:
        """A guest who may not come in is dismissed. Either way, close the session afterwards."""
        guest.key = _key(hello.token)
        session = Session(self._live, guest)
        try:
            await self._live.enter(guest, hello)
        except BaseException:
            await session.close()
            raise
        return session


def _key(token: str | None) -> str | None:
    return None if token is None else key_of(token)
