"""Sentences and typed moves, and what the two commands refuse."""

import socket

import pytest
from click.testing import CliRunner

from boomtable import Record
from boomtable.cli import app
from boomtable.record import last_position
from tests.terminal.typist import play_plainly

ONE_ROUND = ["countdown", "--bots", "easy", "--rule", "rounds=1", "--tempo", "1e4"]


def boomtable(*words, typed=""):
    return CliRunner().invoke(app, list(map(str, words)), input=typed, catch_exceptions=False)


@pytest.mark.parametrize(
    "words",
    [
        ["boom", "--rule", "target=30", "--live"],
        ["kaboom", "--bots", "normal,normal"],
        ["countdown", "--rule", "rounds=2", "--rule", "call_at=20"],
    ],
    ids=lambda words: words[0],
)
def test_a_script_finishes_a_game_and_saves_it(words, tmp_path):
    file = tmp_path / "game.json"
    with play_plainly("play", *words, "--tempo", "1e4", "--record", file) as lines:
        told = list(lines)

    record = Record.load(file)
    assert last_position(record).over
    assert len(record.verify().salts) == 1
    assert "Player" in record.players
    assert told[-2].startswith("Game over.")


def test_a_line_is_read_for_each_move_and_the_end_of_input_is_no_error():
    result = boomtable("play", *ONE_ROUND, typed="1\ndraw deck\n")

    assert result.exit_code == 0
    assert result.output.count("You discarded") == result.output.count("You drew") == 1
    assert result.output.count("Your move:") == 3


def test_questions_and_mistakes_cost_no_turn():
    typed = "help\nhand\npile\nscores\nfly\n999\ndraw deck\nhint\nquit\n1\n"
    told = boomtable("play", *ONE_ROUND, typed=typed).output

    for words in ["Type a move", "You: 0 points, 12 cards", "'fly' is not a move", "no number"]:
        assert words in told
    assert "Hint: discard" in told
    assert told.count("You hold") == told.count("The left pile") == 2
    assert "You discarded" not in told


def test_boom_is_paced_so_it_waits_for_a_pass():
    told = boomtable("play", "boom", "--tempo", "100", typed="pass\n").output

    assert "Your move:" in told
    assert "You can pass only" not in told


def test_an_own_bot_that_fails_is_named_with_what_it_saw(tmp_path, monkeypatch):
    (tmp_path / "clumsy.py").write_text("class Bot:\n def choose(self, view, legal): return 'x'")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    with play_plainly("play", "countdown", "--bots", "clumsy:Bot", status=1) as lines:
        assert "The bot clumsy:Bot chose 'x'" in list(lines)[-1]

    (file,) = tmp_path.glob("bot-fault-*.json")
    again = CliRunner().invoke(app, ["hint", str(file), "--bot", "clumsy:Bot"])
    assert "The bot clumsy:Bot chose 'x'" in again.stderr
    assert '"seat": 1' in CliRunner().invoke(app, ["hint", str(file), "--json"]).stdout


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        (["join", "cards"], "is not a table's link"),
        (["join", "http://127.0.0.1:x/t/ABC"], "is not a table's link"),
        (["join", "http://127.0.0.1/t/ABC", "--watch", "--bot", "easy"], "not both"),
        (["play", "boom", "--bots", "eazy"], "Did you mean easy?"),
        (["play", "boom", "--bots", ",".join(["easy"] * 8)], "2 to 8 players"),
    ],
)
def test_bad_arguments_get_a_sentence(words, sentence):
    result = boomtable(*words)

    assert result.exit_code == 2
    assert sentence in result.output


def test_no_server_gets_a_sentence():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        result = boomtable("join", f"http://127.0.0.1:{ours.getsockname()[1]}/t/ABC")

    assert result.exit_code == 1
    assert "No server answers" in result.output
