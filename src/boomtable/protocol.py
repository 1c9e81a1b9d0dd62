"""Everything that crosses the wire, checked once as it is decoded.

docs/protocol.md tells how the messages are used, and web/src/protocol.ts is generated from here.
"""

from enum import IntEnum
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from boomtable.games.house import HouseRule, RuleValue

Phase = Literal["lobby", "playing", "over"]
Speed = Literal["slow", "normal", "fast"]
Reaction = Literal["well-played", "wow", "oops", "ha", "thanks", "good-game"]
Avatar = Annotated[int, Meta(ge=0, le=11)]
TurnSeconds = Annotated[int, Meta(ge=0, le=600)]
MessageId = Annotated[str, Meta(max_length=256)] | int | float


class Goodbye(IntEnum):
    """Why the server closed a socket. The close reason is a sentence."""

    BAD_MESSAGE = 4400
    WRONG_TOKEN = 4401
    REMOVED = 4403
    NO_TABLE = 4404
    REPLACED = 4409
    TOO_MANY = 4429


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
    paced: bool = False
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
    turn_seconds: TurnSeconds | None = None
    """The turn clock, for games with turns. 0 switches it off."""
    paced: bool | None = None
    """For races: everyone chooses within a slow beat, and priority rotates."""
    locked: bool | None = None
    """A locked table takes no new players or spectators."""


class SetSeat(Command, tag="set-seat"):
    """Host: make a seat with no person in it "human" or "bot:LEVEL". One past the last adds it.

    In mid-game, "human" offers a bot's seat to a latecomer, and a bot plays on until one sits.
    """

    seat: int
    kind: str


class DropSeat(Command, tag="drop-seat"):
    """Host, between games: take away a free seat or a bot's."""

    seat: int


class SwapSeats(Command, tag="swap-seats"):
    """Host, between games: let two seats change places. The next game keeps that order."""

    seat: int
    other: int


class Remove(Command):
    """Host: send a person away. In mid-game a bot takes their cards."""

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
    """Done with the round's results at ``seen``. When everyone is, the next deal comes early.

    In a paced race it passes, so that the beat need not wait for this seat.
    """

    seen: int


class Break(Command):
    """Any player: halt the game, with its bots and clocks, or start it again."""

    on: bool


class React(Command):
    """Any player: show the table a preset reaction. There is no free chat, as children play."""

    reaction: Reaction


class Salt(Command):
    """Add randomness to the game whose seed has this hash: the table's ``next_seed_hash``."""

    seed_hash: str
    salt: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]


FromClient = (
    Hello
    | Move
    | Setup
    | SetSeat
    | DropSeat
    | SwapSeats
    | Remove
    | Start
    | Stop
    | Leave
    | Profile
    | Next
    | Break
    | React
    | Salt
)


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
    minded: bool
    """A bot is playing for a person who is away, or for a free seat."""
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
    turn_seconds: int
    paced: bool
    locked: bool
    seats: list[Seat]
    room: bool
    """Whether a newcomer could sit down now."""
    games: int
    """How many have been started here."""
    break_by: str | None
    """The name of whoever called the break that the game is on."""
    seed_hash: str | None
    """Of the secret seed of this game, which its record will reveal."""
    next_seed_hash: str


class You(Struct):
    seat: int | None
    """It can change between games, since a rematch turns the seating."""
    host: bool
    nudge: bool
    """In a race: you have had a play for some time, and nobody has made one."""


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
    deadlines: list[Deadline]
    choosing: Choosing | None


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


class Pings(Message):
    """Round trips by seat. It comes at least every 10 seconds, so it is a heartbeat too."""

    ms: list[int | None]


class Reacted(Message):
    seat: int
    reaction: Reaction


class Notice(Message):
    """Trouble at the table that answers nobody's message, such as a bot's move not being saved."""

    code: str
    text: str


FromServer = State | Accepted | Done | Refused | Pings | Reacted | Notice
