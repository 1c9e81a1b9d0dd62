"""Nobody is stranded: sleeping phones, second devices, absent hosts and latecomers."""

import pytest

from boomtable.games.errors import BoomtableError
from boomtable.protocol import Goodbye
from boomtable.server.ws.heartbeat import Heartbeat
from boomtable.tables import tokens


def seat(guest, number):
    return guest.state["table"]["seats"][number]


async def test_after_the_grace_time_a_bot_minds_a_seat_and_then_gives_it_back(stage):
    ann, ben = await stage.table("countdown")
    await ann.leave()
    await stage.clock.advance(19)
    assert (ben.state["seq"], seat(ben, 0)["present"], seat(ben, 0)["minded"]) == (1, False, False)
    await stage.clock.advance(10)
    assert seat(ben, 0)["minded"]
    assert ben.legal

    ann = await stage.connect(ann.token)
    assert (ann.state["you"]["seat"], seat(ben, 0)["minded"]) == (0, False)
    while ben.legal:
        await stage.play_one(ben)
    seq = ann.state["seq"]
    await stage.clock.advance(600)
    assert ann.state["seq"] == seq
    assert ann.legal


async def test_with_no_person_present_the_table_waits(stage):
    ann, ben = await stage.table("kaboom", "human human easy")
    watcher = await stage.connect()
    await ann.leave()
    await ben.leave()
    await stage.clock.advance(100)
    assert watcher.state["seq"] == 1
    ann = await stage.connect(ann.token)
    await stage.clock.advance(10)
    assert ann.state["view"]["swapping"] == [0, 1]  # Ben's grace began only when Ann came back


async def test_a_table_of_bots_plays_while_somebody_watches(stage):
    await stage.table("kaboom", "easy normal")
    watcher = await stage.connect()
    await stage.clock.advance(3600, lambda: watcher.state["over"])
    assert watcher.state["over"]


async def test_the_newest_connection_takes_the_seat(stage):
    old, ben = await stage.table("countdown")
    new = await stage.connect(old.token)
    assert old.goodbye == Goodbye.REPLACED
    await old.leave()  # the dead socket is noticed late
    assert seat(ben, 0)["present"]
    assert (await new.move(new.legal[0]))["type"] == "accepted"


async def test_hosting_passes_on_and_the_absent_host_can_be_removed(stage):
    ann, ben = await stage.table("countdown")
    await ann.leave()
    assert await ben.do("remove", seat=0) == "not-host"
    await stage.clock.advance(21)
    assert ben.state["you"]["host"]
    assert await ben.do("remove", seat=0) == "done"
    assert seat(ben, 0)["bot"] == "easy"
    assert (await stage.connect(ann.token)).goodbye == Goodbye.WRONG_TOKEN
    assert (await stage.connect(stage.host_token)).goodbye == Goodbye.WRONG_TOKEN


async def test_hosting_passes_at_once_when_the_host_leaves_for_good(stage):
    ann, ben = await stage.table("countdown", start=False)
    await ann.do("leave")
    await stage.clock.advance(0)
    assert (ann.state["you"]["host"], ben.state["you"]["host"]) == (False, True)


async def test_a_script_that_never_sits_keeps_its_host_token(stage):
    await stage.table("countdown", "easy easy", start=False, grow=True)
    cy = await stage.sit("Cy")
    await stage.clock.advance(21)
    assert cy.state["you"]["host"]
    dee = await stage.sit("Dee")
    await cy.leave()
    await stage.clock.advance(21)
    assert dee.state["you"]["host"]
    async with cy.room as table:
        assert table.is_owner(tokens.key_of(stage.host_token))


async def test_someone_removed_is_told_and_sees_no_more(stage):
    ann, ben = await stage.table("countdown")
    told = len(ben.inbox)
    await ann.do("remove", seat=1)
    assert (ben.goodbye, len(ben.inbox)) == (Goodbye.REMOVED, told)


async def test_a_locked_table_takes_nobody_new_but_its_players_can_return(stage):
    ann, ben = await stage.table("boom", start=False, grow=True)
    await ann.do("setup", locked=True)
    with pytest.raises(BoomtableError, match="locked"):
        await stage.sit("Cy")
    assert (await stage.connect()).goodbye == Goodbye.REMOVED
    assert (await stage.connect(ben.token)).state["you"]["seat"] == 1


async def test_a_latecomer_takes_over_a_bots_cards(stage):
    (ann,) = await stage.table("countdown", "human easy")
    await ann.do("set-seat", seat=1, kind="human")
    while ann.legal:
        await stage.play_one(ann)
    await stage.clock.advance(5)
    assert ann.legal  # a bot played on for the free seat
    cy = await stage.sit("Cy")
    assert len(cy.state["view"]["hand"]) == ann.state["view"]["hand_sizes"][1]


async def test_a_game_that_the_host_ends_has_no_winner_and_no_record(stage):
    ann, ben = await stage.table("kaboom")
    await ann.do("stop")
    assert (ben.state["table"]["phase"], ben.state["over"], ben.state["seq"]) == ("lobby", False, 1)
    async with ann.room as table:
        assert table.finished is None


async def test_an_idle_table_leaves_memory_and_comes_back_whole(stage):
    ann, ben = await stage.table("kaboom")
    await ben.leave()
    await stage.clock.advance(200)
    assert stage.hall.rooms
    view = ann.state["view"]
    await ann.leave()
    await stage.clock.advance(200)
    assert not stage.hall.rooms
    assert (await stage.connect(ann.token)).state["view"] == view


class Line:
    def __init__(self, clock, measured=True):
        self.clock, self.pings, self.dead = clock, [], False
        self.pulse = Heartbeat(clock, self.ping, lambda: setattr(self, "dead", True))
        self.pulse.measure(measured)
        self.pulse.start()

    def ping(self, payload):
        self.pings.append(payload)

    async def answer(self, after):
        await self.clock.advance(60, lambda: self.pings)
        await self.clock.advance(after)
        self.pulse.hear(self.pings.pop(), racing=True)


async def test_the_round_trip_is_the_median_of_the_last_five_pings(stage):
    line = Line(stage.clock)
    for trip in (0.9, 0.9, 0.02, 0.03, 0.9, 0.04, 0.01):
        await line.answer(trip)
    assert line.pulse.round_trip == pytest.approx(0.03)
    assert not line.pulse.hear(b"unasked", racing=True)


async def test_outside_a_race_a_socket_is_pinged_only_when_it_is_quiet(stage):
    line = Line(stage.clock, measured=False)
    await line.answer(0.1)
    for _ in range(5):
        line.pulse.spoke_at = stage.clock.now
        await stage.clock.advance(9)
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
    line.pulse.measure(True)
    began = stage.clock.now
    for _ in range(5):
        await line.answer(0.02)
    assert (line.pulse.round_trip, stage.clock.now - began) == pytest.approx((0.02, 0.1))


async def test_a_socket_that_stops_answering_pings_is_given_up(stage):
    line = Line(stage.clock)
    await line.answer(19)
    assert not line.dead
    await stage.clock.advance(21)
    assert line.dead
