"""``boomtable replay``."""

from collections.abc import Iterator, Sequence

from boomtable import Record
from boomtable.cli.files import answer_each, files_argument
from boomtable.cli.help import command
from boomtable.cli.output import json_flag
from boomtable.games import find_box
from boomtable.record import last_position
from boomtable.sentences.english import either


@command
@files_argument
@json_flag
def replay(files: Sequence[str], as_json: bool) -> None:
    tell = _position if as_json else _story
    answer_each(files, as_json, lambda file: tell(Record.load(file)))


def _position(record: Record) -> dict[str, object]:
    state = last_position(record)
    seats = range(state.players)
    return {
        "over": state.over,
        "winners": state.winners,
        "scores": state.scores,
        "hands": [state.hand(seat) for seat in seats],
        "legal": [[str(move) for move in state.legal(seat)] for seat in seats],
    }


def _story(record: Record) -> Iterator[str]:
    yield f"{find_box(record.game).title}, played by {either(record.players, 'and')}."
    if record.rules:
        rules = ", ".join(f"{name} = {value}" for name, value in record.rules.items())
        yield f"House rules: {rules}."
    yield ""
    yield from record.story()
    yield ""
    state = last_position(record)
    yield "Final standing:" if state.over else "The record stops before the end. The scores so far:"
    # The winner comes first, as points do not decide every game.
    for seat in sorted(
        range(state.players), key=lambda seat: (seat not in state.winners, -state.scores[seat])
    ):
        won = " (winner)" if seat in state.winners else ""
        yield f"{state.scores[seat]:>6}  {record.players[seat]}{won}"
