"""A family: its page, and what its members ask of it. The bearer is a member's device's secret."""

import datetime
from typing import Annotated, Any

from msgspec import Meta

from boomtable.games.house import RuleValue
from boomtable.protocol.from_server import CallLink, LetIn, TableInfo
from boomtable.protocol.history import FinishedGame, GameVersion
from boomtable.protocol.terms import Avatar, Sparse


class NewFamily(Sparse):
    name: str
    member: str
    """The founder's name."""
    avatar: Avatar | None = None


class FamilyFounded(Sparse):
    code: str
    invite: str
    token: str
    """The bearer, or else a new device's secret."""


class Invited(Sparse):
    invite: str


class Joining(Sparse):
    invite: str
    name: str
    avatar: Avatar | None = None


class Joined(Sparse):
    token: str
    member: str


class Face(Sparse):
    id: str
    name: str
    avatar: int


class FamilyDoor(Sparse):
    """What someone with the invitation may know."""

    name: str
    members: list[Face]


class MemberInfo(Face):
    keeper: bool
    phone: bool
    """Whether they have a device of their own."""
    here: bool
    """They have had the family's page open in the last minute, or are at one of its tables."""
    aliases: list[str]
    """Other names that count as theirs."""


class FamilyTable(Sparse):
    code: str
    table: TableInfo
    members: list[str | None]
    """By seat."""
    waiting: list[int]
    """The seats whose turn it is."""
    asked: list[str]
    """The members who have been asked to it, and have yet to sit down."""
    expires: int | None


class FamilyStanding(Sparse):
    member: str | None
    """A guest is none."""
    name: str
    played: int
    wins: int
    streak: int
    best: int
    """Their longest streak."""


class DailyScore(Sparse):
    day: datetime.date
    game: str
    member: str
    name: str
    won: bool
    score: int
    moves: int | None


class PlaceClaim(Sparse):
    id: int
    member: str
    number: str
    """The asker's screen shows the same."""
    at: int


class FamilyPage(Sparse):
    code: str
    name: str
    you: str
    keeper: bool
    """Whether the reader may do what keepers do."""
    members: list[MemberInfo]
    tables: list[FamilyTable]
    rules: dict[str, dict[str, RuleValue]]
    call: CallLink | None
    standings: list[FamilyStanding]
    """Most wins first."""
    by_game: dict[str, list[FamilyStanding]]
    daily: list[DailyScore]
    """Each member's first try at the day's deals, best first."""
    games: list[FinishedGame]
    """Newest first, and without their records."""
    total: int
    older: str | None
    """Ask with this as ``before`` for the games that come next."""
    claims: list[PlaceClaim]
    """Those that the reader may answer."""
    let_in: list[LetIn]


class FamilyChanges(Sparse):
    """Whatever is left out stays as it was."""

    name: str | None = None
    rules: dict[str, dict[str, Any]] | None = None
    """Replaces the house rules of each game that it names."""
    call: str | None = None
    """Empty for none."""


class NewMember(Sparse):
    name: str
    avatar: Avatar | None = None


class MemberChanges(Sparse):
    name: str | None = None
    avatar: Avatar | None = None
    aliases: Annotated[list[str], Meta(max_length=20)] | None = None
    keeper: bool | None = None


class Asking(Sparse):
    members: list[str] | None = None
    """Everyone else, if it is left out."""


class ClaimingPlace(Sparse):
    invite: str
    member: str


class Answer(Sparse):
    yes: bool


class Exported(Sparse):
    """One line of a family's export."""

    family: FamilyPage | None
    """In the first."""
    games: list[FinishedGame]
    gone: list[GameVersion]
    more: bool
