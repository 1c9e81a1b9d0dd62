"""Reading the values that are plainly right, without typer's converter.

typer converts every value with pydantic, defaults too, and importing that takes as long as
all the rest of a start. Any other value still goes to typer, which words the refusal. typer has no
public hook for this, so pyproject.toml holds it to versions that are known to work.
"""

from contextlib import suppress
from math import inf
from pathlib import Path
from typing import Any


class ReadsValues:
    """Mixed into a command."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        for param in ctx.command.get_params(ctx):
            param.get_runtime_param = _Reader
        rest: list[str] = super().parse_args(ctx, args)  # type: ignore[misc]
        return rest


class _Reader:
    def coerce(self, value: Any, param: Any, ctx: Any) -> Any:
        if value is None:
            return () if param.multiple or param.nargs == -1 else None
        with suppress(ValueError):
            return _read(value, param.type_descriptor)
        return type(param).get_runtime_param(param).coerce(value, param=param, ctx=ctx)


def _read(value: Any, wanted: Any) -> Any:
    kind, limits = wanted.annotation, wanted.parameter_info
    if kind is str or value in (wanted.choices or ()):
        return value
    if kind == list[str]:
        return list(value)
    if kind is Path and (limits.dir_okay or not Path(value).is_dir()):
        return Path(value)
    if kind in (int, float):
        low = -inf if limits.min is None else limits.min
        high = inf if limits.max is None else limits.max
        if low <= (number := kind(value)) <= high:
            return number
    raise ValueError(value)
