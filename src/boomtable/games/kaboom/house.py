"""Kaboom's house rules."""

from dataclasses import dataclass
from typing import Literal

from boomtable.games.house import HouseRules, RuleValue, choice


@dataclass(frozen=True)
class KaboomRules(HouseRules):
    threes: Literal["wild", "mirror"] = choice(
        "Threes",
        "What a 3 does.",
        {
            "wild": "A 3 stands for any rank that could be played.",
            "mirror": "3s go on anything, and the next player answers the card beneath them.",
        },
    )
    twos: Literal["high", "reset"] = choice(
        "Twos",
        "What a 2 does.",
        {
            "high": "The 2 is the highest card.",
            "reset": "A 2 goes on anything, and anything goes on a 2.",
        },
    )
    sevens: Literal["plain", "low"] = choice(
        "Sevens",
        "What a 7 does.",
        {"plain": "A 7 is an ordinary card.", "low": "A 7 must be answered by 7 or lower."},
    )
    eights: Literal["plain", "skip"] = choice(
        "Eights",
        "What an 8 does.",
        {"plain": "An 8 is an ordinary card.", "skip": "Playing 8s skips the next player."},
    )
    pickup: Literal["forced", "any-time"] = choice(
        "Picking up",
        "When you may take the pile.",
        {
            "forced": "Only when you cannot play.",
            "any-time": "On any turn, even if you could play.",
        },
    )
    ending: Literal["first-out", "last-left"] = choice(
        "Ending",
        "When the game stops.",
        {
            "first-out": "As soon as one player is out.",
            "last-left": "When one player is left. Going out scores 1 for each player still in.",
        },
    )


PALACE: dict[str, RuleValue] = {
    "threes": "mirror",
    "twos": "reset",
    "sevens": "low",
    "eights": "skip",
    "pickup": "any-time",
    "ending": "last-left",
}
