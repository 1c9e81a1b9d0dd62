"""Two plain players to measure the bots against. They are yardsticks, so they never change."""

from collections import Counter

from boomtable import Move, View
from boomtable.games.dice import seeded

CHEAPEST_FIRST = ["4", "5", "6", "7", "8", "9", "J", "Q", "K", "A", "2", "10", "3"]


class CheapestFirst:
    """Kaboom: its three dearest cards go face up, and it plays all of its cheapest rank that fits.

    A wild 3 is a last resort, played alone as a 10. In a very long game, it sometimes varies.
    """

    def choose(self, view: View, legal: list[Move]) -> Move:
        def price(move: Move) -> tuple[int, ...]:
            verb, *cards = str(move).split()
            if verb == "ready":
                return (-sum(map(CHEAPEST_FIRST.index, cards)),)
            if verb != "play":
                return (99 if verb == "pickup" else 98,)
            if "as" in cards:
                return (50, len(cards), cards[-1] != "10")
            return (max(map(CHEAPEST_FIRST.index, cards)), -len(cards))

        dice = seeded(view.moves, *view.hand)
        if view.moves > 500 and not dice.below(20):
            return legal[dice.below(len(legal))]
        return min(legal, key=price)


class BiggestSet:
    """Countdown: it calls when it can, sheds the set worth most, and takes a card that matches."""

    def choose(self, view: View, legal: list[Move]) -> Move:
        moves = {str(move): move for move in legal}
        for call in ("blastoff", "countdown"):
            if call in moves:
                return moves[call]
        hand = Counter(view.hand)
        if view.covered is not None:
            return moves[
                "draw discard" if view.piles[1 - view.covered][-1] in hand else "draw deck"
            ]
        card = max(hand, key=lambda card: (int(card) * hand[card], int(card)))
        open_tops = {"left": view.piles[1][-1:], "right": view.piles[0][-1:]}
        piles = [pile for pile, top in open_tops.items() if top]
        pile = max(piles, key=lambda pile: open_tops[pile][0] in hand.keys() - {card})
        return moves[f"discard {' '.join([card] * hand[card])} {pile}"]
