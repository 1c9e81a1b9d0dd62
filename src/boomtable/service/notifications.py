"""The calls that switch a browser's notifications on and off."""

from boomtable.protocol.push import BrowserPush, NewPush, PushKey
from boomtable.sentences import say
from boomtable.service.limits import Caller
from boomtable.service.notifier import EVERY_TABLE
from boomtable.service.service import Service
from boomtable.tables.refusal import RefusalError
from boomtable.tables.running.live import LiveTable
from boomtable.tables.tokens import key_of


async def push_key(service: Service) -> PushKey:
    return PushKey(await service.notifier.public_key())


async def push_for_seat(
    service: Service, table: LiveTable, caller: Caller, token: str | None, asked: NewPush
) -> None:
    """With the secret of a seated person's device, it is the same as ``push_for_me``."""
    key = key_of(token or "")
    async with table.writer as saved:
        code, seat = saved.code, saved.seat_of(saved.keyring.opens(key))
        sitters = {saved.keyring.person_of(chair.key) for chair in saved.chairs}
    if seat is None:
        device = await service.people.persons.known(token)
        if device is None or sitters.isdisjoint(device.person.ids):
            raise RefusalError("not-seated", say("refusal-wrong-token"), 403)
        code = EVERY_TABLE
    await service.notifier.subscribe(code, key, asked, _app(asked, caller))


async def push_for_me(service: Service, caller: Caller, token: str | None, asked: NewPush) -> None:
    """For all of a person's tables, and for their families' invitations."""
    device = await service.people.persons.by_token(token)
    await service.notifier.subscribe(EVERY_TABLE, device.key, asked, _app(asked, caller))


async def stop_push(service: Service, asked: BrowserPush) -> None:
    """It needs no token, as only the browser itself knows its subscription."""
    await service.notifier.unsubscribe(asked)


def _app(asked: NewPush, caller: Caller) -> str:
    return asked.app or caller.ways_in()[0][0]
