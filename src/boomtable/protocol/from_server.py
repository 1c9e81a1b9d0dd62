"""What the server sends on the socket."""

import datetime
from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct, field

from boomtable.games.house import RuleValue
from boomtable.games.move_parts import MoveParts
from boomtable.games.news import Happening
from boomtable.protocol.phrases import Worded
from boomtable.protocol.phrasing import phrase_of
from boomtable.protocol.terms import (
    GameName,
    KindName,
    KindText,
    LevelName,
    Message,
    MessageId,
    Phase,
    Phrase,
    Reaction,
    Speed,
    WaitsFor,
)
from boomtable.sentences import Sentence


class SeatInfo(Struct):
    name: str
    """Empty for a free seat in the lobby."""
    avatar: int
    bot: LevelName | None
    """The level, if a bot has the seat."""
    free: bool
    """Whether a newcomer may sit here."""
    present: bool
    """Bots always are, even one whose seat is on offer."""
    minded: bool
    """A bot is playing for a person who is away, or for a free seat."""
    host: bool
    """Whether they run the table just now: its owner, or someone in the owner's place."""
    wins: int
    """Games won at this table."""
    owner: bool = False
    """Hosting comes back to them when they return, or act again."""
    stand_in: LevelName | None = None
    """The level of the bot that is minding it, or whose seat is on offer."""
    shares_with: int | None = None
    """The first seat before this one whose player is on the same device."""
    handicap_ms: int = 0
    """How long each of its plays waits. It is 0 except in a live race."""
    unnamed: bool = False
    """The person gave no name, so ``name`` only stands in for one."""


class Finisher(Struct, frozen=True):
    """Who was in a seat when a game ended, and how they did."""

    name: str
    avatar: int
    bot: LevelName | None
    score: int
    won: bool
    unnamed: bool = False
    aided: bool | None = None
    """Whether a person had a hint or a take-back, or took the seat in mid-game. It is not known
    for a game that an earlier release began."""


class Result(Struct, frozen=True):
    """How a game ended. It never changes, whoever comes or goes afterwards."""

    number: int
    """The table's ``games`` while it was played, and the ``game`` to ask for its record by."""
    game: GameName
    players: list[Finisher]
    """By the seats of that game, which are also those of its view, news and record."""
    ending: Literal["won", "repetition"]
    """After ``repetition``, a position came for the fifth time. The first out, if any, has won."""
    seed_hash: str | None
    daily: datetime.date | None = None
    """If it was the deal of that day."""
    live_race: bool = False
    """Whether its moves' times are reactions."""
    kind: Literal["played", "practice", "daily"] = "played"
    """Practice is Try again, or a rematch alone in that borrowed seat. No history counts it."""


class TableInfo(Struct):
    """What anyone with the code may know. Also the reply to GET /api/tables/CODE."""

    code: str
    phase: Phase
    game: GameName
    rules: dict[str, RuleValue]
    """Those that differ from the default."""
    speed: Speed
    turn_seconds: int
    paced: bool
    hints: bool
    """Whether hints can be had: the host allows them, or one person is alone with bots."""
    locked: bool
    seats: list[SeatInfo]
    room: bool
    """Whether a newcomer could sit down now."""
    games: int
    """How many have been started here."""
    break_by: str | None
    """The name of whoever called the break that the game is on."""
    seed_hash: str | None
    """Of the secret seed of this game, which its record will reveal."""
    next_seed_hash: str
    result: Result | None = None
    """Of the last finished game. It stays in the lobby, and goes when the next game starts."""
    slow: bool = False
    daily: datetime.date | None = None
    """If the game is the deal of that day, which allows no hints or take-backs."""
    called_off: bool = False
    """The host ended the last game before anyone had won it. It goes when the next game starts."""
    joined: list[str] = []
    """The names of the people who have sat down since the ``result``."""
    left: list[str] = []
    """The names of those in the ``result`` who have given up their seats since."""
    seating: int = 0
    """Goes up whenever a seat's number comes to mean another seat, or another person."""
    rules_for: int = 0
    """How many seats there were when the house rules were last changed, or dealt by."""
    nearby: bool = False
    """It is in a room: it lives in its host's page, and the other phones pair with that."""
    waits_for: WaitsFor | None = None
    """Why a game in a room stands still: the host's page is hidden, or has lost its guests."""


class SeatClaim(Struct):
    """Someone in a fresh browser says that a seat is theirs."""

    id: int
    seat: int
    number: str
    """The asker's screen shows the same."""
    at: int


class LetIn(Struct):
    """A seat, or a place in a family, has gone to another device."""

    n: int
    """It is higher for each."""
    name: str
    """Whose it is."""
    by: str | None
    """Who let the device in. With nobody, an earlier device took it back."""


class Note(Struct):
    n: int
    name: str
    text: str
    at: int


class CallLink(Struct):
    url: str
    """Always https."""
    host: str


class Aside(Struct):
    """What only those who sit at a table are told. The latest of each kind is last."""

    claims: list[SeatClaim]
    """Those that this player may answer."""
    let_in: list[LetIn]
    notes: list[Note]
    call: CallLink | None


class You(Struct):
    seat: int | None
    """It can change between games, since a rematch turns the seating."""
    host: bool
    nudge: bool
    """In a race: you have had a play for some time, and nobody has made one."""
    can_take_back: bool = False
    can_take_over: bool = False
    """The table has stood still for a minute, so this player may host it for now."""
    played: int | None = None
    """This player's place in the ``players`` of the table's ``result``."""
    watch_pass: str | None = None
    """For a spectator's next hello."""
    aside: Aside | None = None
    """Only if there is anything in it."""
    family_asked: bool = False
    """Others of this player's family have been asked to the table, and have yet to sit down."""


class News(Struct, gc=False):
    """Something public that happened. Each game's ``kinds.py`` lists its kinds."""

    n: int
    """Counts up through all the table's games."""
    kind: KindName
    text: str
    seat: int | None
    cards: list[str]
    amount: int
    phrases: dict[str, Phrase] = {}
    """That of ``text``, under that name."""

    @classmethod
    def of(cls, what: Happening, n: int, names: Sequence[str]) -> "News":
        text, kind = what.text, KindText(str(what.kind))
        phrases = {"text": phrase_of(text, names)} if isinstance(text, Sentence) else {}
        return cls(n, kind, what.sentence(names), what.seat, what.cards, what.amount, phrases)


class Wait(Struct):
    """Why the table takes no move just now. It ends by itself, with a new state.

    ``ready`` is the 3-2-1 before a race, ``beat`` a moment to take in a score, and ``results``
    the time between rounds.
    """

    kind: Literal["ready", "beat", "results"]
    ms: int
    """How long is left."""


class Deadline(Struct):
    """The turn clock, or a Pause's: when it runs out, a move is made for the seat."""

    seat: int
    ms: int
    """How long is left."""
    full_ms: int


class Choosing(Struct):
    """A paced race's beat. Moves are answered when it ends, and a second replaces the first."""

    first: int
    """The seat with priority. It goes on round the table from there."""
    ms: int
    """How long is left at most. After that, the first move to come is made at once."""
    full_ms: int


class Ending(Struct):
    """How an earlier game ended, for a player who may not have seen it."""

    game: GameName
    news: list[News]
    """From their own last move."""
    result: Result | None
    """There is none if the host ended it."""
    seat: int
    """The one that they had in it."""


class Slow(Struct):
    """What only a slow table says."""

    waiting: list[int]
    """The seats whose turn it is."""
    expires: int | None
    """When it may be deleted if nothing more happens, in seconds since 1970."""
    missed: Ending | None = None
    """Once another game has been dealt, and until this player moves in it."""


class Snapshot(Message, tag="state"):
    """The whole picture for one seat, at once and after every change."""

    seq: int
    over: bool
    legal: list[str]
    view: Any
    """The game's view. In the lobby it is an empty object."""
    table: TableInfo
    you: You
    news: list[News]
    """What this socket has not been told yet. The first state brings the recent history."""
    wait: Wait | None
    deadlines: list[Deadline]
    choosing: Choosing | None
    slow: Slow | None = None
    parts: list[MoveParts] = field(default_factory=list)
    """Those of each move in ``legal``, in the same order."""
    suggested: str | None = None
    """While players set up their cards: the normal bot's choice. It is no hint, so all get it."""


class Accepted(Message):
    id: MessageId
    seq: int


class Done(Message):
    id: MessageId | None


class Hinted(Message, Worded):
    id: MessageId | None
    seq: int
    """The state that the advice is for. The table may have moved on since."""
    move: str
    why: str
    then: list[str] = field(default_factory=list)
    """The rest of the turn, where it takes several moves."""
    parts: list[MoveParts] = field(default_factory=list)
    """Those of ``move``, and of each in ``then``."""


class Refused(Message, Worded):
    id: MessageId | None
    code: str
    error: str
    by: int | None = None
    """With the code ``too-late``: the seat that was quicker, if one was."""


class Pong(Message):
    """The answer to a ``ping``."""


class Pings(Message):
    """Round trips by seat. A socket that has been quiet for 5 seconds gets it as a heartbeat."""

    ms: list[int | None]


class Reacted(Message):
    seat: int
    reaction: Reaction


class Notice(Message, Worded):
    """Trouble at the table that answers nobody's message, such as a bot's move not being saved."""

    code: str
    text: str


class Farewell(Message, Worded):
    """The reason for the close that follows, whose own frame has no room for a phrase."""

    text: str


FromServer = (
    Snapshot | Accepted | Done | Hinted | Refused | Pong | Pings | Reacted | Notice | Farewell
)
