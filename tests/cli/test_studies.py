"""``tournament`` and ``sweep``, and what ``play`` can repeat."""

import csv
import json
import subprocess
import sys

import pytest

from boomtable import Record

SHORT = ["--rule", "rounds=1", "--jobs", "1"]


def test_a_tournament_prints_the_contract_and_writes_its_files(boomtable, tmp_path):
    report, table = tmp_path / "report.html", tmp_path / "games.csv"
    words = ["--bots", "random,expert(effort=0)", "--games", 6, "--report", report, "--csv", table]
    answer = json.loads(boomtable("tournament", "countdown", *SHORT, *words, "--json").stdout)
    assert (answer["bots"], answer["wins"]) == (["random", "expert(effort=0)"], [[0, 0], [6, 0]])
    best, worst = answer["ratings"]
    assert (best["name"], best["value"]) == ("expert(effort=0)", -worst["value"])
    assert best["low"] < best["value"] < best["high"]
    assert {*answer} == {
        "bots",
        "wins",
        "ratings",
        "games",
        "unfinished",
        "interrupted",
        "estimates",
    }
    assert report.read_text("utf-8").count("<svg") == 2
    with table.open(newline="") as file:
        assert [row["winner"] for row in csv.DictReader(file)] == ["expert(effort=0)"] * 6


def test_a_sweep_takes_lists_and_spans(boomtable, tmp_path):
    words = ["--rule", "pause=in-sequence,any-number", "--rule", "deck.wild=7..8,12"]
    words += ["--rule", "target=15", "--games", 2, "--jobs", 1, "--report", tmp_path / "r.html"]
    answer = json.loads(boomtable("sweep", "boom", *words, "--json").stdout)
    assert [each["rules"]["deck.wild"] for each in answer["points"]] == [7, 7, 8, 8, 12, 12]
    assert len(answer["estimates"]["dead_hands"]) == 6
    assert "Dead hands, by pause" in (tmp_path / "r.html").read_text("utf-8")


def test_a_tournament_takes_a_number_of_players(boomtable, tmp_path):
    report, table = tmp_path / "report.html", tmp_path / "games.csv"
    words = ["--bots", "random,normal", "--players", 3, "--games", 4, "--json"]
    words += ["--csv", table, "--report", report]
    answer = json.loads(boomtable("tournament", "countdown", *SHORT, *words).stdout)
    assert (answer["players"], answer["won"], answer["ratings"][0]["name"]) == (3, [0, 4], "normal")
    assert [it["even"] for it in answer["estimates"]["wins_by_bot"]] == [0.5, 0.5]
    assert "bot_2" in table.read_text("utf-8")
    assert report.read_text("utf-8").count("<svg") == 3


def test_a_crowd_replaces_no_record_though_it_saves_more_than_each_bots_games(boomtable, tmp_path):
    last = tmp_path / "countdown-0-000003.json"
    last.write_text("mine")
    words = ["--bots", "random,easy,normal,pip", "--players", 3, "--games", 3]
    refused = boomtable("tournament", "countdown", *SHORT, *words, "--records", tmp_path)
    assert (refused.exit_code, list(tmp_path.iterdir()), last.read_text()) == (1, [last], "mine")


def test_a_sweep_takes_numbers_of_players_with_a_rule(boomtable, tmp_path):
    words = ["--bots", "easy", "--players", "2,4", "--rule", "call_at=5,9", "--games", 2]
    words += ["--csv", tmp_path / "g.csv", "--json"]
    answer = json.loads(boomtable("sweep", "countdown", *SHORT, *words).stdout)
    points = [(each["players"], *each["rules"].values()) for each in answer["points"]]
    assert points == [(2, 5), (4, 5), (2, 9), (4, 9)]
    assert [it["even"] for it in answer["estimates"]["wins_for_the_last_seat"]] == [0.5, 0.25] * 2
    with (tmp_path / "g.csv").open(newline="") as file:
        assert [row["bot_3"] for row in csv.DictReader(file)].count("") == 4


def test_one_number_of_players_holds_throughout_a_sweep(boomtable):
    words = ["--players", 3, "--rule", "call_at=5,9", "--games", 1, "--json"]
    answer = json.loads(boomtable("sweep", "countdown", *SHORT, *words).stdout)
    assert [len(each["wins"]) for each in answer["points"]] == [3, 3]


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("tournament kaboom --players 9", "2 to 8 players"),
        ("sweep kaboom --players 2..9", "2 to 8 players"),
        ("sweep kaboom --players 4", "Say what to sweep"),
        ("sweep kaboom --players 2,3,2", "players=2 twice"),
        ("sweep kaboom --players 2,3 --bots easy,pip,dot", "no room for 3 bots"),
        ("sweep kaboom --rule players=2,3", "as in --players"),
        ("sweep countdown --players 2,3 --rule rounds=1,2 --rule call_at=4,5", "players as one"),
        ("tournament kaboom --bots easy", "needs 2 to 40 bots, not 1"),
        ("sweep countdown --rule call_at=", "is empty"),
        ("sweep countdown --rule call_at=3", "Say what to sweep"),
        ("sweep countdown --rule call_at=3,99", "not 99"),
        ("sweep countdown --rule call_at=8..3", "run backwards"),
        ("simulate countdown --rule call_at=3 --rule CALL_AT=4", "given twice"),
        ("simulate kaboom --rule deck.wild=3", "no house rule 'deck.wild'"),
        ("play kaboom --seat 1", "goes with --resume"),
    ],
)
def test_wrong_usage_is_refused_before_any_game(boomtable, words, sentence):
    refused = boomtable(*words.split())
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert sentence in refused.stderr


def play(file, moves, *words):
    command = [sys.executable, "-m", "boomtable", "play", "countdown", "--tempo", "1000"]
    subprocess.run(
        [*command, "--record", file, *words],
        input=b"1\n" * moves,
        check=True,
        stdout=subprocess.DEVNULL,
    )
    return Record.load(file)


def moves_of(record):
    return [getattr(each, "move", None) or each.cards for each in record.events]


def test_a_seed_repeats_a_game_and_a_saved_one_goes_on(tmp_path, boomtable, saved):
    file = tmp_path / "game.json"
    words = ["--seed", "7", "--bots", "easy"]
    whole, begun = play(file, 6, *words), play(file, 2, *words, "--force")
    assert moves_of(begun)[:3] == moves_of(whole)[:3]
    resumed = play(tmp_path / "on.json", 4, "--resume", file, "--seed", "7")
    assert (moves_of(resumed)[:11], resumed.bots) == (moves_of(whole)[:11], [None, "easy"])

    assert "is a game of Countdown" in boomtable("play", "boom", "--resume", file).stderr
    assert "is over" in boomtable("play", "kaboom", "--resume", saved()[1]).stderr
