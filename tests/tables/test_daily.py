"""The deal of the day is the same for everyone."""

from datetime import date

import pytest

from boomtable import Record
from boomtable.bots import advise
from boomtable.protocol.returning import DailySeat
from boomtable.record import Shuffled, last_position
from boomtable.tables.refusal import RefusalError

DAY = date(2030, 1, 31)


async def deal(stage, game, day=DAY):
    opened = await stage.service.open_daily(game, DailySeat(day, "Ann"))
    stage.code = opened.code
    person = await stage.connect(opened.token)
    await stage.clock.advance(5, lambda: person.legal)
    return person


async def played(stage, game):
    await stage.play_out(await deal(stage, game))
    return await (await stage.service.table(stage.code)).record()


@pytest.mark.parametrize("game", ["kaboom", "countdown"])
async def test_the_same_play_meets_the_same_cards_and_answers(stage, game, monkeypatch):
    records = []
    for seed in (1, 2):
        monkeypatch.setattr(
            "boomtable.tables.running.registry.secrets.randbits", lambda bits, seed=seed: seed
        )
        records.append(sorted((await played(stage, game)).story()))
    assert records[0] == records[1]
    hands = [
        (await deal(stage, game, day)).state["view"]["hand"] for day in (DAY, date(2030, 2, 1))
    ]
    assert hands[0] != hands[1]


async def test_a_date_keeps_its_cards_in_every_release(stage):
    assert (await deal(stage, "kaboom")).state["view"]["hand"] == ["4", "5", "2"]


async def test_there_are_no_hints_or_take_backs_until_the_rematch(stage):
    ann = await deal(stage, "countdown")
    await stage.play_one(ann)
    assert (ann.table["daily"], ann.table["hints"]) == ("2030-01-31", False)
    assert not ann.you["can_take_back"]
    await ann.hear('{"type": "hint", "id": "h"}')
    await stage.clock.advance(0)
    assert [ann.answers("h")[0]["code"], await ann.do("take-back")] == ["no-hints", "no-turn"]
    await stage.play_out(ann)
    assert ann.table["result"]["daily"] == "2030-01-31"
    await ann.do("start")
    assert (ann.table["daily"], ann.table["hints"]) == (None, True)


async def test_the_expert_gets_the_players_cards_in_every_round(stage, monkeypatch):
    async def hurried(work, *arguments):
        return advise(*arguments, effort=0.01)

    monkeypatch.setattr(stage.workers, "run", hurried)
    own = await played(stage, "countdown")
    expert = await stage.service.experts_deal("countdown", DAY)
    record = Record.loads(expert.record)

    def deals(record):
        shuffles = [each.cards for each in record.events if isinstance(each, Shuffled)]
        return [cards for cards in shuffles if len(cards) == len(shuffles[0])][:3]

    assert deals(record) == deals(own)
    assert record.events != own.events
    end = last_position(record)
    assert (expert.outcome.won, expert.outcome.score) == (end.winners == [0], end.scores[0])


async def test_a_race_has_none(stage):
    with pytest.raises(RefusalError, match="Boom has no deal of the day"):
        await deal(stage, "boom")


async def test_a_result_says_what_kind_of_game_it_was(stage):
    async def kinds_with_a_rematch(person):
        await stage.play_out(person)
        first = person.table["result"]["kind"]
        await person.do("start")
        await stage.play_out(person)
        return [first, person.table["result"]["kind"]]

    assert await kinds_with_a_rematch(await deal(stage, "countdown")) == ["daily", "played"]
    record = await (await stage.service.table(stage.code)).record()
    file = record.dumps().encode()
    opened = await stage.service.retry(file, 1, 1, "normal")
    stage.code = opened.code
    assert await kinds_with_a_rematch(await stage.connect(opened.token)) == ["practice"] * 2
