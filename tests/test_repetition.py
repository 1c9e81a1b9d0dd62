"""A game that a table ended for going round in a circle, from the table to each reader."""

import gzip
import json
import pickle

import pytest
from click.testing import CliRunner

from boomtable import Record, RecordError, new_game, resume
from boomtable.cli import app
from boomtable.record import last_position
from boomtable.service.replays import packed_replay
from tests.circles import circle


@pytest.fixture(scope="module", params=[False, True], ids=["nobody-out", "one-out"])
def stopped(request):
    """A record as JSON, with no word of how it ended, and who has gone out."""
    record = circle(someone_out=request.param)
    return json.loads(record.dumps()), last_position(record).out


def ended(found, **changes):
    return json.dumps(found | {"ended": "repetition"} | changes)


def test_it_replays_as_over_and_the_first_out_wins(stopped):
    found, out = stopped
    record = Record.loads(ended(found))
    game = pickle.loads(pickle.dumps(resume(record).copy()))
    assert (game.over, game.winners, game.movers()) == (True, out, [])
    assert game.scores == [2 * (seat in out) for seat in range(3)]
    assert "won by" in repr(game)
    assert Record.loads(game.record().dumps()) == record
    assert ("no winner" in list(record.story())[-1]) == (not out)
    last = json.loads(gzip.decompress(packed_replay(record, 0, None)))["frames"][-1]
    assert (last["view"]["over"], last["view"]["winners"]) == (True, out)


def test_without_the_word_it_can_go_on(stopped):
    assert resume(Record.loads(json.dumps(stopped[0]))).movers()


def test_the_word_is_refused_where_it_is_untrue(stopped):
    found, _ = stopped
    boom = json.loads(new_game("boom", 2, seed=1).record().dumps())
    for text in [ended(found, events=found["events"][:-1]), ended(found, events=[]), ended(boom)]:
        with pytest.raises(RecordError, match="has not come five times"):
            Record.loads(text)
    with pytest.raises(RecordError, match="can only be"):
        Record.loads(ended(found, ended=["boredom"]))


def test_commands_take_it_as_over(stopped, tmp_path):
    found, out = stopped
    (file := tmp_path / "game.json").write_text(ended(found))
    position = json.loads(CliRunner().invoke(app, ["replay", str(file), "--json"]).stdout)
    assert (position["over"], position["winners"], position["legal"]) == (True, out, [[]] * 3)
    for words in (["hint"], ["play", "kaboom", "--resume"]):
        refused = CliRunner().invoke(app, [*words, str(file)])
        assert (refused.exit_code, "is over" in refused.stderr) == (1, True)
