"""How the command line behaves, whatever it is asked."""

import os
import re
import subprocess
import sys
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from boomtable import new_game
from boomtable.cli import app
from boomtable.cli.commands import COMMANDS
from boomtable.games import BOXES

PROGRAM = [sys.executable, "-m", "boomtable"]


def run(*words, **options):
    return subprocess.run([*PROGRAM, *map(str, words)], capture_output=True, text=True, **options)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples_that_use_only_real_flags(command):
    told = CliRunner().invoke(app, [command, "--help"], env={"COLUMNS": "200"}).stdout
    options, _, examples = told.partition("For example:")
    assert f"boomtable {command} " in examples
    assert [flag for flag in re.findall(r"--[\w-]+", examples) if flag not in options] == []


@pytest.mark.parametrize(
    ("words", "suggestion"),
    [
        (["simulat"], "simulate"),
        (["rules", "kabom"], "kaboom"),
        (["hint", "x.json", "--bot", "expret"], "expert"),
        (["serve", "--prot", "1"], "--port"),
    ],
)
def test_a_misspelt_name_gets_a_suggestion(words, suggestion):
    done = CliRunner().invoke(app, words)
    assert (done.exit_code, suggestion in done.stderr) == (2, True)


@pytest.mark.parametrize("game", BOXES)
def test_the_rules_come_with_rulings_and_house_rules(game):
    told = CliRunner().invoke(app, ["rules", game]).stdout
    assert all(word in told for word in ["Ruling", *BOXES[game].rules.described()])


def test_no_color_is_obeyed():
    colour = re.compile(r"\x1b\[[\d;]*3[1-7][\d;]*m")
    env = os.environ | {"FORCE_COLOR": "1", "TERM": "xterm"}
    env.pop("NO_COLOR", None)
    assert colour.search(run("rules", "kaboom", env=env).stdout)
    assert not colour.search(run("rules", "kaboom", env=env | {"NO_COLOR": "1"}).stdout)


def test_ctrl_c_ends_any_command_quietly_with_130(boomtable, monkeypatch):
    monkeypatch.setattr(
        "boomtable.cli.replay.Record", Mock(**{"load.side_effect": KeyboardInterrupt})
    )
    done = boomtable("replay", "game.json")
    assert (done.exit_code, done.output) == (130, "")


@pytest.mark.parametrize("words", [["rules", "boom"], ["replay", "game.json"]])
def test_a_closed_pipe_ends_it_quietly(words, tmp_path):
    new_game("boom", seed=1).record().save(tmp_path / "game.json")
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PROGRAM, *words], stdout=writer, stderr=subprocess.PIPE, cwd=tmp_path)
    os.close(writer)
    assert done.stderr == b""


def test_ones_own_bot_in_the_current_folder_gives_hints_and_is_named_when_it_fails(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Last:\n    def choose(self, view, legal): return legal[-1]\n"
        "class Cheat:\n    def choose(self, view, legal): return 'blastoff'\n"
    )
    game = new_game("countdown", seed=1)
    game.record().save(tmp_path / "game.json")
    told = run("hint", "game.json", "--bot", "mine:Last", cwd=tmp_path).stdout
    assert str(game.legal(0)[-1]) in told
    failed = run("hint", "game.json", "--bot", "mine:Cheat", cwd=tmp_path)
    assert (failed.returncode, "mine:Cheat chose 'blastoff'" in failed.stderr) == (1, True)


def test_the_help_lists_every_command_under_a_heading_and_the_options_of_game_night():
    told = CliRunner().invoke(app, ["--help"]).stdout
    assert re.findall(r"^  ([a-z]+)  ", told, re.M) == list(COMMANDS)
    assert all(each in told for each in ["\nHost:\n", "--share", "--install-completion"])
    assert "\nLimits:\n  --max-" in CliRunner().invoke(app, ["serve", "-h"]).stdout


@pytest.mark.parametrize("game", BOXES)
def test_the_rules_lose_no_word_and_fit_a_narrow_terminal(game):
    told = CliRunner().invoke(app, ["rules", game], env={"COLUMNS": "40"}).stdout
    written = re.sub(r"[*`#]", "", BOXES[game].how_to_play())
    written = re.sub(r"(?m)^( *\d+)\. ", r"\1 ", re.sub(r"(?m)^ *- ", "• ", written))  # lists
    assert " ".join(written.split()) in " ".join(told.split())
    assert max(len(line) for line in told.splitlines() if " " in line.strip()) <= 40
