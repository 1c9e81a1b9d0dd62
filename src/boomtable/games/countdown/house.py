"""Countdown's house rules."""

from dataclasses import dataclass

from boomtable.games.house import HouseRules, number


@dataclass(frozen=True)
class CountdownRules(HouseRules):
    rounds: int | None = number(
        "Rounds",
        "Play this many rounds and decide on points. Otherwise 2 or 3 players race to win three, "
        "4 to 6 play five, and 7 or 8 play three.",
        default=None,
        low=1,
        high=20,
    )
    call_at: int = number(
        "Call at", "The highest total that may call Countdown.", default=5, low=0, high=20
    )
