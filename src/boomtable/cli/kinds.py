"""The kinds of value that options take."""

from math import isfinite
from pathlib import Path
from typing import Any

import click

# Whatever opens a file says why it cannot, and one unreadable file must not stop the others.
FILE_NAME = click.Path(readable=False)
PATH = click.Path(readable=False, path_type=Path)


class Whole(click.IntRange):
    name = "integer"  # which help and refusals call it, in place of "integer range"


class Finite(click.FloatRange):
    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not isfinite(number := super().convert(value, param, ctx)):
            self.fail(f"{value!r} is not a finite number.", param, ctx)
        return number
