"""A release's records and pickled games."""

import json
import pickle
import subprocess
import sys

import msgspec
import pytest
from click.testing import CliRunner

from boomtable import Moved, Record
from boomtable.bots import advise
from boomtable.cli import app
from boomtable.record import last_position
from tests.released.files import FOLDER, RELEASES, assert_kept, read_json, read_tables

NAMES = ["boom", "kaboom", "countdown"]
GAMES = [release + name for release in RELEASES for name in NAMES]


@pytest.mark.parametrize("name", GAMES)
def test_a_record_loads_whole_and_ends_as_it_did(name):
    record = Record.loads((FOLDER / f"{name}.json").read_text("utf-8"))
    assert_kept(read_json(f"{name}.json"), json.loads(record.dumps()))
    _, shown = read_tables()[f"{name}-finished"]["states"][0]
    assert_kept(shown["view"], json.loads(msgspec.json.encode(last_position(record).view(0))))


@pytest.mark.parametrize("name", GAMES)
def test_a_records_shuffles_still_verify(name):
    result = CliRunner().invoke(app, ["verify", str(FOLDER / f"{name}.json")])
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("build", ["pure", "compiled"])
@pytest.mark.parametrize("name", GAMES)
def test_a_pickled_game_goes_on_with_the_same_cards(name, build):
    game = pickle.loads((FOLDER / f"{name}-{build}.pickle").read_bytes())
    then = read_json(f"{name}-pickled.json")
    views = [game.view(seat) for seat in (0, 1, 2, None)]
    assert_kept(then["views"], json.loads(msgspec.json.encode(views)))
    for event in Record.loads(json.dumps(then["record"])).events[then["events"] :]:
        if isinstance(event, Moved):
            game.play(event.seat, event.move)
    assert_kept(then["record"], json.loads(game.record().dumps()))
    while not game.over:
        seat = game.movers()[0]
        game.play(seat, advise("normal", game.view(seat), game.legal(seat), 0).move)
    assert game.winners


@pytest.mark.parametrize("build", ["pure", "compiled"])
@pytest.mark.parametrize("name", NAMES)
def test_a_game_pickled_at_its_end_shows_the_same_result(name, build):
    game = pickle.loads((FOLDER / f"9a82cdf/{name}-{build}-over.pickle").read_bytes())
    then = read_json(f"9a82cdf/{name}-pickled.json")["last_view"]
    assert_kept(then, json.loads(msgspec.json.encode(game.view(0))))
    assert last_position(game.record()).winners == game.winners != []


UNPICKLE = """
import pickle, sys
for path in sys.argv[1:]:
    game = pickle.load(open(path, "rb"))
    print(game.view(0).game)
"""


@pytest.mark.parametrize("name", NAMES)
def test_pickles_open_in_a_process_that_has_imported_nothing(name):
    paths = sorted(FOLDER.rglob(f"{name}-*.pickle"))
    told = subprocess.check_output([sys.executable, "-c", UNPICKLE, *paths], text=True)
    assert told.split() == [name] * len(paths) != []
