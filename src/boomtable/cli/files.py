"""Going through record files, where a bad one never stops the others."""

from collections.abc import Callable, Iterable, Sequence

import click

from boomtable import BoomtableError, RecordError
from boomtable.cli.kinds import FILE_NAME
from boomtable.cli.output import REFUSED, leave, say, say_all, say_json

Answer = dict[str, object] | Iterable[str]
"""An object for scripts, or lines for people."""

files_argument = click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=FILE_NAME, help="Game records."
)


def answer_each(files: Sequence[str], as_json: bool, answer: Callable[[str], Answer]) -> None:
    """Print an answer or a refusal for each file, then exit with 1 if any was refused."""
    refused = False
    for file in files:
        try:
            if isinstance(found := answer(file), dict):
                say_json(found)
            else:
                say_all([f"{file}:", *found, ""] if len(files) > 1 else found)
        except BoomtableError as error:
            refused = True
            _refuse(file, error, as_json)
    if refused:
        leave(REFUSED)


def _refuse(file: str, error: BoomtableError, as_json: bool) -> None:
    event = error.event if isinstance(error, RecordError) else None
    if as_json:
        say_json({"error": str(error), "code": error.code, "event": event})
    else:
        say(f"{file}{'' if event is None else f', event {event}'}: {error}", error=True)
