from collections import Counter
from dataclasses import replace
from functools import reduce
from operator import add

import pytest

from boomtable import Record
from boomtable.games import BOXES
from boomtable.lab import Pace, Pairing, Trial, simulate
from boomtable.lab.batch import Alone, Kept
from boomtable.record import Moved, advance, first_position, last_position

QUICK_GAMES = [("boom", {"target": 30}), ("kaboom", {}), ("countdown", {"rounds": 1})]


@pytest.mark.parametrize(("game", "rules"), QUICK_GAMES)
def test_the_result_depends_on_the_seed_and_not_on_the_jobs(game, rules):
    def run(seed, jobs):
        return simulate(Trial(game, ["normal", "easy"], seed=seed, rules=rules), 25, jobs=jobs)

    assert run(seed=1, jobs=1) == run(seed=1, jobs=2) != run(seed=2, jobs=1)


@pytest.mark.parametrize(("game", "rules"), QUICK_GAMES)
def test_the_records_bear_out_the_tally(game, rules, tmp_path):
    folder = tmp_path / "new" / "folder"
    tally = simulate(Trial(game, ["normal", "easy", "random"], rules=rules), 12, records=folder)
    records = [Record.load(path) for path in sorted(folder.glob("*.json"))]
    wins = Counter(record.players[last_position(record).winners[0]] for record in records)
    assert tally.wins == (wins["Normal 1"], wins["Easy 2"], wins["Random 3"])
    seats = Counter(last_position(record).winners[0] for record in records)
    assert tally.seat_wins == (seats[0], seats[1], seats[2])
    assert tally.moves == sum(isinstance(each, Moved) for one in records for each in one.events)
    assert [record.players.index("Normal 1") for record in records] == [0, 1, 2] * 4
    assert all(record.rules == rules for record in records)


# The news that tells of each figure.
TOLD_BY = {
    "boom": {"hands": "deal", "dead_hands": "dead", "booms": "boom", "pauses": "pause"},
    "kaboom": {"pickups": "pickup", "kabooms": "clear", "blind_flips": "flip"},
    "countdown": {"rounds": "deal", "countdown_calls": "countdown", "blastoffs": "blastoff"},
}


@pytest.mark.parametrize("game", TOLD_BY)
def test_figures_match_the_news_and_keeping_records_changes_no_game(game, tmp_path):
    trial = Trial(game, ["normal", "easy", "random"])
    tally, told = simulate(trial, 4, records=tmp_path), Counter()
    for record in map(Record.load, tmp_path.iterdir()):
        state = first_position(record)
        state.news = []
        for event in record.events:
            advance(state, BOXES[game], event)
        told.update(each.kind for each in state.news)
    for figure, kind in TOLD_BY[game].items():
        assert tally.figures[figure] == told[kind] > 0
    unrecorded = simulate(trial, 4)
    assert (unrecorded, unrecorded.rows) == (tally, tally.rows)


class Meddler:
    def choose(self, view, legal):
        view.rules.deck["wild"] += 1
        return legal.pop()


@pytest.mark.parametrize(("game", "rules"), QUICK_GAMES)
def test_a_game_is_the_same_alone_as_after_others_in_a_batch(game, rules):
    trial = Trial(game, ["normal", "random", Meddler if game == "boom" else "dot"], rules=rules)
    alone = [trial._play(range(number, number + 1), Kept(6)) for number in range(6)]
    assert trial._play(range(6), Kept(6)) == reduce(add, alone)


def test_the_swap_goes_lowest_seat_first(tmp_path):
    simulate(Trial("kaboom", ["easy"] * 4), 1, records=tmp_path)
    events = Record.load(next(tmp_path.iterdir())).events
    assert [event.seat for event in events[1:5]] == [0, 1, 2, 3]


def test_reaction_times_decide_races():
    paces = {"easy": Pace(median=1), "normal": Pace(median=100)}
    slow = simulate(Trial("boom", ["normal", "easy", "easy"], paces=paces), 10)
    quick = simulate(Trial("boom", ["normal", "easy", "easy"]), 10)
    assert slow.wins[0] <= 2 < 8 <= quick.wins[0]


def test_a_game_is_unfinished_at_the_move_limit(monkeypatch):
    monkeypatch.setattr("boomtable.lab.trial.MOST_MOVES", 7)
    tally = simulate(Trial("kaboom", ["easy", "easy"]), 3)
    assert (tally.games, tally.unfinished, tally.moves, tally.wins) == (3, 3, 21, (0, 0))


def test_failed_calls_are_those_that_scored_nothing(tmp_path):
    trial = Trial("countdown", ["easy"] * 4, rules={"rounds": 1, "call_at": 20})
    tally = simulate(trial, 20, records=tmp_path)
    failed = 0
    for record in map(Record.load, tmp_path.iterdir()):
        state = first_position(record)
        for event in record.events:
            advance(state, BOXES["countdown"], event)
            if isinstance(event, Moved) and event.move == "countdown":
                totals = {shown.seat: shown.total for shown in state.revealed().hands}
                failed += totals[event.seat] > min(totals.values())
    assert tally.figures["failed_calls"] == failed > 0


def test_both_games_of_a_pair_have_the_same_deal_and_seats(tmp_path):
    trial = Trial("kaboom", ["normal", "easy"], rules={"sevens": "low"})
    contrast = simulate(Pairing(trial, {"twos": "reset"}), 4, records=str(tmp_path))
    assert contrast.before == simulate(trial, 4)
    changes = []
    for path in (tmp_path / "without").iterdir():
        old, new = Record.load(path), Record.load(tmp_path / "with" / path.name)
        assert (old.events[0], old.players) == (new.events[0], new.players)
        assert new.rules == {"sevens": "low", "twos": "reset"}
        changes.append(len(new.events) - len(old.events))
    assert contrast._squares[5] == sum(change**2 for change in changes) > 0


def test_slow_games_go_out_one_at_a_time_to_every_worker(monkeypatch):
    class FourWorkers(Alone):
        def __init__(self):
            self.out = []

        def room(self):
            return 4

        def give(self, batch):
            self.out.append(batch)

        def collect(self):
            busy.append(len(self.out))
            return replace(self.out.pop().play(), seconds=60)

    busy, seen = [], []
    monkeypatch.setattr("boomtable.lab.run.Alone", FourWorkers)
    simulate(Trial("kaboom", ["easy"] * 2), 12, watch=lambda tally: seen.append(tally.games))
    assert (busy, seen) == ([4] * 9 + [3, 2, 1], list(range(1, 13)))
