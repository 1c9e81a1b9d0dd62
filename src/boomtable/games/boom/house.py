"""Boom's house rules."""

from dataclasses import dataclass
from typing import Literal

from boomtable.games.house import HouseRules, card_counts, choice, impossible, number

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
    target: int = number("Target", "The score that wins.", default=250, low=15, high=5000)
    pause: Literal["in-sequence", "any-number"] = choice(
        "Pause",
        "What you may play after your own Pause.",
        {
            "in-sequence": "Your next card must fit the count as usual.",
            "any-number": "You may play any number, unless the count is sheltered.",
        },
    )
    deck: dict[str, int] = card_counts(
        "Deck", "How many there are of each card, to match the box you own.", default=DECK
    )

    def check(self, players: int) -> None:
        size = sum(self.deck.values())
        numbers = sum(self.deck[card] for card in "12345")
        for card in "12345":
            if self.deck[card] < 4:
                raise impossible(
                    f"The deck needs at least four of each number, but has {self.deck[card]} "
                    f"of {card}."
                )
        if not self.deck["boom"]:
            raise impossible("The deck needs at least one Boom.")
        if size > MOST_CARDS:
            raise impossible(f"The deck may have at most {MOST_CARDS} cards.")
        if size - numbers > numbers:
            raise impossible(
                f"The deck has more special cards ({size - numbers}) than numbers ({numbers})."
            )
        if size < 6 * players:
            raise impossible(
                f"The deck needs six cards a player, so {6 * players} for {players} players, "
                f"but has {size}."
            )
