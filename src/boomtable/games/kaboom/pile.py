"""Kaboom's pile: what goes on it, and when it clears."""

from typing import Final

from boomtable.games.kaboom.moves import NO_CARD, SEVEN, TEN, THREE, TWO, Play

CLEARING_RUN: Final = 4


class Pile:
    def __init__(self, twos_reset: bool, sevens_low: bool) -> None:
        self.twos_reset = twos_reset
        self.sevens_low = sevens_low
        self.cards: list[int] = []
        self.top = NO_CARD  # the rank to answer
        self.run_rank = NO_CARD
        self.run = 0

    def takes_anything(self) -> bool:
        return self.top == NO_CARD or (self.top == TWO and self.twos_reset)

    def wants_low(self) -> bool:
        return self.top == SEVEN and self.sevens_low

    def takes(self, rank: int) -> bool:
        """A wild 3 is asked about as the rank that it stands for, so a 3 here is a mirror."""
        if rank == TEN or rank == THREE or (rank == TWO and self.twos_reset):
            return True
        if self.wants_low():
            return rank <= SEVEN
        return rank >= self.top or self.takes_anything()

    def add(self, play: Play) -> bool:
        """Put cards on the pile, and say whether they clear it."""
        for _ in range(play.count):
            self.cards.append(play.rank)
        for _ in range(play.wilds):
            self.cards.append(THREE)
        if play.rank != THREE:
            self.top = play.rank
        if play.rank != self.run_rank:
            self.run_rank = play.rank
            self.run = 0
        self.run += play.count + play.wilds
        return play.rank == TEN or self.run >= CLEARING_RUN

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

    def __reduce__(self) -> tuple[object, ...]:
        return Pile, (self.twos_reset, self.sevens_low), self.__getstate__()
