"""Printing. Names and file names come from strangers, so they reach a terminal only as text."""

import json
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, NoReturn

import click

from boomtable.characters import escaped

if TYPE_CHECKING:
    from boomtable.outputs import Outputs

REFUSED = 1
WRONG_USAGE = 2
INTERRUPTED = 130  # as a shell reports Ctrl-C

json_flag = click.option("--json", "as_json", is_flag=True, help="Print only JSON, for scripts.")
force_flag = click.option("--force", is_flag=True, help="Replace files that exist already.")


def say(line: str = "", *, error: bool = False) -> None:
    """Print one line. What the terminal would obey is spelled as an escape."""
    print(escaped(line), file=sys.stderr if error else sys.stdout, flush=True)


def say_all(lines: Iterable[str]) -> None:
    """A terminal gets each line as it comes. A file or a pipe gets many in one write."""
    try:
        for line in lines:
            print(escaped(line))
    finally:
        sys.stdout.flush()


def say_json(answer: object) -> None:
    print(json.dumps(answer), flush=True)


def leave(status: int) -> NoReturn:
    click.get_current_context().exit(status)


def stop(sentence: object, status: int = WRONG_USAGE) -> NoReturn:
    say(str(sentence), error=True)
    leave(status)


def own_up(outputs: "Outputs") -> None:
    """A script must not take someone else's file for ours, so a diverted one fails the run."""
    for sentence in outputs.diverted:
        say(sentence, error=True)
    if outputs.diverted:
        leave(REFUSED)
