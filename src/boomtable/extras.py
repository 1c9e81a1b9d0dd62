"""Saying which extra to install when an optional library is missing."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtraError(ImportError):
    pass


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Wrap the imports of an extra's libraries."""
    try:
        yield
    except ImportError as error:
        raise MissingExtraError(
            f"{purpose} needs the extra '{extra}', as {error.name or 'a library'} is missing. "
            f'In Boomtable\'s folder, run: pip install ".[{extra}]"'
        ) from None
