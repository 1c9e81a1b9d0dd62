"""A finished game is a fixed value, whoever comes or goes afterwards."""

import pytest

from boomtable.games import BOXES
from boomtable.games.errors import BoomtableError


@pytest.fixture
async def finished(stage):
    people = await stage.table("countdown", rules={"rounds": 1}, grow=True)
    await stage.play_out(*people)
    [won] = people[0].state["view"]["winners"]
    return people[won], people[1 - won]


async def test_the_winner_is_remembered_after_leaving_and_a_newcomer_has_not_won(stage, finished):
    winner, loser = finished
    result, view = loser.table["result"], loser.state["view"]
    assert [it["name"] for it in result["players"]] == ["Ann", "Ben"]
    assert result["players"][winner.you["played"]]["won"]

    await winner.do("leave")
    cy = await stage.sit("Cy")
    await loser.do("profile", name="Zed", avatar=3)
    assert cy.you["seat"] == view["winners"][0]
    assert (cy.you["played"], cy.state["view"]["seat"], cy.state["view"]["hand"]) == (
        None,
        None,
        [],
    )
    assert (loser.table["result"], loser.state["view"]) == (result, view)
    stage.restart()
    assert (await stage.connect()).table["result"] == result


async def test_changing_the_seats_leaves_the_result_up(stage, finished):
    await stage.sit("Cy")
    host = next(each for each in finished if each.you["host"])
    view = host.state["view"]
    await host.do("swap-seats", seat=0, other=2)
    assert (host.table["phase"], host.you["seat"], host.state["view"]) == ("over", 2, view)
    assert (await host.move("blastoff"))["code"] == "too-late"


async def test_the_result_stays_in_the_lobby_until_the_next_deal(finished):
    host = next(each for each in finished if each.you["host"])
    await host.do("stop")
    assert (host.table["phase"], host.table["result"]["number"]) == ("lobby", 1)
    await host.do("start")
    assert (host.table["result"], host.you["played"]) == (None, None)


async def test_each_finished_game_keeps_its_own_record(stage, finished):
    host = next(each for each in finished if each.you["host"])
    first = (await host.live.record(None)).dumps()
    await host.do("start")
    await host.do("stop")
    await host.do("start")
    assert (await host.live.record(1)).dumps() == first
    await stage.play_out(*finished)
    assert (await host.live.record(1)).dumps() == first
    assert (await host.live.record(3)).dumps() == (await host.live.record(None)).dumps() != first
    for game in (0, 2, 4):
        with pytest.raises(BoomtableError, match=f"Game {game} has not been finished"):
            await host.live.record(game)


async def test_the_table_says_who_has_come_and_gone_since_the_result(stage, finished):
    ann, ben = sorted(finished, key=lambda each: each.you["seat"])
    await ann.do("profile", name="Zed", avatar=3)
    assert (ann.table["joined"], ann.table["left"]) == ([], [])
    await stage.sit("Cy")
    await ben.do("leave")
    assert (ann.table["joined"], ann.table["left"]) == (["Cy"], ["Ben"])
    await stage.sit("Ben")
    assert (ann.table["joined"], ann.table["left"]) == (["Cy"], [])


async def test_a_rematch_can_bring_rules_that_suit_its_new_size(stage):
    pair = BOXES["boom"].preset("For two")
    ann, ben = await stage.table("boom", rules=pair, grow=True)
    await ann.do("stop")
    await stage.sit("Cy")
    await ann.do("setup", speed="fast")
    assert (ann.table["rules_for"], len(ann.table["seats"])) == (2, 3)
    assert await ann.do("start", rules={"target": "far"}) == "bad-rule"
    assert await ann.do("start", rules={"target": 75}) == "done"
    assert (ben.table["rules"], ben.table["rules_for"]) == ({"target": 75}, 3)
    assert ben.state["view"]["rules"]["deck"] != pair["deck"]
