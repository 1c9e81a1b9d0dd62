"""What messages in both directions share."""

from enum import IntEnum
from typing import Annotated, Literal, NewType

from msgspec import Meta, Struct

Phase = Literal["lobby", "playing", "over"]
WaitsFor = Literal["host", "guests"]
Speed = Literal["slow", "normal", "fast"]
Reaction = Literal["well-played", "wow", "oops", "ha", "thanks", "good-game"]
Avatar = Annotated[int, Meta(ge=0, le=11)]
TurnSeconds = Annotated[int, Meta(ge=0, le=600)]
HandicapMs = Annotated[int, Meta(ge=0, le=3000)]
Secret = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{32,100}\Z")]
"""Random text that a client makes up."""
MessageId = Annotated[str, Meta(max_length=256)] | int | float

# Each has a closed set of values, which the generated TypeScript spells out under its title.
# They are decoded as any text, so that a terminal can sit at a newer server's table.
GameName = Annotated[str, Meta(title="GameName")]
LevelName = Annotated[str, Meta(title="Level")]
KindText = NewType("KindText", str)
KindName = Annotated[KindText, Meta(title="NewsKind")]


class Goodbye(IntEnum):
    """Why the server closed a socket. The close reason is a sentence."""

    BAD_MESSAGE = 4400
    WRONG_TOKEN = 4401
    REMOVED = 4403
    NO_TABLE = 4404
    REPLACED = 4409
    LET_IN = 4410
    TAKEN_BACK = 4411
    TOO_MANY = 4429


class Message(Struct, tag_field="type", tag=str.lower):
    pass


class Sparse(Struct, omit_defaults=True):
    """A field that has a default may be left out, in either direction."""


class Phrase(Struct, gc=False, omit_defaults=True):
    """A message of ``locales/``, for a client to word in its own language."""

    key: str
    args: "dict[str, int | str | Phrase | list[str | Phrase]]"
    seats: dict[str, list[int]] | None = None
    """In news: for each argument that names players, their seats, in the same order."""
