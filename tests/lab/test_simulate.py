from collections import Counter

import pytest

from boomtable import Record
from boomtable.bots.reaction import Pace
from boomtable.lab import Tally, Trial, simulate
from boomtable.record import Moved

QUICK_GAMES = [("boom", {"target": 30}), ("kaboom", {}), ("countdown", {"rounds": 1})]


@pytest.mark.parametrize(("game", "rules"), QUICK_GAMES)
def test_the_result_depends_on_the_seed_and_not_on_the_jobs(game, rules):
    def run(seed, jobs):
        return simulate(Trial(game, ["normal", "easy"], seed, rules), 95, jobs)

    assert run(seed=1, jobs=1) == run(seed=1, jobs=2) != run(seed=2, jobs=1)


@pytest.mark.parametrize(("game", "rules"), QUICK_GAMES)
def test_the_records_bear_out_the_tally(game, rules, tmp_path):
    folder = tmp_path / "new" / "folder"
    tally = simulate(Trial(game, ["normal", "easy", "random"], rules=rules, records=folder), 12)
    records = [Record.load(path) for path in sorted(folder.glob("*.json"))]
    wins = Counter(record.players[record.replay().winners[0]] for record in records)
    assert tally.wins == (wins["Normal 1"], wins["Easy 2"], wins["Random 3"])
    assert tally.moves == sum(isinstance(each, Moved) for one in records for each in one.events)
    assert [record.players.index("Normal 1") for record in records] == [0, 1, 2] * 4
    assert all(record.rules == rules for record in records)


def test_the_swap_goes_lowest_seat_first(tmp_path):
    simulate(Trial("kaboom", ["easy"] * 4, records=tmp_path), 1)
    events = Record.load(next(tmp_path.iterdir())).events
    assert [event.seat for event in events[1:5]] == [0, 1, 2, 3]


def test_reaction_times_decide_races():
    paces = {"easy": Pace(median=1), "normal": Pace(median=100)}
    slow = simulate(Trial("boom", ["normal", "easy", "easy"], paces=paces), 10)
    quick = simulate(Trial("boom", ["normal", "easy", "easy"]), 10)
    assert slow.wins[0] <= 2 < 8 <= quick.wins[0]


def test_a_game_is_unfinished_at_the_move_limit(monkeypatch):
    monkeypatch.setattr("boomtable.lab.trial.MOST_MOVES", 7)
    assert simulate(Trial("kaboom", ["easy", "easy"]), 3) == Tally(3, 3, 21, (0, 0))
