"""What brings a player back: word of their tables, and the deal of the day."""

import datetime
from typing import Annotated

from msgspec import Meta, Struct

from boomtable.protocol.from_server import Result, TableInfo
from boomtable.protocol.terms import Avatar, Secret

MOST_TABLES = 50


class Ticket(Struct):
    code: str
    tokens: Annotated[list[str], Meta(max_length=9)] = []
    """Of the device's seats there, or the host's. A spectator has none."""
    since: int = 0
    """The number of the last game there whose result it already has."""


class Tickets(Struct):
    """The body of POST /api/turns."""

    tickets: Annotated[list[Ticket], Meta(max_length=MOST_TABLES)]


class OwnResult(Struct):
    result: Result
    seats: list[int]
    """The places in its ``players`` of those who hold the ticket."""


class Glance(Struct):
    """How a table stands, for someone who is not at it."""

    table: TableInfo
    seats: list[int]
    """Those that the ticket holds. Someone who has left has none, but may have ``results``."""
    waiting: list[int]
    """The seats whose turn it is. A race has none."""
    expires: int | None
    """As in a state's ``slow``."""
    results: list[OwnResult]
    taken_by: str | None = None
    """If another device has been let into one of the ticket's seats: who let it in."""


class Glances(Struct):
    """The reply to POST /api/turns. A table in neither list could not be looked at just now."""

    tables: list[Glance]
    gone: list[str]
    """The codes of those that have expired, or where the tokens have no seat or new result."""


class DailySeat(Struct):
    """The body of POST /api/daily/GAME."""

    date: datetime.date
    """Where the player is."""
    name: str
    avatar: Avatar | None = None
    device: Secret | None = None
    unnamed: bool = False


class Outcome(Struct):
    """How one seat's game went."""

    won: bool
    score: int
    moves: int


class ExpertsDeal(Struct):
    """The reply to GET /api/daily/GAME/DATE: the expert's game with the player's cards."""

    outcome: Outcome
    record: str
