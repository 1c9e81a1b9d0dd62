"""Keeping a seat, and a bot in one."""

import asyncio
from dataclasses import replace

import aiohttp
import pytest

from boomtable import protocol
from boomtable.terminal import http_api
from boomtable.terminal.bot import BotPlayer
from boomtable.terminal.link import BACK, LOST, TableError, harmless
from tests.terminal.joining import connect, open_table


async def test_a_move_made_while_the_line_is_down_is_sent_again(dealt):
    async with dealt("countdown") as link:
        await link._line._socket.close()
        await link.move(link.situation.state.legal[0], link.situation.state.seq)
        heard = [await link.receive()]
        while not link.must_move:
            heard.append(await link.receive())

    assert [each for each in heard if isinstance(each, protocol.Notice)] == [LOST, BACK]
    assert [news.split()[:2] for news in link.situation.news] == [["You", "discarded"]]


async def test_a_private_link_takes_the_seat_and_the_old_socket_does_not_fight(dealt):
    async def listen(link):
        while True:
            await link.receive()

    async with dealt("kaboom") as old, connect(http_api.Address.read(dealt.address.link)) as new:
        assert new.situation.seat == 0
        with pytest.raises(TableError) as sent_away:
            await listen(old)

    assert sent_away.value.code == "sent-away"


async def test_a_reconnect_does_not_take_back_a_seat_that_has_moved(dealt):
    async with (
        dealt("kaboom") as old,
        connect(dealt.address) as new,
        aiohttp.ClientSession() as http,
    ):
        with pytest.raises(TableError) as sent_away:
            await old._line._listen(http, old)
        assert (sent_away.value.code, new.connected) == ("sent-away", True)


async def test_a_full_or_missing_table_says_so(dealt):
    async with dealt("kaboom"):
        with pytest.raises(TableError, match="Every seat"):
            await http_api.sit(replace(dealt.address, token=None), "Ben")
        with pytest.raises(TableError, match="no table"):
            await http_api.look(replace(dealt.address, code="2222222"))


async def test_a_bot_plays_a_game_and_its_rematch(dealt):
    told = []
    async with dealt("countdown", {"rounds": 1, "call_at": 20}) as link:
        bot = BotPlayer(link, "normal", told.append)
        await bot.play(once=True)
        await link.start()
        while link.situation.state.over:
            await link.receive()
        await bot.play(once=True)

    assert link.situation.table.games == 2
    assert sum("won the game" in line for line in told) >= 2
    assert any(line.startswith("Ann discarded") for line in told)


async def test_a_bot_in_a_race_takes_a_human_time(origin, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "boomtable.terminal.bot.reaction_time", lambda level, *_: asked.append(level) or 0.001
    )
    table = await open_table(origin, protocol.NewTable("boom", ["human"] * 2, {"target": 15}))
    seats = [await http_api.sit(table, name) for name in ("Ann", "Ben")]
    async with connect(seats[0]) as ann, connect(seats[1]) as ben:
        await ann.start()
        await asyncio.gather(*(BotPlayer(it, "easy", len).play(once=True) for it in (ann, ben)))

    assert max(ann.situation.view.scores) >= 15
    assert set(asked) == {"easy"}


def test_nothing_that_a_terminal_would_obey_gets_in():
    assert harmless({"seats": [{"name": "A\x1b[2J\u202en\x9bn\n"}]}) == {
        "seats": [{"name": "A[2Jnn"}]
    }
