import json
import sys

import pytest

from boomtable import Record
from boomtable.lab import Trial, simulate
from boomtable.lab.intervals import wilson


def test_it_prints_the_tally(boomtable):
    tally = simulate(Trial("kaboom", ["easy", "random"], seed=3), 8)
    command = ["simulate", "kaboom", "--bots", "easy,random", "--games", 8, "--seed", 3]
    line = json.loads(boomtable(*command, "--json").stdout)
    assert (line["games"], line["unfinished"], line["interrupted"]) == (8, 0, False)
    assert (line["moves"], line["wins"]) == (tally.moves, list(tally.wins))
    assert line["figures"]["pickups"] == tally.figures["pickups"] > 0
    rate, low, high = wilson(tally.wins[0], 8)
    lines = [" ".join(line.split()) for line in boomtable(*command).stdout.splitlines()]
    assert f"easy {tally.wins[0]} {rate:.1%} {low:.1%} to {high:.1%}" in lines


def test_compare_tells_a_clear_change_from_none(boomtable):
    command = ["compare", "boom", "--base", "target=15", "--rule", "target=60", "--jobs", 1]
    text = boomtable(*command, "--games", 8).stdout
    assert "more moves" in text
    assert "no clear change" in text
    line = json.loads(boomtable(*command, "--games", 1, "--json").stdout)
    change = line["with"]["moves"] - line["without"]["moves"]
    moves = {"name": "Moves", "value": change, "low": None, "high": None}
    assert line["estimates"]["in_each_game"][0] == moves


def test_a_pace_can_make_the_easy_bot_the_quicker(boomtable):
    command = ["simulate", "boom", "--bots", "normal,easy,easy", "--rule", "target=60", "--json"]
    usual, quick = (
        json.loads(boomtable(*command, "--games", 12, "--jobs", 1, *pace).stdout)["wins"][0]
        for pace in ([], ["--pace", "easy=0.1"])
    )
    assert quick < 4 < usual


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
        ("boom --pace easy=nan", "MEDIAN"),
        ("boom --pace 1,2,3,4,5", "MEDIAN"),
        ("boom --pace expert=1", "not one of --bots"),
        ("kaboom --pace 1", "not a race"),
        ("kaboom --cluster=", "address"),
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


@pytest.mark.parametrize(("rules", "cause"), [([], "rule"), (["--rule", "twos=high"], "already")])
def test_compare_needs_a_change(boomtable, rules, cause):
    result = boomtable("compare", "kaboom", *rules)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_report_that_cannot_be_written_is_refused_before_the_run(boomtable, tmp_path):
    report, records = tmp_path / "nowhere" / "report.html", tmp_path / "games"
    result = boomtable("simulate", "kaboom", "--report", report, "--records", records)
    assert (result.exit_code, records.exists()) == (1, False)
    assert str(report) in result.stderr


def test_a_missing_extra_is_named_before_the_run(boomtable, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    for module in ("report", "charts"):
        monkeypatch.delitem(sys.modules, f"boomtable.lab.{module}", raising=False)
        monkeypatch.delattr(f"boomtable.lab.{module}", raising=False)
    result = boomtable("simulate", "kaboom", "--report", tmp_path / "a.html", "--records", tmp_path)
    assert (result.exit_code, "the extra 'report'" in result.stderr) == (1, True)
    assert not any(tmp_path.iterdir())


def test_a_preset_stands_for_its_rules_and_a_rule_changes_it(boomtable, tmp_path):
    command = ["simulate", "kaboom", "--games", 1, "--jobs", 1, "--records", tmp_path]
    boomtable(*command, "--preset", "plain-palace", "--rule", "Twos=skip")
    [record] = map(Record.load, tmp_path.glob("*.json"))
    assert (record.rules["face_up"], record.rules["twos"]) == ("take-one", "skip")
    command = ["compare", "kaboom", "--games", 2, "--jobs", 1, "--json"]
    line = json.loads(boomtable(*command, "--preset", "Palace").stdout)
    assert line["with"]["moves"] != line["without"]["moves"]


@pytest.mark.parametrize("command", ["simulate", "compare", "play"])
def test_an_unknown_preset_is_named(boomtable, command):
    result = boomtable(command, "kaboom", "--preset", "Palase")
    assert result.exit_code == 2
    assert "Kaboom has no preset 'Palase'. Did you mean palace?" in result.stderr
