"""Collecting garbage without long pauses.

A full collection visits every table and socket, and stops play for as long as that takes. It finds
almost nothing, since tables and connections break their own cycles as they close. So young objects
are swept often, and the rest only when the heap has doubled.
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
    gc.freeze()  # the modules, which never go
    sweeps, lightest = count(1), sys.getallocatedblocks()

    def sweep(due: float) -> None:
        nonlocal lightest
        alarm.set(clock.time() + SWEEP_EVERY)
        gc.collect(1)
        if next(sweeps) % SWEEPS_BETWEEN_WEIGHINGS == 0:
            lightest = min(lightest, weight := sys.getallocatedblocks())
            if weight > 2 * lightest:
                gc.collect()
                lightest = sys.getallocatedblocks()

    alarm = Alarm(clock, sweep)
    alarm.set(clock.time() + SWEEP_EVERY)
    try:
        yield
    finally:
        alarm.scrap()
        gc.unfreeze()
        gc.enable()
