"""How long a bot takes to play in a race."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from math import exp
from statistics import NormalDist
from typing import Final

from boomtable.games.dice import Dice

BELL: Final = NormalDist()
QUANTILES: Final = 1024  # a power of two, so that a roll's low bits pick one


@dataclass(frozen=True)
class Pace:
    """Reaction times in seconds. Like people's, they are log-normal: now and then very slow."""

    median: float
    _: KW_ONLY
    spread: float = 0.3
    """The standard deviation of the time's logarithm."""
    floor: float = 0.6
    patience: float = 2.0
    """How much longer a holding bot waits."""


PACES: Final[Mapping[str, Pace]] = {
    "random": Pace(median=3.5, floor=1.8),
    "easy": Pace(median=3.5, floor=1.8),  # a child of seven can beat the quickest of three
    "normal": Pace(median=1.8),  # a relaxed adult
    "expert": Pace(median=1.3),  # a keen one
    "pip": Pace(median=4.0, floor=2.2, patience=3.0),
    "dot": Pace(median=3.2, floor=1.5),
    "bolt": Pace(median=2.8, floor=1.2),
    "mabel": Pace(median=2.35, floor=1.0),
    "otto": Pace(median=2.25, floor=0.9),
    "juno": Pace(median=2.05, floor=0.8),
    "rex": Pace(median=1.6),
    "vega": Pace(median=1.4),
}


def reaction_time(level: str, hold: bool, dice: Dice, paces: Mapping[str, Pace] = PACES) -> float:
    """Seconds from seeing the table change to playing."""
    pace = paces[level]
    seconds = _quantile(pace, dice.fraction())
    return seconds + pace.patience if hold else seconds


@lru_cache(256)
def quantiles(pace: Pace) -> list[float]:
    """Equally likely times, in order, for where working one out would cost more than the move."""
    return sorted(float(_quantile(pace, (rank + 0.5) / QUANTILES)) for rank in range(QUANTILES))


def _quantile(pace: Pace, share: float) -> float:
    return max(pace.floor, pace.median * exp(pace.spread * BELL.inv_cdf(share)))
