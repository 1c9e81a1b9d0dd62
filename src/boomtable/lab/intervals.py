"""Estimates with 95% intervals, from whole-number sums."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple

Z = 1.96
FIRST_T = (12.706, 4.303, 3.182, 2.776)  # where the series below is too rough
SPARE_DEALS = 4
"""Of ordinary luck, so that a few deals that went alike do not make an interval narrow."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def side_of(self, mark: float) -> int:
        """1 if it is clearly above the mark, -1 if clearly below, and otherwise 0."""
        return (self.low > mark) - (self.high < mark)


def wilson(wins: float, games: float) -> Estimate:
    """A share of the games, with Wilson's score interval."""
    centre, reach = wins + Z * Z / 2, Z * sqrt(wins * (games - wins) / games + Z * Z / 4)
    low, high = (centre - reach) / (games + Z * Z), (centre + reach) / (games + Z * Z)
    return Estimate(wins / games, low if wins else 0.0, high if wins < games else 1.0)


def grouped_share(groups: Sequence[tuple[float, float]]) -> Estimate:
    """A share of games that are independent only from group to group, given as (wins, games).

    It has Wilson's interval for as many independent games as would vary that much.
    """
    wins, games = map(sum, zip(*groups, strict=True))
    share = wins / games
    squares = sum((won - share * played) ** 2 for won, played in groups)
    ordinary = wins * (1 - share)
    effect = grouped_variance(squares / ordinary, 1, len(groups)) if ordinary else 1
    return wilson(wins / effect, games / effect)._replace(value=share)


def grouped_variance(squares: float, ordinary: float, groups: int) -> float:
    """From the groups' squared surprises, leaning to the ``ordinary`` one while they are few.

    It is widened so that ``Z`` deviations reach as far as Student's interval does.
    """
    freedom = groups - 1 + SPARE_DEALS
    return (groups * squares + SPARE_DEALS * ordinary) / freedom * (_student(freedom) / Z) ** 2


def mean(total: int, squares: int, games: int) -> Estimate:
    """An average a game, with Student's interval. One game alone bounds nothing."""
    value = total / games
    if games == 1:
        return Estimate(value, -inf, inf)
    reach = _student(games - 1) * sqrt((games * squares - total**2) / (games - 1)) / games
    return Estimate(value, value - reach, value + reach)


def paired_share(gained: int, differing: int, pairs: int) -> Estimate:
    """The change in a share, with Agresti and Min's interval.

    It adds half a pair to each of the four outcomes, so a few pairs that agree prove nothing.
    """
    padded = pairs + 2
    centre, reach = gained / padded, Z * sqrt(differing + 1 - gained**2 / padded) / padded
    return Estimate(gained / pairs, max(-1.0, centre - reach), min(1.0, centre + reach))


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by its series in 1 / freedom."""
    if freedom <= len(FIRST_T):
        return FIRST_T[freedom - 1]
    return Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3 + 1.59 / freedom**4
