"""A finished game is told from its result, whoever comes or goes."""

import asyncio

from msgspec.structs import replace

from boomtable import protocol
from boomtable.terminal import http_api, screen
from boomtable.terminal.boards import board_for
from boomtable.terminal.bot import BotPlayer
from boomtable.terminal.situation import Situation
from tests.terminal.joining import connect, open_table

ONE_ROUND = {"rounds": 1, "call_at": 20}


def drawn(situation):
    return "\n".join(
        line.plain for line in screen.draw(situation, board_for(situation), [], "", False)
    )


async def until(link, holds):
    while not holds(link.situation):
        await link.receive()


async def test_a_newcomer_sees_who_played_and_stays_for_a_game_of_their_own(origin):
    table = await open_table(origin, protocol.NewTable("countdown", ["human"] * 2, ONE_ROUND))
    invited = http_api.Address(origin, table.code)
    async with (
        connect(await http_api.sit(table, "Ann")) as ann,
        connect(await http_api.sit(invited, "Ben")) as ben,
    ):
        await ann.start()
        await asyncio.gather(*(BotPlayer(it, "normal", len).play(once=True) for it in (ann, ben)))
        before = drawn(ann.situation)
        await ben.send(protocol.Leave())
        await until(ann, lambda situation: situation.table.seats[1].free)
        async with connect(await http_api.sit(invited, "Cat")) as cat:
            await until(ann, lambda situation: situation.table.seats[1].name == "Cat")
            assert drawn(ann.situation) == before
            shown = drawn(cat.situation)
            assert [word in shown for word in ("Ben", "Cat", "You", "Watching")] == [1, 0, 0, 0]

            newcomer = asyncio.create_task(BotPlayer(cat, "normal", len).play(once=True))
            await ann.start()
            await until(ann, lambda situation: not situation.state.over)
            await asyncio.gather(newcomer, BotPlayer(ann, "normal", len).play(once=True))
            assert cat.situation.result.number == 2


async def test_a_circle_has_no_winner_and_no_turn_however_many_sit_down_after_it(dealt):
    async with dealt("kaboom") as link:
        state = link.situation.state
    players = [protocol.Finisher(name, 0, None, 0, False) for name in ("Zoe", "Yan")]
    result = protocol.Result(1, "kaboom", players, "repetition", None)
    table = replace(state.table, game="boom", result=result, seats=state.table.seats * 3)
    you = replace(state.you, seat=4, played=0)
    situation = Situation(replace(state, over=True, legal=[], table=table, you=you))

    shown = drawn(situation)
    assert "Nobody won: the same position came round five times." in shown
    assert " ▶ " not in shown
    assert [line.split(":")[0] for line in board_for(situation).scores()] == ["You", "Yan"]
