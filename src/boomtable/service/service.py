"""The work behind each call of ``calls.py``. Tokens come in here, and only hashes go on."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from datetime import date
from typing import Annotated, Any

from msgspec import Meta

from boomtable import pad, protocol
from boomtable.games import find_box
from boomtable.games.errors import BoomtableError
from boomtable.lessons import lesson_of
from boomtable.protocol.lesson import Lesson
from boomtable.protocol.pad import PadScores, PadSheet
from boomtable.protocol.returning import DailySeat, ExpertsDeal, Glances, Tickets
from boomtable.protocol.review import Replay, RetryOpened, Review
from boomtable.record import Record
from boomtable.sentences import say
from boomtable.service import catalog, daily, invitations, replays, retries, reviews
from boomtable.service.events import Events
from boomtable.service.limits import Caller, Limits, too_many_guesses
from boomtable.service.replays import Packed
from boomtable.service.session import Session
from boomtable.service.workers import Workers
from boomtable.tables.decisions import commands
from boomtable.tables.environment import Environment, Metrics
from boomtable.tables.people.guest import Guest
from boomtable.tables.refusal import RefusalError
from boomtable.tables.running.live import LiveTable
from boomtable.tables.running.registry import Registry
from boomtable.tables.settings import TableSettings
from boomtable.tables.store import LogStore
from boomtable.tables.timers import Clock
from boomtable.tables.tokens import key_of, new_token, read_code

MOST_DEALS_KEPT = 32
HERE = Caller()

Whole = Annotated[int, Meta(ge=0, lt=10**9)]
Aside = Callable[..., Awaitable[Any]]
"""Calls a function that takes a few milliseconds, in a thread where there are any."""


async def at_once(work: Callable[..., Any], *arguments: Any) -> Any:
    return work(*arguments)


class Service:
    def __init__(
        self,
        clock: Clock,
        store: LogStore,
        workers: Workers,
        settings: TableSettings | None = None,
        metrics: Metrics | None = None,
        calendar: Callable[[], float] = time.time,
        aside: Aside = at_once,
    ) -> None:
        self.clock = clock
        self.settings = settings or TableSettings()
        self.limits = Limits(self.settings, clock)
        self._aside = aside
        self._workers = workers
        self.events = Events()
        metrics = metrics or Metrics()
        self.registry = Registry(
            Environment(clock, store, workers, self.events, self.settings, metrics, calendar)
        )
        self._experts_deals: dict[tuple[str, date], ExpertsDeal] = {}

    def close(self) -> None:
        self.registry.close()

    @staticmethod
    def catalog() -> protocol.Catalog:
        return catalog.catalog()

    def how_to_play(self, game: str) -> protocol.HowToPlay:
        return protocol.HowToPlay(catalog.rules_as_html(find_box(game).how_to_play()))

    def check_rules(self, game: str, asked: protocol.TableRules) -> protocol.CheckedRules:
        rules = find_box(game).open(asked.seats, asked.rules).rules
        return protocol.CheckedRules(asked.seats, rules.changes())

    @staticmethod
    def lesson(game: str) -> Lesson:
        return lesson_of(find_box(game))

    def score(self, game: str, asked: PadSheet) -> PadScores:
        return pad.score(game, asked)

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
        token, settings = new_token(), self.settings
        past = retries.past_until(record, seat, len(record.events), settings.max_log)
        log = retries.log_of(past, key_of(token), speed, settings, seed)
        return RetryOpened(await self.registry.create(log), token)

    async def table(self, code: str, caller: Caller | None = None) -> "TableService":
        """The table with this code, however it was typed. A ``caller`` may be guessing."""
        if caller and not self.limits.may_guess(caller):
            raise too_many_guesses()
        try:
            live = await self.registry.find(code)
        except BoomtableError as error:
            if caller and error.code == "no-such-table" and not self.limits.may_guess(caller, True):
                raise too_many_guesses() from None
            raise
        if caller and not self.limits.may_guess(caller):  # others may have missed meanwhile
            raise too_many_guesses()
        return TableService(live, self._aside)

    async def glance(self, asked: Tickets, caller: Caller = HERE) -> Glances:
        """How some tables stand. It does not count as being at any of them.

        A ticket with no token could be a guess at a code. A wrong token learns nothing, not even
        that a table is there.
        """
        codes = [read_code(ticket.code) or "" for ticket in asked.tickets]
        summaries = await self.registry.summaries([*filter(None, dict.fromkeys(codes))])
        glances = Glances([], [])
        for code, ticket in zip(codes, asked.tickets, strict=True):
            summary, keys = summaries.get(code), list(map(key_of, ticket.tokens))
            if (not keys and not self.limits.may_guess(caller, code not in summaries)) or (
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
        log = daily.log_of(find_box(game), asked, key_of(token), self.settings.max_name)
        return RetryOpened(await self.registry.create(log), token)

    async def experts_deal(self, game: str, day: date) -> ExpertsDeal:
        box, kept = find_box(game), self._experts_deals
        if (deal := kept.get((box.name, day))) is None:
            deal = await daily.play_as_the_expert(box, day, self._workers)
            if len(kept) >= MOST_DEALS_KEPT:
                del kept[next(iter(kept))]
            kept[box.name, day] = deal
        return deal

    async def replay(
        self, record: bytes, seat: Whole = 0, frames: str | None = None
    ) -> Packed[Replay]:
        spans = None if frames is None else replays.read_spans(frames)
        work = replays.packed_replay
        return Packed(await reviews.with_record(self._workers, work, record, seat, spans))

    def review(self, record: bytes, seat: Whole = 0) -> AsyncIterator[Review]:
        """The review as it grows. The last is the whole."""
        return reviews.stream(self._workers, record, seat)

    async def retry(
        self,
        record: bytes,
        seat: Whole = 0,
        event: Whole = 0,
        speed: protocol.Speed = "normal",
        caller: Caller = HERE,
    ) -> RetryOpened:
        """Open a table just before an event."""
        token, longest = new_token(), self.settings.max_log
        past = await reviews.with_record(
            self._workers, retries.past_of, record, seat, event, longest
        )
        log = retries.log_of(past, key_of(token), speed, self.settings)
        self.limits.allow_retry(caller, len(past.packed))
        return RetryOpened(await self.registry.create(log), token)


class TableService:
    """The calls about one table. Use it at once: an idle table may leave memory."""

    def __init__(self, live: LiveTable, aside: Aside = at_once) -> None:
        self._live = live
        self._aside = aside

    async def describe(self) -> protocol.TableInfo:
        return await self._live.describe()

    async def knows(self, token: str | None) -> bool:
        async with self._live.writer as table:
            return table.knows(_key(token))

    async def sit(self, asked: protocol.NewSeat, token: str | None = None) -> protocol.SeatTaken:
        """With the host's ``token``, the sitter hosts."""
        own = asked.token or new_token()
        return protocol.SeatTaken(await self._live.sit(asked, key_of(own), _key(token)), own)

    async def invite(
        self, caller: Caller, token: str | None, private: bool = False
    ) -> protocol.Invite:
        """``private`` links move the seat of this token to another device."""
        path = f"/t/{(await self.describe()).code}"
        if private:
            if not await self.knows(token):
                raise RefusalError("not-seated", say("refusal-wrong-token"), 403)
            path += f"#seat={token}"  # a fragment is never requested, so it stays out of every log
        urls, reachable = caller.ways_in()
        links = [await self._aside(invitations.link, url + path) for url in urls]
        return protocol.Invite(links, local_only=not reachable)

    async def start(self, token: str | None) -> None:
        await self._live.command(_key(token), protocol.Start())

    async def record(self, game: Whole | None = None) -> Record:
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
