"""Boom's house rules."""

from dataclasses import dataclass
from typing import Literal

from boomtable.games.house import HouseRules, card_counts, choice, impossible, number
from boomtable.sentences import say

# The published rules list no deck. This one deals evenly to 2, 3, 4, 6 and 8, and leans on the
# middle numbers and Wilds, because an even spread leaves most hands dead.
DECK = {"1": 11, "2": 15, "3": 13, "4": 10, "5": 4, "boom": 5, "wild": 8, "pause": 3, "shelter": 3}
# Two hands hold only ten cards, so they need more Wilds and fewer of the cards that jam them.
DECK_FOR_TWO = {
    "1": 6,
    "2": 12,
    "3": 11,
    "4": 6,
    "5": 4,
    "boom": 4,
    "wild": 14,
    "pause": 2,
    "shelter": 1,
}
MOST_CARDS = 300


@dataclass(frozen=True)
class BoomRules(HouseRules):
    target: int = number("boom-rule-target", default=250, low=15, high=5000)
    pause: Literal["in-sequence", "any-number"] = choice(
        "boom-rule-pause", ["in-sequence", "any-number"]
    )
    deck: dict[str, int] = card_counts("boom-rule-deck", default=DECK)

    def check(self, players: int) -> None:
        size = sum(self.deck.values())
        numbers = sum(self.deck[card] for card in "12345")
        for card in "12345":
            if self.deck[card] < 4:
                raise impossible(say("boom-rule-too-few", count=self.deck[card], number=int(card)))
        if not self.deck["boom"]:
            raise impossible(say("boom-rule-no-boom"))
        if size > MOST_CARDS:
            raise impossible(say("boom-rule-too-big", count=MOST_CARDS))
        if size - numbers > numbers:
            raise impossible(say("boom-rule-too-special", specials=size - numbers, numbers=numbers))
        if size < 6 * players:
            raise impossible(
                say("boom-rule-too-small", needed=6 * players, players=players, count=size)
            )
