"""Collecting garbage without long pauses, and only when memory could be saved by it.

A full collection visits every table and socket, and stops play for as long as that takes. It finds
almost nothing, since tables and connections break their own cycles as they close. So young objects
are swept only while the heap is larger than ever, and the rest only when it has doubled.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from boomtable.tables.timers import Alarm, Clock

SWEEP_EVERY = 5.0
SWEEPS_BETWEEN_WEIGHINGS = 6


@contextmanager
def swept(clock: Clock) -> Iterator[None]:
    gc.disable()
    gc.freeze()  # a sweep visits only what is not frozen
    sweeps = count(1)
    lightest = heaviest = sys.getallocatedblocks()

    def sweep(due: float) -> None:
        nonlocal lightest, heaviest
        alarm.set(clock.time() + SWEEP_EVERY)
        if (weight := sys.getallocatedblocks()) > heaviest:
            gc.collect(1)
            heaviest = max(heaviest, weight := sys.getallocatedblocks())
        if next(sweeps) % SWEEPS_BETWEEN_WEIGHINGS == 0:
            lightest = min(lightest, weight)
            if weight > 2 * lightest:
                gc.unfreeze()
                gc.collect()
                lightest = heaviest = sys.getallocatedblocks()
        gc.freeze()

    alarm = Alarm(clock, sweep)
    alarm.set(clock.time() + SWEEP_EVERY)
    try:
        yield
    finally:
        alarm.scrap()
        gc.unfreeze()
        gc.enable()
