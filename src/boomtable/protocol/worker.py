"""What a page asks of the worker in which it runs the service. Each has the route of the same job.

A request gets any number of ``data`` replies, each some JSON, and then one that ends it.
"""

import datetime
from typing import Literal

from msgspec import Struct

from boomtable.protocol.http import NewSeat, NewTable, TableRules
from boomtable.protocol.pad import PadSheet
from boomtable.protocol.returning import DailySeat, Ticket
from boomtable.protocol.terms import Speed


class Call(Struct, tag_field="call", tag=lambda name: name.removesuffix("Call").lower()):
    pass


class ScoreCall(Call):
    game: str
    sheet: PadSheet


class CheckCall(Call):
    game: str
    asked: TableRules


class OpenCall(Call):
    table: NewTable
    saved: bool
    """If not, the table lasts only as long as the page. It is for a browser that cannot save."""


class GlanceCall(Call):
    ticket: Ticket


class DailyCall(Call):
    game: str
    seat: DailySeat
    saved: bool


class ExpertCall(Call):
    game: str
    date: datetime.date


class DescribeCall(Call):
    code: str


class SitCall(Call):
    code: str
    seat: NewSeat
    host_token: str | None


class RecordCall(Call):
    code: str
    game: int


class DialCall(Call):
    """Opens a seat's line, on which the page then sends what it would on a socket."""

    code: str


class ReplayCall(Call):
    """This and the next two come with a record."""

    frames: list[tuple[int, int]]


class ReviewCall(Call):
    seat: int


class RetryCall(Call):
    seat: int
    event: int
    speed: Speed
    saved: bool


WorkerCall = (
    ScoreCall
    | CheckCall
    | OpenCall
    | GlanceCall
    | DailyCall
    | ExpertCall
    | DescribeCall
    | SitCall
    | RecordCall
    | DialCall
    | ReplayCall
    | ReviewCall
    | RetryCall
)


class WorkerReply(Struct):
    id: int
    kind: Literal["data", "end", "refused"]
    text: str
    """The JSON. That of a refusal is a ``Problem``."""
    status: int
    """Of a refusal: its HTTP status, or on a line its close code."""
