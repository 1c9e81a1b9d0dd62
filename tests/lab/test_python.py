"""The lab as a script or a notebook uses it."""

import multiprocessing
import threading
from collections import Counter
from functools import partial
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest

from boomtable import SetupError, new_game
from boomtable.bots import Advice, advise
from boomtable.lab import Pace, Pairing, Sweep, Trial, simulate
from boomtable.lab.dealer import Seatings
from boomtable.lab.intervals import wilson

SHORT = {"rounds": 1}


def a_class_that_cannot_be_imported():
    class Copycat:
        def __init__(self, level="easy"):
            self.level = level

        def choose(self, view, legal):
            return advise(self.level, view, legal, 0).move

    return Copycat


def test_classes_and_factories_reach_workers_that_cannot_import_them(monkeypatch):
    spawning = multiprocessing.get_context("spawn")
    monkeypatch.setattr("boomtable.lab.processes.multiprocessing.Process", spawning.Process)
    copycat = a_class_that_cannot_be_imported()
    bots = [copycat, partial(copycat, level="normal"), lambda: copycat("random"), lambda: copycat()]
    trial = Trial("countdown", bots, rules=SHORT)
    assert trial.bots == ["Copycat", "Copycat(level='normal')", "Bot", "Bot #4"]
    assert simulate(trial, 8, jobs=2) == simulate(trial, 8)
    assert simulate(Pairing(trial, {"call_at": 9}), 1).games == 1


def test_a_factory_that_cannot_reach_the_workers_is_refused_before_any_game():
    lock, made = threading.Lock(), []
    copycat = a_class_that_cannot_be_imported()
    trial = Trial("countdown", {"Locked": lambda: made.append(lock) or copycat(), "B": "easy"})
    with pytest.raises(SetupError, match="Locked cannot be sent to other processes"):
        simulate(trial, 4, jobs=2)
    assert not made


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (int, "must be a class with choose"),
        (a_class_that_cannot_be_imported()(), "Give the class Copycat, not an instance"),
        (lambda depth: None, "missing a required argument: 'depth'"),
        ("easy(effort=2)", "only the expert"),
        ("expert(effort=-1)", "a number from 0"),
        ("expert(2)", "by name"),
        ("expert(effort=print(1))", "by name"),
        ("tests.lab.own_bots:First(depth=1)", "cannot be made"),
    ],
)
def test_what_cannot_make_a_bot_is_refused(bot, words):
    with pytest.raises(SetupError, match=words):
        Trial("kaboom", [bot, "easy"])


def test_an_own_bot_may_wait_in_a_race():
    class Patient:
        def choose(self, view, legal):
            return Advice(advise("normal", view, legal, 0).move, hold=True)

    class Prompt:
        def choose(self, view, legal):
            return advise("normal", view, legal, 0).move

    paces = {"Patient": Pace(1, spread=0), "Prompt": Pace(2, spread=0)}
    trial = Trial("boom", [Patient, Prompt], rules={"target": 30}, paces=paces)
    outpaced = Trial(
        "boom",
        {"Patient": Prompt, "Prompt": Prompt},
        rules={"target": 30},
        paces=paces | {"Patient": Pace(3, spread=0)},
    )
    assert simulate(trial, 6) == simulate(outpaced, 6)


def test_rows_are_a_table_that_bears_out_the_intervals():
    tally = simulate(Trial("countdown", ["normal", "easy", "easy"], rules=SHORT), 12, jobs=2)
    frame = pd.DataFrame(tally.rows)
    assert list(frame["game"]) == list(range(12))
    assert tally.intervals["normal"] == wilson((frame["winner"] == "normal").sum(), 12)
    assert tally.intervals["Moves"].value == frame["moves"].mean()
    assert set(frame["bot_0"]) == {"normal", "easy #2", "easy #3"}
    with pytest.raises(ValueError, match="rows=True"):
        _ = simulate(Trial("countdown", ["easy"] * 2, rules=SHORT), 1, rows=False).rows


@pytest.mark.parametrize("players", [3, 4, 8])
def test_every_bot_has_each_seat_and_follows_each_other_as_often(players):
    seatings = [Seatings(players, 1).of_game(number) for number in range(2 * players * 300)]
    assert set(Counter(bot for each in seatings for bot in each[:1]).values()) == {600}
    follows = Counter(pair for each in seatings for pair in pairwise([*each, each[0]]))
    assert all(follows[one, other] == follows[other, one] for one, other in follows)
    assert max(follows.values()) < 1.6 * min(follows.values())


def test_listing_the_bots_another_way_changes_nothing_beyond_chance(scale):
    games = scale(120, 6000)
    one = simulate(Trial("kaboom", ["normal", "easy", "random"]), games).wins[1] / games
    other = simulate(Trial("kaboom", ["normal", "random", "easy"], seed=1), games).wins[2] / games
    assert abs(one - other) < 3 * (2 * 0.25 / games) ** 0.5


def test_each_point_of_a_sweep_is_that_trial_on_the_same_deals():
    trial = Trial("boom", ["normal", "easy"], rules={"target": 15})
    curve = simulate(Sweep(trial, {"deck.wild": np.array([4, 12]), "pause": ["any-number"]}), 3)
    assert curve.points[1] == {"deck.wild": 12, "pause": "any-number"}
    rules = {
        "target": 15,
        "pause": "any-number",
        "deck": new_game("boom").view(0).rules.deck | {"wild": 12},
    }
    assert curve.tallies[1] == simulate(Trial("boom", ["normal", "easy"], rules=rules), 3)
    assert [row["deck.wild"] for row in curve.rows] == [4, 12] * 3


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({}, "one or two rules"),
        ({"target": []}, "is empty"),
        ({"target": "15"}, "a list of values"),
        ({"target": [15, 3]}, "not 3"),
        ({"target": [15, 15]}, "target=15 twice"),
        ({"deck.joker": [1, 2]}, "no card 'joker'"),
        ({"target": range(15, 10**9)}, "at most 400"),
    ],
)
def test_a_bad_sweep_is_refused_as_it_is_made(values, words):
    with pytest.raises(SetupError, match=words):
        Sweep(Trial("boom", ["easy", "easy"]), values)
