"""Who is notified of what. A table's event becomes a letter in the store, and is done with.

A letter is worded only as it is sent, and is dropped if by then it is untrue or has no reader.
"""

import asyncio
import json
import secrets
from contextlib import suppress
from functools import partial

from boomtable.protocol.push import BrowserPush, NewPush
from boomtable.sentences import say
from boomtable.server.push import sealing, wording
from boomtable.server.push.news import news_of
from boomtable.server.push.outbox import Outbox
from boomtable.server.push.posting import GoneError, Poster
from boomtable.server.push.readers import Readers
from boomtable.server.push.records import Kind, Letter, Records, Subscription
from boomtable.server.push.services import service_of
from boomtable.server.settings import Settings
from boomtable.server.store.commits import Store
from boomtable.service import Service, heartbeat
from boomtable.service.notifier import EVERY_TABLE
from boomtable.service.rates import HOUR
from boomtable.tables.events import AskedToTable, Event, Expiring, GameEnded, TurnDue
from boomtable.tables.output.glances import Summary
from boomtable.tables.people.guest import Guest
from boomtable.tables.refusal import RefusalError, unreadable
from boomtable.tables.store import StoreError
from boomtable.tables.timers import Alarm, spawn

MOST_BROWSERS = 10
"""For one seat, or one device. A further one takes the place of the oldest."""
SURE_AFTER = int(heartbeat.QUIET_INTERVAL + heartbeat.SILENCE)
"""Seconds, within which a line that is alive has shown it."""
HELD_FOR = SURE_AFTER + 5


class WebPush:
    def __init__(self, store: Store, service: Service, settings: Settings) -> None:
        self._registry = service.registry
        self._environment = environment = service.registry.environment
        self._service_of = partial(service_of, added=settings.push_service or [])
        self._records, self._poster = Records(store), Poster(settings.public_url)
        self._readers = Readers(self._records, service.people)
        self._outbox = Outbox(self._records, environment, self._send, self._service_of)
        self._signer: str | None = None
        self._closed = False
        self._sweeping = Alarm(environment.clock, self._sweep)
        self._sweeping.set(environment.clock.time() + HOUR)
        environment.events.subscribe(self._hear, every_table=False)

    async def close(self) -> None:
        self._closed = True
        self._sweeping.scrap()
        await self._outbox.close()
        await self._poster.close()

    # Subscriptions.

    async def public_key(self) -> str:
        return await asyncio.to_thread(sealing.public_key, await self._own_signer())

    async def subscribe(self, code: str, key: str, asked: NewPush, app: str) -> None:
        if self._service_of(asked.endpoint) is None:
            raise RefusalError("push-service", say("refusal-push-service"), 400)
        keys = asked.keys.p256dh, asked.keys.auth
        try:
            await asyncio.to_thread(sealing.seal, b"", *keys)
        except ValueError as error:
            raise RefusalError("bad-request", unreadable("subscription", error), 400) from None
        language, now = asked.language, int(self._environment.calendar())
        signer = await self._own_signer()
        new = Subscription(code, key, asked.endpoint, *keys, language, app, signer, now)
        await self._records.subscribe(new)
        others = [it for it in await self._records.subscriptions(code, key) if it != new]
        for old in others[MOST_BROWSERS - 1 :] + await self._unseated(code):
            await self._records.drop(old)

    async def _unseated(self, code: str) -> list[Subscription]:
        if code == EVERY_TABLE or (summary := await self._summary(code)) is None:
            return []
        there = await self._records.subscriptions(code)
        return [it for it in there if summary.keyring.key_of(it.key) not in summary.seats]

    async def unsubscribe(self, asked: BrowserPush) -> None:
        await self._records.forget(asked.endpoint, asked.keys.auth)

    async def forget(self, code: str, key: str) -> None:
        for each in await self._records.subscriptions(code, key):
            await self._records.drop(each)

    async def _own_signer(self) -> str:
        if self._signer is None:
            self._signer = await self._records.signer(await asyncio.to_thread(sealing.new_signer))
        return self._signer

    async def _sweep(self, now: float) -> None:
        self._sweeping.set(now + HOUR)
        with suppress(StoreError):
            await self._records.sweep()

    # From an event to letters.

    async def _hear(self, event: Event) -> None:
        match event:
            case TurnDue():
                await self._write(event.code, "turn", [event.key])
            case GameEnded():
                await self._write(event.code, "end", [key for key in event.keys if key])
            case Expiring():
                await self._write(event.code, "expiring", event.keys)
            case AskedToTable():
                await self._write(event.code, "asked", event.people, event.family, event.by)

    async def _write(self, code: str, kind: Kind, keys: list[str], *args: str) -> None:
        clock, now = self._environment.clock, int(self._environment.calendar())
        # Found first, as someone may see a game end and be gone before the store has answered.
        lookers, began = {key: self._looker(code, key) for key in keys}, clock.time()
        if (summary := await self._summary(code)) is None:
            return
        readers = {at: key for key in keys for at in await self._readers.find(summary, kind, key)}
        for endpoint, key in readers.items():
            due = now + (HELD_FOR if (looker := lookers[key]) else 0)
            letter = Letter(endpoint, code, secrets.token_hex(8), kind, key, json.dumps(args), due)
            await self._outbox.put(letter)
            if looker:
                check = partial(self._drop_if_seen, letter, looker, began)
                clock.call_at(began + SURE_AFTER, check)

    def _looker(self, code: str, key: str) -> Guest | None:
        live = self._registry.tables.get(code)
        guests = live.presence.guests if live else []
        return next((guest for guest in guests if guest.key == key and guest.looking), None)

    def _drop_if_seen(self, letter: Letter, looker: Guest, since: float) -> None:
        """A phone that has lost its signal seems to be looking until its line is cut."""

        async def drop() -> None:
            with suppress(StoreError):
                await self._records.discard(letter)

        if looker.heard_at > since and not self._closed:
            spawn(drop())

    # From a letter to a notification.

    async def _summary(self, code: str) -> Summary | None:
        """Nothing, if the table has gone."""
        found = await self._registry.summaries([code])
        if code in found and found[code] is None:
            raise StoreError(f"Table {code} cannot be read.")
        return found.get(code)

    async def _send(self, letter: Letter) -> None:
        code, key = letter.code, letter.key
        if (summary := await self._summary(code)) is None or self._looker(code, key):
            return
        to = (await self._readers.find(summary, letter.kind, key)).get(letter.endpoint)
        news = news_of(letter, summary, self._environment)
        if to and news and self._service_of(to.endpoint):
            worded = await asyncio.to_thread(wording.notification, *news, to.language, to.app, code)
            try:
                await self._poster.post(to, worded)
            except GoneError:
                await self._records.forget(to.endpoint, to.auth)
