"""A bar for a long run, where somebody is there to see it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

QUIET_SECONDS = 1.0
"""A shorter run shows no progress."""


@contextmanager
def progress(games: int) -> Iterator[Callable[[int], object]]:
    """It gives a function to call with each number of games that have been finished."""
    if not (sys.stderr.isatty() or "ipykernel" in sys.modules):
        yield lambda finished: None
        return
    from tqdm import tqdm  # slow to import, and a script or a worker has no use for it

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # workers may be forked from this process, so it starts no thread

    with Bar(desc="Playing", total=games, unit=" games", leave=False, delay=QUIET_SECONDS) as bar:
        yield bar.update
