from math import comb

import pytest

from boomtable.lab.intervals import mean, paired_share, wilson


def test_wilsons_interval_has_its_known_ends():
    assert wilson(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(("games", "t"), [(2, 12.706), (6, 2.571), (10, 2.262), (120, 1.980)])
def test_an_average_has_students_interval(games, t):
    # Half the games count 0 and half count 2.
    reach = t / (games - 1) ** 0.5
    assert mean(games, 2 * games, games) == pytest.approx((1, 1 - reach, 1 + reach), abs=1e-3)


@pytest.mark.parametrize(("gain", "loss"), [(0.2, 0.2), (0.3, 0.1), (0.05, 0.01)])
def test_a_paired_interval_holds_the_true_change_about_19_times_in_20(gain, loss):
    pairs, held = 100, 0
    for won in range(pairs + 1):
        for lost in range(pairs + 1 - won):
            ways = comb(pairs, won) * comb(pairs - won, lost)
            chance = ways * gain**won * loss**lost * (1 - gain - loss) ** (pairs - won - lost)
            held += chance * (paired_share(won - lost, won + lost, pairs).side_of(gain - loss) == 0)
    assert 0.935 < held < 0.975
