"""What the service needs of whatever sends notifications."""

from typing import Protocol

from boomtable.protocol.push import BrowserPush, NewPush

EVERY_TABLE = ""
"""In place of a code, for the subscription of a person's device."""


class Notifier(Protocol):
    async def public_key(self) -> str: ...

    async def subscribe(self, code: str, key: str, asked: NewPush, app: str) -> None:
        """The ``key`` is the hash of a seat's token, or of a device's secret."""

    async def unsubscribe(self, asked: BrowserPush) -> None: ...

    async def forget(self, code: str, key: str) -> None:
        """End the subscriptions that were made with a token or a secret that has died."""
