"""When the server looks for garbage, with a heap whose weight the test sets."""

import gc
import sys
import weakref

import pytest

from boomtable.server.ops.garbage import SWEEP_EVERY, SWEEPS_BETWEEN_WEIGHINGS, swept
from tests.tables.stage import FakeClock


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def sweep_at(monkeypatch):
    clock, weight = FakeClock(), [1000]
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: weight[0])

    async def sweep_at(blocks, sweeps=1):
        weight[0] = blocks
        await clock.advance(sweeps * SWEEP_EVERY)

    frozen, enabled = gc.get_freeze_count(), gc.isenabled()
    with swept(clock):
        yield sweep_at
    if frozen:
        gc.freeze()
    if not enabled:
        gc.disable()


async def test_young_garbage_goes_as_soon_as_it_makes_the_heap_grow(sweep_at):
    for weight in (1001, 1002):
        knot = weakref.ref(Knot())
        await sweep_at(weight)
        assert knot() is None


async def test_a_heap_with_no_garbage_may_grow_unswept_and_is_collected_once_doubled(sweep_at):
    gc.collect()
    await sweep_at(1500)
    knot = weakref.ref(Knot())
    await sweep_at(1700)
    await sweep_at(1900, SWEEPS_BETWEEN_WEIGHINGS)
    assert knot() is not None
    await sweep_at(2001, SWEEPS_BETWEEN_WEIGHINGS)
    assert knot() is None
