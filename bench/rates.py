"""Timing several kinds of work against each other in one run."""

import itertools
import time
from collections.abc import Callable

ROUNDS = 7
SECONDS = 0.3

Work = Callable[[], int]
"""Does some, and says how much."""


def rates(works: dict[str, Work], seconds: float = SECONDS) -> dict[str, float]:
    """The best of several short rounds. They take turns, so that all meet the same noise."""
    best = dict.fromkeys(works, 0.0)
    for _, (name, work) in itertools.product(range(ROUNDS), works.items()):
        done, start = 0, time.process_time()
        while (spent := time.process_time() - start) < seconds:
            done += work()
        best[name] = max(best[name], done / spent)
    return best


def report(title: str, works: dict[str, Work]) -> None:
    """The first is the peer."""
    found = rates(works)
    peer = next(iter(found.values()))
    print(title)
    for name, rate in found.items():
        print(f"  {name:32}{rate:12,.0f}{rate / peer:8.2f}×")
