"""Kaboom's house rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from boomtable.games.house import HouseRule, HouseRules, RuleValue, choice, impossible
from boomtable.sentences import say

Power = Literal["plain", "mirror", "reset", "low", "skip", "reverse"]

POWERS = get_args(Power)


def power_of(card: str, options: Sequence[str] = POWERS) -> Any:
    return choice("kaboom-rule-power", options, card)


@dataclass(frozen=True)
class KaboomRules(HouseRules):
    threes: Literal["wild", Power] = power_of("3", ["wild", *POWERS])
    fours: Power = power_of("4")
    fives: Power = power_of("5")
    sixes: Power = power_of("6")
    sevens: Power = power_of("7")
    eights: Power = power_of("8")
    nines: Power = power_of("9")
    tens: Literal["anywhere", "in-order"] = power_of("10", ["anywhere", "in-order"])
    jacks: Power = power_of("J")
    queens: Power = power_of("Q")
    kings: Power = power_of("K")
    aces: Power = power_of("A")
    twos: Literal["high", "mirror", "reset", "low", "skip", "reverse"] = power_of(
        "2", ["high", *POWERS[1:]]
    )
    jokers: Literal["none", "mirror", "reverse"] = power_of("joker", ["none", "mirror", "reverse"])
    quads: Literal["in-order", "anywhere"] = choice("kaboom-rule-quads", ["in-order", "anywhere"])
    opener: Literal["first-seat", "lowest-card"] = choice(
        "kaboom-rule-opener", ["first-seat", "lowest-card"]
    )
    chance: Literal["never", "allowed"] = choice("kaboom-rule-chance", ["never", "allowed"])
    pickup: Literal["forced", "any-time"] = choice("kaboom-rule-pickup", ["forced", "any-time"])
    face_up: Literal["stay", "take-one"] = choice("kaboom-rule-face-up", ["stay", "take-one"])
    ending: Literal["first-out", "last-left"] = choice(
        "kaboom-rule-ending", ["first-out", "last-left"]
    )

    @classmethod
    def read_one(cls, rule: HouseRule, value: object) -> RuleValue:
        word = value.strip().lower() if isinstance(value, str) else None
        if word == "wild" and rule.card not in ("", "3"):
            raise impossible(say("kaboom-rule-not-wild", rule=rule.name))
        return rule.read("high" if word == "plain" and rule.name == "twos" else value)


PALACE: dict[str, RuleValue] = {
    "threes": "mirror",
    "twos": "reset",
    "sevens": "low",
    "eights": "skip",
    "pickup": "any-time",
    "ending": "last-left",
}
PLAIN_PALACE: dict[str, RuleValue] = {
    "threes": "plain",
    "twos": "reset",
    "opener": "lowest-card",
    "pickup": "any-time",
    "face_up": "take-one",
    "ending": "last-left",
}
