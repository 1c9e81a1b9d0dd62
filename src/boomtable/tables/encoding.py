"""Messages as JSON.

Most of a snapshot is the same for the whole table, so that part is encoded once, and each guest's
own part is spliced onto it. docs/speed.md gives what this gains over encoding each one whole.
"""

from collections.abc import Callable
from dataclasses import fields
from operator import attrgetter
from typing import Any

from msgspec import Raw, Struct, defstruct
from msgspec.json import Encoder

from boomtable import protocol
from boomtable.games.state import State

encode = Encoder().encode

# For each kind of view: a struct of its public fields, and the way to read them.
_public_parts: dict[type, tuple[type[Struct], Callable[[object], Any]]] = {}


class Shared(Struct, tag="state", gc=False):
    """The fields of a :class:`protocol.Snapshot` that are the same for everyone."""

    seq: int
    over: bool
    table: Raw
    wait: protocol.Wait | None
    deadlines: list[protocol.Deadline]
    choosing: protocol.Choosing | None


class _Own(Struct, gc=False):
    view: dict[str, object]
    legal: list[str]
    you: protocol.You
    news: list[protocol.News]


class SnapshotEncoder:
    """The splice is inside the view, after all that a spectator sees of it."""

    __slots__ = ("_start", "_state")

    def __init__(self, shared: Shared, state: State | None) -> None:
        """With no ``state``, as in the lobby, the view is left empty."""
        public = encode(_public_view(state))[:-1] + b"," if state else b"{"
        self._start = b'%b,"view":%b' % (encode(shared)[:-1], public)
        self._state = state

    def encode(
        self, seat: int | None, legal: list[str], you: protocol.You, news: list[protocol.News]
    ) -> bytes:
        own = _Own(self._state.private(seat) if self._state else {}, legal, you, news)
        return self._start + encode(own).removeprefix(b'{"view":{')


def _public_view(state: State) -> Struct:
    view = state.view(None)
    if type(view) not in _public_parts:
        private = state.private(None)
        names = [each.name for each in fields(view) if each.name not in private]
        _public_parts[type(view)] = defstruct("Public", names), attrgetter(*names)
    public, values_of = _public_parts[type(view)]
    return public(*values_of(view))
