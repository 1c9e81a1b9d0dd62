"""What a table sends beside the text of its moves."""

import pytest
from msgspec import to_builtins

from boomtable.bots import advise
from boomtable.bots.levels import decide
from boomtable.games import BOXES
from boomtable.tables.output import snapshots


@pytest.mark.parametrize("box", BOXES.values(), ids=BOXES)
def test_parts_tell_every_move_from_the_others(box):
    parts = [move.parts() for move in box.moves]
    assert [each.text for each in parts] == [move.text for move in box.moves]
    assert len({(it.verb, *sorted(it.cards), it.wild_as, it.place) for it in parts}) == len(parts)


@pytest.mark.parametrize("game", BOXES)
async def test_each_legal_move_comes_with_its_parts(stage, game):
    people = await stage.table(game, "human human")
    await stage.clock.advance(30, until=lambda: any(each.legal for each in people))
    assert any(each.legal for each in people)
    for each in people:
        assert each.state["parts"] == [
            to_builtins(BOXES[game].parse(it).parts()) for it in each.legal
        ]


async def test_the_suggested_swap_is_the_normal_bots_and_only_for_its_seat(stage):
    people = await stage.table("kaboom", "human human")
    watcher = await stage.connect()
    assert (watcher.state["suggested"], watcher.state["parts"]) == (None, [])
    async with watcher.live.writer as table:
        state = table.match.state
    for seat, person in enumerate(people):
        assert not person.table["hints"]
        choice = advise("normal", state.view(seat), state.legal(seat), 0).move.text
        assert person.state["suggested"] == choice
    for person in people:
        await person.move(person.state["suggested"])
    assert [person.state["suggested"] for person in people] == [None, None]


async def test_the_suggestion_outlasts_a_visit_but_not_its_game(stage, monkeypatch):
    ann, _ = await stage.table("kaboom", "human human")
    asked = []
    monkeypatch.setattr(snapshots, "decide", lambda *given: asked.append(1) or decide(*given))
    await stage.connect()
    assert not asked
    await ann.do("stop")
    await ann.do("start")
    assert len(asked) == 2
    assert ann.state["suggested"] in ann.legal
