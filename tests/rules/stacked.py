"""Games dealt from stacked decks, so that an example reads like the table that it describes."""

from collections import Counter

import pytest

from boomtable import BoomtableError
from boomtable.games import find_box

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
ANN, BEN, CY, DI, ED = range(5)


def places(description, count):
    """``places("7 7 | K", 3)`` is ``[["7", "7"], ["K"], []]``."""
    return [part.split() for part in (description.split("|") + [""] * count)[:count]]


def round_the_table(holdings, size, first=0):
    """The deck order that deals ``size`` cards to each seat. ``None`` stands for any card."""
    holdings = holdings[first:] + holdings[:first]
    return [
        cards[place] if place < len(cards) else None for place in range(size) for cards in holdings
    ]


class StackedGame:
    def __init__(self, game, players, rules):
        self.box = find_box(game)
        self.state = self.box.open(players, rules)
        self.state.news = []

    def stack(self, top=()):
        """Shuffle so that these cards come first. Spare cards fill the gaps, lowest first."""
        due, named = Counter(self.state.shuffle_due()), Counter(filter(None, top))
        assert named <= due, f"the deck is short of {named - due}"
        spare = (due - named).elements()
        self.state.shuffle([card or next(spare) for card in top[: due.total()]] + list(spare))

    def play(self, seat, *moves):
        for move in moves:
            assert move in self.legal(seat)
            self.state.play(seat, self.box.parse(move))

    def legal(self, seat):
        return {str(move) for move in self.state.legal(seat)}

    def refusal(self, seat, move):
        """The code and the sentence, from a refusal that changed nothing."""
        before = self.state.view(seat)
        with pytest.raises(BoomtableError) as refused:
            self.state.play(seat, self.box.parse(move))
        assert self.state.view(seat) == before
        return f"{refused.value.code}: {refused.value}"

    def hand(self, seat):
        return " ".join(self.state.hand(seat))

    def told(self, count=1):
        """The latest sentences."""
        return " ".join(each.sentence(NAMES) for each in self.state.news[-count:])

    @property
    def view(self):
        """A spectator's."""
        return self.state.view(None)
