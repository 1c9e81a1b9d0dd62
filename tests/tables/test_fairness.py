"""Shuffles that players can check."""

import json
from collections import Counter

import pytest
from click.testing import CliRunner

import boomtable
from boomtable import fairness
from boomtable.cli import app

SALT = "5a" * 16
PROOF = fairness.Proof("", "00" * 32, [SALT])


@pytest.fixture
async def played(stage):
    """A finished game's record as JSON, and the hash that Ann saw before it."""
    ann, ben = await stage.table("countdown", rules={"rounds": 2}, start=False)
    seen = ann.state["table"]["next_seed_hash"]
    assert await ann.do("salt", seed_hash=seen, salt=SALT) == "done"
    stage.restart()
    ann, ben = await stage.connect(ann.token), await stage.connect(ben.token)
    await ann.do("start")  # without waiting for Ben's
    assert await ben.do("salt", seed_hash=seen, salt=SALT) == "already-dealt"
    await stage.play_out(ann, ben)
    async with ann.live.writer as table:
        record = json.loads(table.finished.dumps())
    assert record["fairness"]["seed"] not in json.dumps(ann.inbox)
    assert ann.state["table"]["next_seed_hash"] != seen
    return record, seen


def verify(tmp_path, record, *flags):
    (tmp_path / "game.json").write_text(json.dumps(record))
    done = CliRunner().invoke(app, ["verify", str(tmp_path / "game.json"), "--json", *flags])
    answer = json.loads(done.stdout)
    assert done.exit_code == ("error" in answer)
    return answer


def test_an_honest_game_checks_out(played, tmp_path):
    record, seen = played
    assert record["fairness"]["salts"] == [SALT]
    assert verify(tmp_path, record, "--hash", seen.upper())["verified"]


def test_a_changed_seed_fails(played, tmp_path):
    record, seen = played
    record["fairness"]["seed"] = "ab" * 32
    assert verify(tmp_path, record)["code"] == "wrong-seed"
    record["fairness"]["seed_hash"] = fairness.hash_of("ab" * 32)
    assert verify(tmp_path, record, "--hash", seen)["code"] == "wrong-seed"
    assert verify(tmp_path, record)["code"] == "wrong-shuffle"


def test_a_changed_shuffle_fails_even_where_the_game_still_replays(played, tmp_path):
    record, _ = played
    cards = record["events"][0]["shuffle"]
    cards[-8:] = cards[-7:] + cards[-8:-7]
    answer = verify(tmp_path, record)
    assert (answer["code"], answer["event"]) == ("wrong-shuffle", 0)


def test_a_dropped_salt_fails(played, tmp_path):
    record, _ = played
    record["fairness"]["salts"] = []
    assert verify(tmp_path, record)["code"] == "wrong-shuffle"


def test_a_record_with_no_seed_cannot_pass(tmp_path):
    record = json.loads(boomtable.new_game("kaboom", seed=1).record().dumps())
    assert verify(tmp_path, record)["code"] == "no-proof"


def test_the_method_gives_the_example_in_the_docs():
    assert "".join(fairness.shuffled("HGFEDCBA", PROOF, 1)) == "CAGFBHDE"


def test_every_order_is_equally_likely():
    orders = Counter("".join(fairness.shuffled("ABCD", PROOF, number)) for number in range(24_000))
    assert len(orders) == 24
    # Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand.
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 49.7
