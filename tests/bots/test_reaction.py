from statistics import median

import pytest

from boomtable.bots import LEVELS
from boomtable.bots.reaction import PACES, Pace, reaction_time
from boomtable.games.dice import seeded


@pytest.mark.parametrize("level", LEVELS)
def test_times_scatter_round_the_median_and_never_beat_the_floor(level):
    dice = seeded(1)
    times = [reaction_time(level, False, dice) for _ in range(5000)]
    assert median(times) == pytest.approx(PACES[level].median, rel=0.03)
    assert PACES[level].floor <= min(times) < median(times) * 0.6


def test_the_quickest_of_three_easy_bots_leaves_a_child_time():
    dice = seeded(1)
    races = [min(reaction_time("easy", False, dice) for _ in range(3)) for _ in range(2000)]
    assert 2.5 < median(races) < 3


def test_holding_adds_patience():
    paces = {"easy": Pace(median=1, spread=0, patience=4)}
    assert reaction_time("easy", False, seeded(1), paces) == 1
    assert reaction_time("easy", True, seeded(1), paces) == 5
