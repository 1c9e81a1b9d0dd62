"""A person, their devices and their seats. The bearer is the device's secret."""

from typing import Annotated

from msgspec import Meta, field

from boomtable.protocol.history import Changes
from boomtable.protocol.http import Link, SeatTaken
from boomtable.protocol.terms import Avatar, Sparse

Language = Annotated[str, Meta(pattern=r"^[A-Za-z0-9-]{2,20}\Z")]


class Introduction(Sparse):
    """Whatever is left out stays as it was."""

    name: str | None = None
    avatar: Avatar | None = None
    language: Language | None = None
    label: str | None = None
    """Of this device, to know it by in the list."""


class DeviceInfo(Sparse):
    id: str
    label: str
    linked: int
    """In seconds since 1970."""
    current: bool


class Devices(Sparse):
    devices: list[DeviceInfo]


class Membership(Sparse):
    code: str
    name: str
    """The family's."""
    member: str
    taken_by: str | None
    """Who let another device into this place, if anyone has. It can be taken back."""


class Me(Sparse):
    id: str
    name: str
    avatar: int | None
    language: str | None
    devices: list[DeviceInfo]
    families: list[Membership]
    tables: list[str]
    """Where they have sat: every slow table, and the latest others."""


class DeviceLink(Sparse):
    code: str
    """To type where the link cannot be opened. It works once."""
    expires: int
    links: list[Link]
    local_only: bool


class LinkCode(Sparse):
    code: str
    label: str | None = None


class LinkOwner(Sparse):
    name: str
    avatar: int | None


class Since(Sparse):
    since: Annotated[dict[str, str], Meta(max_length=100)] = field(default_factory=dict)
    """The last cursor from each source."""
    everyone: bool = False
    """Whether to send a family's games that this person had no part in."""
    records: bool = True


class Synced(Sparse):
    me: Me | None
    """Only if anything has changed."""
    changes: list[Changes]


class SeatTokens(Sparse):
    tokens: Annotated[list[str], Meta(max_length=10)] = field(default_factory=list)
    """Of the seats that this browser has at the table, and the host's."""


class HeldSeats(Sparse):
    seats: list[SeatTaken]
    """All of the person's, each with this device's own token."""
    family: str | None
    """If the table is that of a family of theirs."""
