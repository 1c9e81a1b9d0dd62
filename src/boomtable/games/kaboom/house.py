"""Kaboom's house rules."""

from dataclasses import dataclass
from typing import Any, Literal

from boomtable.games.house import HouseRule, HouseRules, RuleValue, choice, impossible

Power = Literal["plain", "mirror", "reset", "low", "skip", "reverse"]

POWERS = {
    "plain": "It is an ordinary card.",
    "mirror": "It is see-through. It goes on anything, and the card beneath is answered.",
    "reset": "It goes on anything, and anything goes on it.",
    "low": "The next card must be the same or lower.",
    "skip": "The next player misses a turn.",
    "reverse": "Play turns round, and goes the other way.",
}
NOT_PLAIN = {power: meaning for power, meaning in POWERS.items() if power != "plain"}


def power_of(card: str, label: str, options: dict[str, str] = POWERS) -> Any:
    return choice(label, f"What {label} do.", options, card=card)


@dataclass(frozen=True)
class KaboomRules(HouseRules):
    threes: Literal["wild", Power] = power_of(
        "3", "Threes", {"wild": "It stands for any rank that could be played.", **POWERS}
    )
    fours: Power = power_of("4", "Fours")
    fives: Power = power_of("5", "Fives")
    sixes: Power = power_of("6", "Sixes")
    sevens: Power = power_of("7", "Sevens")
    eights: Power = power_of("8", "Eights")
    nines: Power = power_of("9", "Nines")
    tens: Literal["anywhere", "in-order"] = power_of(
        "10",
        "Tens",
        {
            "anywhere": "It goes on anything, and clears the pile.",
            "in-order": "It clears the pile, but must fit as an ordinary card would.",
        },
    )
    jacks: Power = power_of("J", "Jacks")
    queens: Power = power_of("Q", "Queens")
    kings: Power = power_of("K", "Kings")
    aces: Power = power_of("A", "Aces")
    twos: Literal["high", "mirror", "reset", "low", "skip", "reverse"] = power_of(
        "2", "Twos", {"high": "It is the highest card.", **NOT_PLAIN}
    )
    jokers: Literal["none", "mirror", "reverse"] = power_of(
        "joker",
        "Jokers",
        {
            "none": "The deck has no jokers.",
            "mirror": POWERS["mirror"],
            "reverse": "It is a mirror that also turns play round.",
        },
    )
    quads: Literal["in-order", "anywhere"] = choice(
        "Four of a kind",
        "Where four or more of one rank may go, when they are played at once.",
        {"in-order": "Only where that rank fits.", "anywhere": "On anything."},
    )
    opener: Literal["first-seat", "lowest-card"] = choice(
        "Who begins",
        "Who plays first after the swap.",
        {
            "first-seat": "The first seat.",
            "lowest-card": "Whoever holds the lowest card, not counting those that go on anything.",
        },
    )
    chance: Literal["never", "allowed"] = choice(
        "Taking a chance",
        "Whether you may turn over the top of the draw pile in place of playing.",
        {
            "never": "You may not.",
            "allowed": "You may. If it does not fit, you take it and the pile.",
        },
    )
    pickup: Literal["forced", "any-time"] = choice(
        "Picking up",
        "When you may take the pile.",
        {
            "forced": "Only when you cannot play.",
            "any-time": "On any turn, even if you could play.",
        },
    )
    face_up: Literal["stay", "take-one"] = choice(
        "Face-up cards",
        "What happens to them when you pick up with an empty hand.",
        {"stay": "They stay on the table.", "take-one": "You take one of them with the pile."},
    )
    ending: Literal["first-out", "last-left"] = choice(
        "Ending",
        "When the game stops.",
        {
            "first-out": "As soon as one player is out.",
            "last-left": "When one player is left. Going out scores 1 for each player still in.",
        },
    )

    @classmethod
    def read_one(cls, rule: HouseRule, value: object) -> RuleValue:
        word = value.strip().lower() if isinstance(value, str) else None
        if word == "wild" and rule.card not in ("", "3"):
            raise impossible(f"The house rule {rule.name} cannot be 'wild'. Only threes can be.")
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
