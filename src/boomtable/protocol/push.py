"""Asking for notifications, and what one holds."""

from typing import Annotated

from msgspec import Meta, Struct

Endpoint = Annotated[str, Meta(max_length=2000, pattern=r"^[!-~]+\Z")]
Base64 = Annotated[str, Meta(max_length=100, pattern=r"^[A-Za-z0-9_+/=-]+\Z")]


class PushKey(Struct):
    """The reply to GET /api/push."""

    key: str
    """The server's public VAPID key, in base64url, for a browser to subscribe with."""


class BrowserKeys(Struct):
    p256dh: Base64
    auth: Base64


class BrowserPush(Struct):
    """A browser's subscription, as its ``toJSON()`` gives it."""

    endpoint: Endpoint
    keys: BrowserKeys


class NewPush(BrowserPush):
    """The body of POST /api/tables/CODE/push, and of POST /api/people/me/push."""

    language: Annotated[str, Meta(pattern=r"^[A-Za-z0-9-]{0,35}\Z")] = ""
    """Such as "de". With none it is the person's own, or else English."""
    app: Annotated[str, Meta(max_length=300, pattern=r"^https?://[!-~]+\Z")] | None = None
    """What goes before ``/t/CODE`` in a table's address, if it is not this server's own."""


class Notification(Struct):
    """What a push holds, once it is decrypted."""

    title: str
    body: str
    lang: str
    url: str
    """The table's address."""
    tag: str
    """A later one with the same tag takes its place."""
