"""Kaboom's pile: what it counts as, and when it clears."""

from typing import Final

from boomtable.games.kaboom.moves import NO_CARD, THREE, Play
from boomtable.games.kaboom.powers import CLEARS, SEE_THROUGH, Powers
from boomtable.games.pickles import Pickled

CLEARING_RUN: Final = 4


class Pile(Pickled):
    def __init__(self, _twos: bool = False, _sevens: bool = False) -> None:
        """Only the first release's pickles pass those two house rules, which its state has too."""
        self.cards: list[int] = []
        self.top = NO_CARD  # the rank to answer
        self.run_rank = NO_CARD
        self.run = 0

    def add(self, play: Play, powers: Powers) -> bool:
        """Put cards on the pile, and say whether they clear it."""
        for _ in range(play.count):
            self.cards.append(play.rank)
        for _ in range(play.wilds):
            self.cards.append(THREE)
        effects = powers.effects[play.rank]
        if not effects & SEE_THROUGH:
            self.top = play.rank
        if play.rank != self.run_rank:
            self.run_rank = play.rank
            self.run = 0
        self.run += play.count + play.wilds
        return effects & CLEARS != 0 or self.run >= CLEARING_RUN

    def lift(self) -> list[int]:
        """Take all the cards away."""
        cards = self.cards
        self.cards = []
        self.top = self.run_rank = NO_CARD
        self.run = 0
        return cards

    def copy_to(self, twin: "Pile") -> None:
        twin.cards = self.cards.copy()
        twin.top = self.top
        twin.run_rank = self.run_rank
        twin.run = self.run
