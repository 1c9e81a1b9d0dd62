"""A position as HTML, for a notebook. Every card is face up."""

from dataclasses import fields
from html import escape

from boomtable.games.box import Box
from boomtable.games.state import State
from boomtable.games.view import View

CARD = (
    "display:inline-block;min-width:1.1em;margin:1px;padding:.35em .3em;border:1px solid #141b3c;"
    "border-radius:.3em;background:#fff6e0;color:#141b3c;font-weight:700;text-align:center"
)
LEFT = 'style="text-align:left"'
MOST_CARDS = 30


def draw(box: Box, state: State) -> str:
    view, seats = state.view(None), range(state.players)
    movers = state.movers()
    by_seat: dict[str, list[object]] = {
        "": ["winner" if seat in state.winners else "to move" * (seat in movers) for seat in seats],
        "score": list(state.scores),
        "hand": [state.hand(seat) for seat in seats],
        "face down": [state.face_down_cards(seat) for seat in seats],
    }
    common = {each.name for each in fields(View)}
    facts = {it.name: getattr(view, it.name) for it in fields(view) if it.name not in common}
    heads = "".join(f"<th {LEFT}>{head}</th>" for head in ["seat", *by_seat])
    rows = [_row(str(seat), *(column[seat] for column in by_seat.values())) for seat in seats]
    shown = [_row(name.replace("_", " "), it) for name, it in facts.items() if it and _is_plain(it)]
    return (
        f"<p><b>{escape(box.title)}</b> after {state.moves} moves</p>"
        f"<table><tr>{heads}</tr>{''.join(rows)}</table><table>{''.join(shown)}</table>"
    )


def _is_plain(value: object) -> bool:
    return isinstance(value, str | int) or (isinstance(value, list) and any(value))


def _row(title: str, *values: object) -> str:
    cells = "".join(f"<td {LEFT}>{_cell(value)}</td>" for value in values)
    return f"<tr><th {LEFT}>{title}</th>{cells}</tr>"


def _cell(value: object) -> str:
    if not isinstance(value, list):
        return escape(str(value))
    if not all(isinstance(each, str) for each in value):
        return (" | " if isinstance(value[0], list) else ", ").join(map(_cell, value))
    cards = "".join(f'<span style="{CARD}">{escape(card)}</span>' for card in value[-MOST_CARDS:])
    return "… " * (len(value) > MOST_CARDS) + cards
