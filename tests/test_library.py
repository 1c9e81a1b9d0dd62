"""The library's games, and the examples in the docs."""

import copy
import doctest
import pickle
import random
import re
import subprocess
import sys
import tracemalloc
from importlib import import_module
from pathlib import Path

import pytest

import boomtable
from boomtable.games import BOXES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


EXAMPLES = {
    f"{page.name}-{number}": code
    for page in PAGES
    for number, code in enumerate(blocks(page, "python"))
}


def play_on(game, moves, seed=0):
    luck = random.Random(seed)
    while moves and not game.over:
        seat = luck.choice(game.movers())
        game.play(seat, luck.choice(game.legal(seat)))
        moves -= 1
    return game


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_in_the_docs_makes_moves(name):
    names = {}
    exec(EXAMPLES[name], names)
    if "batch" in names:
        assert names["wins"].any()
    elif "envs" in names:
        assert names["seen"][:, names["envs"].parts["gone"]].any()
    else:
        game = names["game"] if "game" in names else names["env"].game
        assert game.view(None).moves or "advice" in names


@pytest.mark.parametrize("page", ["library.md", "lab.md"])
def test_the_sessions_in_the_docs_print_what_they_show(page):
    text = "\n".join(blocks(ROOT / "docs/programmers" / page, "pycon"))
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "", "", 0))
    assert (results.failed, results.attempted > 0) == (0, True)


def loaded_by(program):
    program = f"import sys, boomtable; {program}; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_importing_it_loads_none_of_its_parts():
    assert [each for each in loaded_by("pass") if "boomtable" in each] == ["boomtable"]


def test_a_game_loads_no_other_game_server_command_line_or_plotting():
    heavy = {"boomtable.server", "boomtable.cli", "aiohttp", "click", "rich", "numpy", "matplotlib"}
    others = {f"boomtable.games.{name}" for name in BOXES if name != "boom"}
    assert (heavy | others).isdisjoint(loaded_by("boomtable.new_game('boom').view(0)"))


def test_each_of_its_names_is_listed_and_found():
    assert set(boomtable.__all__) <= set(dir(boomtable))
    assert [getattr(boomtable, name).__name__ for name in boomtable.__all__] == boomtable.__all__
    assert not hasattr(boomtable, "SnapView")


@pytest.mark.parametrize("name", BOXES)
@pytest.mark.parametrize(
    "twin_of",
    [boomtable.Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_copy_goes_on_alone_with_the_same_cards_to_come(name, twin_of):
    game = play_on(boomtable.new_game(name, 3, seed=1), 20)
    before = game.record()
    twin = play_on(twin_of(game), 400)
    assert game.record() == before
    assert play_on(game, 400).record() == twin.record()


@pytest.mark.parametrize("name", BOXES)
def test_a_record_resumes_and_an_imagined_game_plays_on_but_has_no_record(name):
    game = play_on(boomtable.new_game(name, 3, seed=1), 60)
    assert boomtable.resume(game.record()).record() == game.record()
    imagined = boomtable.imagine(game.view(2), seed=1)
    assert imagined.view(2) == game.view(2)
    assert play_on(imagined, 30_000).over
    with pytest.raises(boomtable.RecordError, match="imagined"):
        imagined.record()


@pytest.mark.parametrize("module", ["boomtable", "boomtable.bots", "boomtable.lab", "boomtable.rl"])
def test_every_exported_name_is_in_the_docs(module):
    folder = Path(__file__).parent.parent / "docs" / "programmers"
    docs = "".join((folder / page).read_text("utf-8") for page in ["library.md", "lab.md", "rl.md"])
    names = import_module(module).__all__
    assert [name for name in names if not re.search(rf"`{name}\b", docs)] == []


def test_a_copy_keeps_its_own_history_while_the_games_before_it_go_on():
    straight, game = (boomtable.new_game("countdown", seed=1) for _ in range(2))
    for step in range(1500):  # more copies of copies than Python's stack has room for
        earlier, game = game, game.copy().copy()
        for each, seed in [(straight, step), (game, step), (earlier, -1)]:
            play_on(each, 1, seed)
    assert game.record() == straight.record()
    assert pickle.loads(pickle.dumps(game)).record() == straight.record()
    with pytest.raises(boomtable.RecordError, match="imagined"):
        boomtable.imagine(game.view(0)).copy().record()


def test_a_copy_of_an_imagined_game_takes_nothing_from_what_the_game_does_next():
    game = boomtable.imagine(boomtable.new_game("countdown", seed=1).view(0), seed=1)
    twin = game.copy()
    before = pickle.dumps(twin)
    play_on(game, 1)
    assert pickle.dumps(twin) == before


def test_an_imagined_game_shares_nothing_with_its_view():
    view = play_on(boomtable.new_game("countdown", seed=1, rules={"rounds": 1}), 100_000).view(0)
    game, before = boomtable.imagine(view), copy.deepcopy(view)
    view.reveal.hands.clear()
    assert game.view(0) == before


def test_a_copy_takes_no_more_memory_late_in_a_game():
    def bytes_for_a_copy(moves):
        game = play_on(boomtable.new_game("countdown", seed=1, rules={"rounds": 20}), moves)
        tracemalloc.start()
        game.copy()
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert bytes_for_a_copy(1000) < 2 * bytes_for_a_copy(10)
