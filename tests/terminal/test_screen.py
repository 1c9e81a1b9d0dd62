"""The full screen, played by keys."""

import asyncio
import copy
import random
from collections import Counter
from itertools import combinations, product

import msgspec
import pytest
from msgspec.structs import replace
from textual import events

from boomtable import new_game
from boomtable.bots import advise
from boomtable.games.kaboom.house import PALACE
from boomtable.terminal import screen
from boomtable.terminal.app import TableApp
from boomtable.terminal.boards import board_for
from boomtable.terminal.boards.board import key_of
from boomtable.terminal.situation import Situation
from tests.terminal.test_results import drawn


def runs_of_keys(board):
    """Among these, every legal move must be found."""
    yield from ([key] for key in [*"asdfgqwert12345dpco", "enter"])
    if board.at_leisure():
        yield from ([*"456", *three, "enter"] for three in combinations("123456", 3))
    ways = Counter(move.cards[0] for move in board.legal if move.cards)
    for card, count in ways.items():
        for ups, last in product(range(count), ["enter", "l", "r", "p"]):
            yield [key_of(card), *["up"] * ups, last]


def spells(board):
    """Runs of keys, each with the move that it makes."""
    for keys in runs_of_keys(board):
        trial = copy.copy(board)
        if move := next(filter(None, map(trial.press, keys)), None):
            yield keys, move


def shown(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def until(holds):
    async with asyncio.timeout(60):
        while not holds():  # noqa: ASYNC110 - the app has no event for this
            await asyncio.sleep(0.005)


@pytest.mark.parametrize(
    ("game", "rules"),
    [("boom", {"target": 30}), ("kaboom", {}), ("countdown", {"rounds": 1, "call_at": 15})],
)
async def test_a_game_is_finished_by_keys_and_dealt_again(dealt, game, rules, monkeypatch):
    monkeypatch.setattr("boomtable.terminal.app.LOCKED_SECONDS", 0)
    async with dealt(game, rules, bots=2) as link:
        app = TableApp(link)
        async with app.run_test(size=(80, 24)) as pilot:
            while True:
                await until(lambda: link.must_move or link.situation.state.over)
                situation = link.situation
                if situation.state.over:
                    break
                legal = [situation.box.parse(move) for move in situation.state.legal]
                wanted = advise("normal", situation.view, legal, 0).move.text
                # The pilot would wait for the processor to idle after each key.
                for key in next(keys for keys, move in spells(app.board) if move == wanted):
                    app.post_message(events.Key(key, None))
                await until(lambda situation=situation: link.situation is not situation)
            await pilot.pause()
            assert "Game over." in shown(app)

            await pilot.press("n")
            await until(lambda: link.situation.table.games == 2)


async def test_help_break_and_quit_and_a_name_stays_text(dealt):
    async with dealt("countdown", name="[red]Ann[/]") as link:
        app = TableApp(link)
        async with app.run_test(size=(80, 24)) as pilot:
            await pilot.press("?")
            assert "Call Countdown, or Blastoff." in shown(app)
            await pilot.press("x", "b")
            await until(lambda: "You called a break" in shown(app))
            watcher = replace(link.situation.state.you, seat=None)
            watched = Situation(replace(link.situation.state, you=watcher))
            assert "[red]Ann[/] called a break" in drawn(watched)
            await pilot.press("x")
            assert "Press x again" in shown(app)
            await pilot.press("x")
        assert app.return_code == 0


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        ("boom", 2, {"pause": "any-number"}),
        ("boom", 8, {"target": 45}),
        ("kaboom", 2, PALACE),
        ("kaboom", 8, {}),
        ("countdown", 2, {"call_at": 20}),
        ("countdown", 8, {"rounds": 1, "call_at": 20}),
    ],
)
async def test_every_legal_move_has_keys_and_all_fits(dealt, game, players, rules, scale):
    async with dealt(game, rules, bots=players - 1) as link:
        state = link.situation.state
    played, rng = new_game(game, players, seed=3, rules=rules), random.Random(3)
    for turn in range(scale(120, 2000)):
        if played.over:
            break
        seat = rng.choice(played.movers())
        legal = [move.text for move in played.legal(seat)]
        if turn % scale(4, 1) == 0:
            view = msgspec.to_builtins(played.view(seat))
            you = msgspec.structs.replace(state.you, seat=seat)
            situation = Situation(
                msgspec.structs.replace(state, view=view, legal=legal, you=you, wait=None)
            )
            board = board_for(situation)
            assert set(legal) <= {move for _, move in spells(board)}
            lines = screen.draw(situation, board, ["A long sentence. " * 5] * 7, "", helping=False)
            assert [line.cell_len for line in lines] == [80] * 24
            assert not any("…" in line.plain for line in lines)
        played.play(seat, rng.choice(legal))


async def test_thirty_cards_fit(dealt):
    async with dealt("kaboom") as link:
        state = link.situation.state
    hand = sorted([*link.situation.box.cards * 2, *["9"] * 4], key=link.situation.box.cards.index)
    view = state.view | {"hand": hand, "swapping": [], "turn": 0}
    drawn = board_for(Situation(msgspec.structs.replace(state, view=view))).hand()

    assert max(line.cell_len for line in drawn) <= 80
    assert "".join(line.plain for line in drawn).count("×2") == 13


async def test_a_drawn_card_fills_the_slot_that_was_played(dealt):
    async with dealt("boom") as link:
        state = link.situation.state

    def holding(*hand):
        return Situation(msgspec.structs.replace(state, view=state.view | {"hand": hand}))

    board = board_for(holding("2", "2", "3", "5", "boom"))
    assert board.press("a") == "2"
    board.follow(holding("2", "3", "5", "boom", "wild"))
    assert board.slots == ["wild", "2", "3", "5", "boom"]
