"""Every game supplies every part, and a game that does not is told all that it lacks."""

import compileall
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import msgspec
import pytest

import boomtable
from boomtable.games import BOXES
from boomtable.games.news import CommonKind
from boomtable.games.parts import MissingPartError, Part
from boomtable.protocol import News
from boomtable.terminal.boards import BOARDS

SOURCE = Path(boomtable.__file__).parent


def all_parts():
    """Found in the source, so that a new layer's part cannot be left out."""
    found = {}
    for path in sorted(SOURCE.rglob("*.py")):
        if "import Part\n" in path.read_text("utf-8"):
            name = ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts)
            module = import_module(name.removesuffix(".__init__"))
            found |= {it.title: it for it in vars(module).values() if isinstance(it, Part)}
    return list(found.values())


def lacks(box):
    for part in all_parts():
        if not (part.turns_only if box.race else part.races_only):
            try:
                found = part[box.name]
            except MissingPartError as error:
                yield str(error)
                continue
            names = sorted(getattr(found, "__abstractmethods__", ()))
            if part is BOARDS:
                names += ["COLOUR", "HELP", *["BEAT"] * bool(box.timing.beats)]
            for name in names:
                if name in found.__abstractmethods__ or not hasattr(found, name):
                    yield f"The {part.title} of {box.name} has no {name}."
    try:
        box.how_to_play()
    except FileNotFoundError:
        yield f"The game {box.name} has no rules page: write locales/en/{box.name}.md."


def assert_complete(box):
    if missing := list(lacks(box)):
        pytest.fail("\n".join(missing), pytrace=False)


@pytest.mark.parametrize("name", BOXES)
def test_a_game_has_every_part(name):
    assert_complete(BOXES[name])


@pytest.mark.parametrize("race", [False, True])
def test_all_that_a_game_lacks_is_named_at_once(race):
    with pytest.raises(pytest.fail.Exception) as failure:
        assert_complete(replace(BOXES["boom"], name="snap", race=race))
    named = set(re.findall(r"The game snap has no ([\w ]+):", str(failure.value)))
    assert named - {"race review", "review of choices"} == {
        *("rules", "rules page", "easy bot", "normal bot", "expert bot"),
        *("lesson", "score pad", "observation", "terminal board", "turning point"),
    }
    assert ("race review" in named) == race
    assert ("review of choices" in named) != race
    assert "boomtable.pad.snap must define SnapScorer." in str(failure.value)


def test_a_part_whose_own_import_fails_is_not_called_missing(tmp_path, monkeypatch):
    (tmp_path / "broken_snap.py").write_text("import no_such_library\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ModuleNotFoundError, match="no_such_library"):
        Part("bot", "broken_{name}:easy")["snap"]


@pytest.mark.parametrize("name", BOXES)
def test_a_box_times_only_its_own_kinds(name):
    box, timing = BOXES[name], BOXES[name].timing
    kinds = [*timing.results, *timing.watch, *timing.beats, *timing.count_in]
    assert [kind for kind in kinds if not isinstance(kind, box.kinds | CommonKind)] == []
    assert getattr(boomtable, box.view.__name__) is box.view


def test_news_of_a_kind_from_a_newer_server_is_read():
    news = {"n": 1, "kind": "snap", "text": "Snap!", "seat": 0, "cards": [], "amount": 0}
    assert msgspec.convert(news, News).kind == "snap"


FROM_A_ZIP = """
import sys
sys.path.insert(0, sys.argv[1])
import boomtable
from boomtable import bots, games, lessons, pad
from boomtable.review.races import TERMS

assert boomtable.__file__.endswith(".pyc")
for name, box in games.BOXES.items():
    game = boomtable.new_game(name, seed=1)
    seat = game.movers()[0]
    for level in bots.LEVELS:
        bots.advise(level, game.view(seat), game.legal(seat), 1, effort=0.01)
    assert box.how_to_play() and lessons.lesson_of(box) and pad.SCORERS[name]
    assert not box.race or TERMS[name]
"""


def test_parts_are_found_in_a_zip_with_no_sources(tmp_path):
    copy = tmp_path / "site" / "boomtable"
    shutil.copytree(SOURCE, copy, ignore=shutil.ignore_patterns("__pycache__", "server", "*.so"))
    assert compileall.compile_dir(copy, quiet=1, legacy=True)
    for path in copy.rglob("*.py"):
        path.unlink()
    packed = shutil.make_archive(tmp_path / "packed", "zip", copy.parent)
    subprocess.run([sys.executable, "-c", FROM_A_ZIP, packed], check=True)
