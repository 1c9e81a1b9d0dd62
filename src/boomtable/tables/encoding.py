"""A :class:`protocol.Snapshot` as JSON in two halves, which meet in the middle of its view.

Most of a state is the same for the whole table, so the first half is built and encoded once. It
holds only what a spectator sees. A guest's half adds what is theirs alone.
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

VIEW_OPENS = b'{"view":{'

# For each kind of view: a struct of its public fields, and the way to read them.
_public_parts: dict[type, tuple[type[Struct], Callable[[object], Any]]] = {}


class Shared(Struct, tag="state", gc=False):
    seq: int
    over: bool
    table: Raw
    wait: protocol.Wait | None
    deadlines: list[protocol.Deadline]
    choosing: protocol.Choosing | None


class Own(Struct, gc=False):
    view: dict[str, object]
    legal: list[str]
    you: protocol.You
    news: list[protocol.News]


def open_state(shared: Shared, state: State | None) -> bytes:
    """With no ``state``, as in the lobby, the view is left empty."""
    seen_by_all = encode(_public_view(state))[:-1] + b"," if state else b"{"
    return b'%b,"view":%b' % (encode(shared)[:-1], seen_by_all)


def close_state(own: Own) -> bytes:
    return encode(own).removeprefix(VIEW_OPENS)


def _public_view(state: State) -> Struct:
    view = state.view(None)
    if type(view) not in _public_parts:
        private = state.private(None)
        names = [each.name for each in fields(view) if each.name not in private]
        _public_parts[type(view)] = defstruct("Public", names), attrgetter(*names)
    public, values_of = _public_parts[type(view)]
    return public(*values_of(view))
