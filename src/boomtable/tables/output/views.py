"""Each seat's view of one position, as JSON. What they have in common is encoded once."""

from dataclasses import fields
from typing import Any

from msgspec import UNSET, Raw

from boomtable.games.state import State
from boomtable.tables.encoding import encode

_OWN_FIELDS: dict[type, list[str]] = {}


class Views:
    def __init__(self, state: State, rules: Raw) -> None:
        """The state's many ``rules`` never change, so they come encoded already."""
        view: Any = state.view(None)
        view.rules = rules
        self._own = _own_fields(state, type(view))
        for name in self._own:
            setattr(view, name, UNSET)
        self._common = b"," + encode(view)[1:]
        self._state = state
        self._view = view

    def of(self, seat: int | None) -> bytes:
        view = self._view
        self._state.look_from(seat, view)
        own = encode({name: getattr(view, name) for name in self._own})
        return own[:-1] + self._common


def _own_fields(state: State, kind: Any) -> list[str]:
    """Those that differ from seat to seat, which are whichever ``look_from`` sets."""
    if kind not in _OWN_FIELDS:
        blank = object.__new__(kind)
        state.look_from(None, blank)
        _OWN_FIELDS[kind] = [each.name for each in fields(kind) if hasattr(blank, each.name)]
    return _OWN_FIELDS[kind]
