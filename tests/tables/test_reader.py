"""What lets a client say who "you" is by seat."""

import json
import re

import msgspec
import pytest

from boomtable import protocol
from boomtable.record import Record
from boomtable.sentences.english import MESSAGES
from boomtable.service.retries import unnamed_seat
from boomtable.tables.log import entries, folding
from boomtable.terminal.situation import Situation


def unnamed(seats):
    return [seat["unnamed"] for seat in seats]


async def test_only_a_seat_that_gave_no_name_is_unnamed(stage):
    opened = await stage.service.open_table(protocol.NewTable("countdown", ["human"] * 2))
    stage.code, stage.host_token = opened.code, opened.host_token
    you = await stage.sit("You", host=True)
    table = await stage.service.table(stage.code)
    other = await stage.connect((await table.sit(protocol.NewSeat("", unnamed=True))).token)
    await table.start(stage.host_token)
    await you.do("handicap", seat=1, ms=0)
    await stage.play_out(you, other)
    assert unnamed(you.table["result"]["players"]) == [False, True]
    assert (await table.record()).players == ["You", "Player"]

    await other.do("profile", name="", avatar=3, unnamed=True)
    assert unnamed(you.table["seats"]) == [False, True]
    await other.do("profile", name="Player", avatar=3)
    stage.restart()
    assert unnamed((await stage.connect()).table["seats"]) == [False, False]


def test_an_earlier_release_called_only_the_unnamed_host_you():
    def folded(*lines):
        table = folding.begin(
            "", entries.Opened(entries.Options("boom"), [None, None], "key", "00")
        )
        for line in lines:
            folding.apply(table, msgspec.json.decode(line, type=entries.AnyEntry))
        return table.chairs[0].unnamed

    sat = '{"is":"sat","seat":0,"name":"You","avatar":0,"key":"k"%s}'
    renamed = '{"is":"renamed","seat":0,"name":"%s","avatar":1}'
    alone = sat % ',"host":true'
    assert folded(alone)
    assert folded(alone, renamed % "You")
    assert not folded(alone, renamed % "Ann")
    assert not folded(sat % "")


@pytest.mark.parametrize(
    ("players", "seat"),
    [("Gizmo You", 1), ("Player Gizmo", 0), ("Ann Gizmo", None), ("You Ann", None)],
)
def test_a_record_shows_who_played_the_bots_with_no_name(players, seat):
    assert unnamed_seat(Record("boom", players.split())) == seat


async def test_the_terminal_speaks_to_its_seat_and_of_a_rival_called_you(stage):
    ann, ben = await stage.table("countdown", rules={"rounds": 1}, start=False)
    await ben.do("profile", name="You", avatar=1)
    await ann.do("start")
    await stage.play_out(ann, ben)

    def story(guest):
        states = [each for each in guest.inbox if each["type"] == "state"]
        seen = [Situation(msgspec.convert(each, protocol.Snapshot)) for each in states]
        return "\n".join(line for situation in seen for line in situation.news)

    for guest, rival in [(ann, '"You"'), (ben, "Ann")]:
        assert "\nYou discarded" in story(guest)
        assert f"\n{rival} discarded" in story(guest)
        assert "and You" not in story(guest)
    assert "Ann" not in story(ann)


def test_english_news_reads_well_of_you_as_of_a_third_person():
    news = json.dumps([message for key, message in MESSAGES.items() if "news-" in key])
    after_a_name = re.findall(r'\["argument", "name"\], "([^"]*)', news)
    assert after_a_name
    assert not [rest for rest in after_a_name if re.match(r"('s| \w+s)\b", rest)]
