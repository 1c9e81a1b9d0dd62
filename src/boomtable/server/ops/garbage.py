"""Collecting garbage without long pauses, and only when memory could be saved by it.

A full collection visits every table and socket, and stops play for as long as that takes. It finds
almost nothing, since tables and connections break their own cycles as they close. So young objects
are swept only when the heap has outgrown its room, and the rest only when it has doubled.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from boomtable.tables.timers import Alarm, Clock

SWEEP_EVERY = 5.0
SWEEPS_BETWEEN_WEIGHINGS = 6
ROOM_TO_GROW = 1.2
"""After a sweep that found nothing, since the growth is then that of tables in use."""


@contextmanager
def swept(clock: Clock) -> Iterator[None]:
    gc.disable()
    gc.freeze()  # a sweep visits only what is not frozen
    sweeps = count(1)
    lightest = sys.getallocatedblocks()
    room = float(lightest)

    def sweep(due: float) -> None:
        nonlocal lightest, room
        alarm.set(clock.time() + SWEEP_EVERY)
        if (weight := sys.getallocatedblocks()) > room:
            found, weight = gc.collect(1), sys.getallocatedblocks()
            room = max(room, weight) if found else weight * ROOM_TO_GROW
        if next(sweeps) % SWEEPS_BETWEEN_WEIGHINGS == 0:
            lightest = min(lightest, weight)
            if weight > 2 * lightest:
                gc.unfreeze()
                gc.collect()
                room = lightest = sys.getallocatedblocks()
        gc.freeze()

    alarm = Alarm(clock, sweep)
    alarm.set(clock.time() + SWEEP_EVERY)
    try:
        yield
    finally:
        alarm.scrap()
        gc.unfreeze()
        gc.enable()
