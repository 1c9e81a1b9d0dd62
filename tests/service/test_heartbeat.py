"""Pinging a socket."""

import pytest

from boomtable.service.heartbeat import Heartbeat


class Line:
    def __init__(self, clock, measured=True):
        self.clock, self.pings, self.dead = clock, [], False
        self.heartbeat = Heartbeat(clock, self.ping, lambda: setattr(self, "dead", True))
        self.heartbeat.measure(measured)
        self.heartbeat.start()

    def ping(self, payload):
        self.pings.append(payload)

    async def answer(self, after, racing=True):
        await self.clock.advance(60, lambda: self.pings)
        await self.clock.advance(after)
        self.heartbeat.hear(self.pings.pop(), racing)


async def test_the_round_trip_is_the_median_of_the_last_five_pings(stage):
    line = Line(stage.clock)
    for trip in (0.9, 0.9, 0.02, 0.03, 0.9, 0.04, 0.01):
        await line.answer(trip)
    assert line.heartbeat.round_trip == pytest.approx(0.03)
    assert not line.heartbeat.hear(b"unasked", racing=True)


async def test_outside_a_race_a_socket_is_pinged_only_when_it_is_quiet(stage):
    line = Line(stage.clock, measured=False)
    await line.answer(0.1)
    for _ in range(5):
        line.heartbeat.spoke_at = stage.clock.now
        await stage.clock.advance(4)
    assert not line.pings
    await stage.clock.advance(1.01)
    assert line.pings


async def test_choosing_a_race_has_round_trips_measured_afresh_at_once(stage):
    ann, ben = await stage.table("kaboom", start=False)
    assert not ben.measured
    await ann.do("setup", game="boom")
    assert ben.measured

    line = Line(stage.clock, measured=False)
    await line.answer(0.9)
    line.heartbeat.measure(True)
    began = stage.clock.now
    for _ in range(5):
        await line.answer(0.02)
    assert (line.heartbeat.round_trip, stage.clock.now - began) == pytest.approx((0.02, 0.1))


async def test_a_socket_that_stops_answering_pings_is_given_up(stage):
    line = Line(stage.clock)
    await line.answer(19)
    assert not line.dead
    await stage.clock.advance(21)
    assert line.dead


@pytest.mark.parametrize("cut_after", [0.1, 2.5, 4.9])
async def test_a_silent_cut_is_known_for_what_it_is_within_25_seconds(stage, cut_after):
    line = Line(stage.clock, measured=False)
    await line.answer(0.01, racing=False)
    await stage.clock.advance(cut_after)
    cut = stage.clock.now
    assert line.heartbeat.silent_for == 0
    await stage.clock.advance(60, lambda: line.dead)
    assert 20 <= stage.clock.now - cut <= 25
    assert line.heartbeat.silent_for == pytest.approx(20)
