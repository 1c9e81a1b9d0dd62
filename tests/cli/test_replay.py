import json
import os
import subprocess
import sys

import pytest


def test_json_gives_the_last_position(boomtable, saved):
    game, path = saved(moves=6)
    result = boomtable("replay", path, "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "over": False,
        "winners": [],
        "scores": [0, 0],
        "hands": [game.view(seat).hand for seat in (0, 1)],
        "legal": [[str(move) for move in game.legal(seat)] for seat in (0, 1)],
    }


def test_the_story_ends_with_the_standing(boomtable, saved):
    game, path = saved()
    winner, loser = ("Ben", "Ann") if game.winners == [1] else ("Ann", "Ben")
    story = boomtable("replay", path).stdout
    assert story.startswith("Kaboom, played by Ann and Ben.\n\nThe cards were dealt.")
    assert story.endswith(f"Final standing:\n     1  {winner} (winner)\n     0  {loser}\n")
    assert "stops before the end" in boomtable("replay", saved(moves=6)[1]).stdout


def test_a_bad_file_never_stops_the_others(boomtable, saved, tmp_path):
    _, good = saved(moves=2)
    record = json.loads(good.read_text())
    record["events"].append({"seat": 1, "move": "pickup"})
    illegal = tmp_path / "illegal.json"
    illegal.write_text(json.dumps(record))
    files = [tmp_path / "missing.json", tmp_path, illegal, good]

    result = boomtable("replay", *files, "--json")
    missing, folder, refused, fine = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert missing["event"] is folder["event"] is None
    assert refused["error"] == "This file is damaged. It is not your turn."
    assert refused["event"] == 3
    assert fine["over"] is False

    result = boomtable("replay", *files)
    assert result.exit_code == 1
    assert "illegal.json, event 3: This file is damaged. It is not your turn." in result.stderr
    assert result.stdout.startswith(f"{good}:\nKaboom")


def test_names_stay_text(boomtable, saved):
    _, path = saved(moves=4, names=["[red]{0}Zoë", "\x1b[2J\n\x9b\u202e\ud800"])
    first_line = boomtable("replay", path).stdout.splitlines()[0]
    assert first_line == r"Kaboom, played by [red]{0}Zoë and \x1b[2J\n\x9b\u202e\ud800."


def test_it_copes_with_a_narrow_encoding(saved):
    _, path = saved(moves=4, names=["Zoë", "Ben"])
    result = subprocess.run(
        [sys.executable, "-m", "boomtable", "replay", path],
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert r"Zo\xeb" in result.stdout


def test_no_file_is_wrong_usage(boomtable):
    assert boomtable("replay").exit_code == 2


HISTORY = '{"kind":"boomtable-history","format":1,"merged":{},"days":{},"games":[]}'


@pytest.mark.parametrize(
    ("words", "content"),
    [
        (["replay"], HISTORY.encode()),
        (["hint"], HISTORY.encode("utf-16")),
        (["review"], HISTORY.replace(":1", ":2").encode()),
        (["verify"], HISTORY.encode("utf-8-sig")),
        (["play", "boom", "--resume"], HISTORY.encode()),
    ],
    ids=["plain", "utf-16", "later", "marked", "resumed"],
)
def test_a_history_is_pointed_to_its_import(boomtable, tmp_path, words, content):
    (file := tmp_path / "history.json").write_bytes(content)
    refused = boomtable(*words, file)
    assert (refused.exit_code, "Import a history" in refused.stderr) == (1, True)
