from itertools import pairwise
from math import sqrt

import pytest

from boomtable.bots import LEVELS
from boomtable.games import BOXES
from boomtable.lab import Pace, Trial, simulate

GAMES = [*[(name, {}) for name in BOXES], ("kaboom", BOXES["kaboom"].presets["Palace"])]


@pytest.mark.parametrize("seats", [2, 8])
@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(("game", "rules"), GAMES, ids=[*BOXES, "palace"])
def test_every_game_finishes(game, rules, level, seats, scale):
    games = scale(40 // seats, 1000)
    tally = simulate(Trial(game, [level] * seats, rules=rules), games)
    assert (tally.unfinished, sum(tally.wins)) == (0, games)


# The expert needs the compiled build and half an hour, so bench/strength.py measures it.
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS[:-1])))
@pytest.mark.parametrize(("game", "games"), [("boom", 60), ("kaboom", 300), ("countdown", 30)])
def test_each_level_beats_the_one_below(game, games, weaker, stronger, scale):
    games = scale(games, 1000)
    equal = dict.fromkeys(LEVELS, Pace(median=2))
    tally = simulate(Trial(game, [stronger, weaker], paces=equal), games)
    assert tally.wins[0] > games / 2 + sqrt(games)  # two standard errors above an even match
