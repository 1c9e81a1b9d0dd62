"""Someone alone is never hurried while they read."""

from tests.tables.stage import TABLET

RACE = ("4 1 1 5 5", "4 2 2 5 5")


async def test_bots_wait_while_the_only_player_reads_and_moves_are_still_taken(race, stage):
    (ann,) = await race(*RACE, seats="human normal")
    await ann.do("hold", on=True)
    await stage.clock.advance(600)
    assert (await ann.move("4", seen=1))["seq"] == 2
    await stage.clock.advance(600)
    await ann.do("hold", on=False)
    await stage.clock.advance(0.1)
    assert ann.state["seq"] == 2
    await stage.clock.advance(10)
    assert ann.state["seq"] > 2


async def test_a_hold_ends_with_its_socket(race, stage):
    (ann,) = await race(*RACE, seats="human normal")
    await ann.do("hold", on=True)
    ann = await stage.connect(ann.token)
    await stage.clock.advance(10)
    assert ann.state["seq"] > 1


async def test_nobody_can_hold_a_table_that_has_friends_at_it(race, stage):
    ann, ben = await race(*RACE, "4 3 3 3 3", seats="human human normal")
    await ann.do("hold", on=True)
    await ben.do("hold", on=True)
    await stage.clock.advance(10)
    assert ann.state["seq"] > 1


async def test_a_reveal_stays_until_those_on_the_one_device_go_on(stage):
    people = await stage.table("countdown", device=TABLET)
    while not people[0].state["wait"]:
        await stage.play_one(next(each for each in people if each.legal))
    seq = people[0].state["seq"]
    for each in people:
        await each.do("hold", on=True)
    await stage.clock.advance(600)
    assert people[0].state["seq"] == seq
    for each in people:
        await each.do("next", seen=seq)
    await stage.clock.advance(0)
    assert people[0].state["seq"] == seq + 1


async def test_a_reloaded_page_gets_a_count_in_unless_others_are_racing(race, stage):
    ann, ben = await race(*RACE)
    ann = await stage.connect(ann.token, count_in=True)
    assert ann.state["wait"] is None
    await ben.leave()
    assert (await stage.connect(ann.token)).state["wait"] is None
    assert (await stage.connect(ann.token, count_in=True)).state["wait"]["kind"] == "ready"
