import json

import pytest

from boomtable import Record
from boomtable.lab import Trial, simulate


def test_it_prints_the_tally(boomtable):
    tally = simulate(Trial("kaboom", ["easy", "random"], seed=3), 8)
    command = ["simulate", "kaboom", "--bots", "easy,random", "--games", 8, "--seed", 3]
    assert json.loads(boomtable(*command, "--json").stdout) == {
        "games": 8,
        "unfinished": 0,
        "moves": tally.moves,
        "wins": list(tally.wins),
    }
    assert f"{tally.wins[0] / 8:.1%}" in boomtable(*command).stdout.splitlines()[1]


def test_a_rule_is_json_or_else_a_word(boomtable, tmp_path):
    rules = ["--rule", "target=15", "--rule", "pause=any-number"]
    boomtable("simulate", "boom", "--games", 1, *rules, "--records", tmp_path)
    assert Record.load(next(tmp_path.iterdir())).rules == {"target": 15, "pause": "any-number"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("kabom", "Did you mean kaboom?"),
        ("boom --bots easy", "2 to 8 players"),
        ("boom --bots easy,hard", "no bot level 'hard'"),
        ("boom --rule target", "NAME=VALUE"),
        ("boom --rule target=1", "from 15 to 5000"),
        ("kaboom --rule twos=rest", "Did you mean reset?"),
        ("boom --games 0", "games"),
        ("boom --jobs 0", "jobs"),
    ],
)
def test_wrong_usage_names_the_cause(boomtable, words, cause):
    result = boomtable("simulate", *words.split(), "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_records_folder_that_cannot_be_made_is_named(boomtable, tmp_path):
    in_the_way = tmp_path / "file"
    in_the_way.write_text("mine")
    result = boomtable("simulate", "kaboom", "--records", in_the_way)
    assert (result.exit_code, in_the_way.read_text()) == (1, "mine")
    assert str(in_the_way) in result.stderr
