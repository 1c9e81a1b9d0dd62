"""Everything that crosses the wire, checked once as it is decoded.

docs/protocol.md tells how the messages are used, and web/src/protocol.ts is generated from here.
"""

from enum import IntEnum
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from boomtable.games.house import HouseRule, RuleValue

Phase = Literal["lobby", "playing", "over"]
Speed = Literal["slow", "normal", "fast"]
Avatar = Annotated[int, Meta(ge=0, le=11)]
MessageId = Annotated[str, Meta(max_length=100)] | int


class Goodbye(IntEnum):
    """Why the server closed a socket. The close reason is a sentence."""

    BAD_MESSAGE = 4400
    WRONG_TOKEN = 4401
    REMOVED = 4403
    REPLACED = 4409


# Over HTTP.


class Problem(Struct):
    """The body of every HTTP refusal."""

    error: str
    code: str


class Preset(Struct):
    name: str
    rules: dict[str, RuleValue]


class GameInfo(Struct):
    name: str
    title: str
    tagline: str
    race: bool
    solo_seats: int
    house_rules: list[HouseRule]
    presets: list[Preset]


class Catalog(Struct):
    """The reply to GET /api/games."""

    games: list[GameInfo]
    levels: list[str]
    """Of bots, weakest first."""


class HowToPlay(Struct):
    """The reply to GET /api/games/NAME/rules. Each ruling is in a ``mark`` element."""

    html: str


class NewTable(Struct):
    """The body of POST /api/tables."""

    game: str
    seats: list[str]
    """Each is "human" or "bot:LEVEL"."""
    rules: dict[str, Any] | None = None
    speed: Speed = "normal"
    grow: bool = False
    """Between games, add a seat for each newcomer who finds none free, up to eight."""


class TableOpened(Struct):
    code: str
    host_token: str


class NewSeat(Struct):
    """The body of POST /api/tables/CODE/seats. With the host token as bearer, the sitter hosts."""

    name: str
    avatar: Avatar | None = None


class SeatTaken(Struct):
    seat: int
    token: str


class Link(Struct):
    url: str
    qr_size: int
    qr_path: str
    """SVG path data for the dark squares, to fill in a box of ``qr_size`` units with its margin."""


class Invite(Struct):
    """The reply to GET /api/tables/CODE/invite."""

    links: list[Link]
    """Likeliest to reach a phone first."""
    local_only: bool
    """The server listens on this computer alone, so no other device can join."""


# From the client, on the socket.


class Message(Struct, tag_field="type", tag=str.lower):
    pass


class Hello(Message):
    """The first message. With no token, a spectator."""

    token: str | None = None


class Move(Message):
    """Answered by ``accepted`` or ``refused``."""

    id: MessageId
    seen: int
    move: str


class Command(Message, kw_only=True):
    """Answered by ``done`` or ``refused``, with the same id."""

    id: MessageId | None = None


class Setup(Command):
    """Host: change what is given. The game and its rules cannot change during play."""

    game: str | None = None
    rules: dict[str, Any] | None = None
    """Replaces all the house rules. A new game with none starts from its defaults."""
    speed: Speed | None = None


class SetSeat(Command, tag="set-seat"):
    """Host: make a seat with no person in it "human" or "bot:LEVEL". One past the last adds it."""

    seat: int
    kind: str


class DropSeat(Command, tag="drop-seat"):
    """Host, between games: take away a free seat or a bot's."""

    seat: int


class Start(Command):
    """Host: deal, from the lobby or as a rematch. Bots of level ``fill`` take the free seats."""

    fill: str | None = None


class Stop(Command):
    """Host: go back to the lobby, ending any game in play."""


class Leave(Command):
    """Give up this seat. In mid-game a bot takes it."""


class Profile(Command):
    """Change this seat's name and avatar."""

    name: str
    avatar: Avatar


class Next(Command):
    """Done with the round's results at ``seen``. When everyone is, the next deal comes early."""

    seen: int


FromClient = Hello | Move | Setup | SetSeat | DropSeat | Start | Stop | Leave | Profile | Next


# From the server, on the socket.


class Seat(Struct):
    name: str
    """Empty for a free seat in the lobby."""
    avatar: int
    bot: str | None
    """The level, if a bot has the seat."""
    free: bool
    """Whether a newcomer may sit here."""
    present: bool
    """Bots always are."""
    host: bool
    wins: int
    """Games won at this table."""


class Table(Struct):
    """What anyone with the code may know. Also the reply to GET /api/tables/CODE."""

    code: str
    phase: Phase
    game: str
    rules: dict[str, RuleValue]
    """Those that differ from the default."""
    speed: Speed
    seats: list[Seat]
    room: bool
    """Whether a newcomer could sit down now."""
    games: int
    """How many have been started here."""


class You(Struct):
    seat: int | None
    """It can change between games, since a rematch turns the seating."""
    host: bool


class News(Struct):
    """Something public that happened. Each game's ``words.py`` lists its kinds."""

    n: int
    """Counts up through all the table's games."""
    kind: str
    text: str
    seat: int | None
    cards: list[str]
    amount: int


class Wait(Struct):
    """Why the table takes no move just now. It ends by itself, with a new state.

    ``ready`` is the 3-2-1 before a race, ``beat`` a moment to take in a Boom, and ``results``
    the time between rounds.
    """

    kind: Literal["ready", "beat", "results"]
    ms: int
    """How long is left."""


class State(Message):
    """The whole picture for one seat, at once and after every change."""

    seq: int
    over: bool
    legal: list[str]
    view: Any
    """The game's view. In the lobby it is an empty object."""
    table: Table
    you: You
    news: list[News]
    """What this socket has not been told yet. The first state brings the recent history."""
    wait: Wait | None


class Accepted(Message):
    id: MessageId
    seq: int


class Done(Message):
    id: MessageId | None


class Refused(Message):
    id: MessageId | None
    code: str
    error: str
    by: int | None = None
    """With the code ``too-late``: the seat that was quicker, if one was."""


FromServer = State | Accepted | Done | Refused
