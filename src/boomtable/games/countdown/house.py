"""Countdown's house rules."""

from dataclasses import dataclass

from boomtable.games.house import HouseRules, number


@dataclass(frozen=True)
class CountdownRules(HouseRules):
    rounds: int | None = number("countdown-rule-rounds", default=None, low=1, high=20)
    call_at: int = number("countdown-rule-call-at", default=5, low=0, high=20)
