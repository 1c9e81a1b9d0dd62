"""Games on their way into a history and out of it. Each record is a log of its own."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from boomtable.people import refusals
from boomtable.people.finished import LONGEST_FACTS, checked
from boomtable.people.history import Gone, History, HistoryEntry, Kept, Stored
from boomtable.people.journal import LastingStore
from boomtable.protocol.history import Changes, Copies, FinishedGame
from boomtable.tables.settings import TableSettings
from boomtable.tables.store import ConflictError

DEEPEST = 20
"""Levels in an item. One that could only just be decoded might not be read back."""
PAGE = 200
PAGE_BYTES = 2**20
MOST_LOOKED_AT = 5000
"""For one page, which may leave most of them out."""


class Offer:
    """Copies for a history, each with the text of its record."""

    def __init__(self, witnessed: bool = False) -> None:
        self.witnessed = witnessed
        """Whether they are from the family's own table. Those are kept whatever the limits."""
        self.entries: list[HistoryEntry] = []
        self.texts: dict[str, str] = {}
        self.damaged: list[str] = []

    def add(self, game: FinishedGame, by: str | None = None) -> None:
        text, name = game.record or "", None
        if text:
            name = sha256(text.encode()).hexdigest()[:32]
            self.texts[name] = text
        facts = replace(game, record=None)
        self.entries.append(Kept(facts, name, len(text) + len(msgspec.json.encode(facts)), by))

    def news_for(self, history: History) -> list[HistoryEntry]:
        """They are settled among themselves too, since two may be copies of one game."""
        trial, news = history.part_for(self.entries), []
        for offered in self.entries:
            if entry := trial.settle(offered, self.witnessed):
                trial.apply(entry)
                news.append(entry)
        return news


async def offer_of(
    copies: Copies,
    history: History,
    tag: Callable[[FinishedGame], FinishedGame] = lambda game: game,
    by: str | None = None,
) -> Offer:
    """What is sound of all that a device has sent."""
    offer = Offer()
    for sent in copies.games:
        held = history.games.get(sent.id)
        if (game := checked(sent, held.game if held else None)) is None:
            offer.damaged.append(sent.id)
        elif game.kind != "practice":
            offer.add(tag(game), by)
        await asyncio.sleep(0)  # moves are waiting
    offer.entries += map(Gone, copies.gone)
    for item in copies.items:
        if (
            not _fits(item.value, DEEPEST)
            or (size := len(msgspec.json.encode(item))) > LONGEST_FACTS
        ):
            offer.damaged.append(item.name)
        else:
            offer.entries.append(Stored(item, size))
    return offer


def _fits(value: object, depth: int) -> bool:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return depth > 0 and all(_fits(part, depth - 1) for part in parts)


def size_of(entries: list[HistoryEntry]) -> int:
    return sum(0 if isinstance(entry, Gone) else entry.size for entry in entries)


class Records:
    def __init__(self, store: LastingStore, settings: TableSettings) -> None:
        self._store = store
        self._settings = settings

    def check_room(self, history: History, news: list[HistoryEntry]) -> None:
        """A full history still takes the deletion of a game that it has."""
        size, added = size_of(news), sum(not history.has(entry) for entry in news)
        if (added and history.count + added > self._settings.max_history) or (
            size and history.size + size > self._settings.max_history_bytes
        ):
            raise refusals.history_full()

    def check_not_full(self, count: int, size: int) -> None:
        if count >= self._settings.max_history or size >= self._settings.max_history_bytes:
            raise refusals.history_full()

    def admitted(self, history: History, offer: Offer) -> list[HistoryEntry]:
        news = offer.news_for(history)
        if not offer.witnessed:
            self.check_room(history, news)
        return news

    async def save(self, history: History, offer: Offer) -> None:
        """Before the entries that name them. One that is there already is the same text."""

        async def keep(name: str) -> None:
            with suppress(ConflictError):
                body = msgspec.json.encode(offer.texts[name])
                await self._store.keep(f"{history.name}/{name}", 0, [body])

        named = {it.record for it in self.admitted(history, offer) if isinstance(it, Kept)}
        await asyncio.gather(*map(keep, offer.texts.keys() & named))

    async def load(self, history: History, kept: Kept) -> str | None:
        found = kept.record and await self._store.read(f"{history.name}/{kept.record}")
        return msgspec.json.decode(found[0], type=str) if found else None

    async def changes(
        self,
        history: History,
        cursor: str,
        with_records: bool = True,
        shown: Callable[[Kept], FinishedGame | None] = lambda kept: kept.game,
    ) -> Changes:
        """One page of what has changed since a cursor. Its ``source`` is left empty."""
        since, end = history.length_at(cursor), history.length
        page = Changes("", history.cursor(), False, since is None, [], [], [])
        size = 0
        for count, (number, entry) in enumerate(history.since(since or 0)):
            if number >= end:
                break
            sent = len(page.games) + len(page.gone) + len(page.items)
            if sent >= PAGE or size >= PAGE_BYTES or count >= MOST_LOOKED_AT:
                page.cursor, page.more = history.cursor(number), True
                break
            if isinstance(entry, Gone):
                page.gone.append(entry.version)
            elif isinstance(entry, Stored):
                page.items.append(entry.item)
                size += entry.size
            elif game := shown(entry):
                text = await self.load(history, entry) if with_records else None
                page.games.append(replace(game, record=text))
                size += len(text or "")
        return page
