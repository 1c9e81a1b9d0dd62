"""Printing. Names and file names come from strangers, so they reach a terminal only as text."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Annotated, NoReturn, TypeVar

import typer

from boomtable.characters import escaped
from boomtable.outputs import Outputs

T = TypeVar("T")

REFUSED = 1
WRONG_USAGE = 2
INTERRUPTED = 130  # as a shell reports Ctrl-C

AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON, for scripts.")]
Force = Annotated[bool, typer.Option("--force", help="Replace files that exist already.")]


def say(line: str = "", *, error: bool = False) -> None:
    """Print one line. What the terminal would obey, or cannot show, is spelled as an escape."""
    stream = sys.stderr if error else sys.stdout
    encoding = stream.encoding or "utf-8"
    text = escaped(line)
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def say_json(answer: object) -> None:
    print(json.dumps(answer), flush=True)


def with_progress(title: str, items: Sequence[T]) -> Iterable[T]:
    """Go through items, with a bar on standard error if that is a terminal."""
    from rich.console import Console
    from rich.progress import track

    if not sys.stderr.isatty():
        return items
    return track(items, title, console=Console(stderr=True), transient=True)


def stop(sentence: object, status: int = WRONG_USAGE) -> NoReturn:
    say(str(sentence), error=True)
    raise typer.Exit(status)


def own_up(outputs: Outputs) -> None:
    """A script must not take someone else's file for ours, so a diverted one fails the run."""
    for sentence in outputs.diverted:
        say(sentence, error=True)
    if outputs.diverted:
        raise typer.Exit(REFUSED)
