"""Which bot moves next, in a game where no real time passes."""

from bisect import bisect_right
from typing import Final

from boomtable.bots.chooser import Chooser
from boomtable.bots.reaction import Pace, quantiles
from boomtable.games.dice import Dice
from boomtable.games.hand import lowest_bit
from boomtable.games.move import Move
from boomtable.games.state import State

NO_MOVE: Final = Move("")


class Player:
    """A bot in a seat, and the ``move`` that it last chose."""

    def __init__(self, seat: int, chooser: Chooser, pace: Pace | None) -> None:
        """Only a race needs a ``pace``."""
        self.seat = seat
        self.chooser = chooser
        self.move = NO_MOVE
        self.times = [0.0] if pace is None else quantiles(pace)
        self.patience = 0.0 if pace is None else float(pace.patience)
        # A rank is a place in ``times``. Those up to this one are all at the pace's floor.
        self.floor_rank = bisect_right(self.times, self.times[0]) - 1
        # In the race for the next move:
        self.lot = 0  # a roll that picks its time, and that settles a tie without favouring a seat
        self.rank = 0
        self.holding = False

    def choose(self, state: State, dice: Dice) -> None:
        self.move = self.chooser.choose(state, self.seat, state.offered(self.seat), dice)

    def react(self, dice: Dice) -> None:
        self.lot = dice.word()
        self.rank = max(self.lot & (len(self.times) - 1), self.floor_rank)
        self.holding = False

    def seconds(self) -> float:
        return self.times[self.rank] + (self.patience if self.holding else 0.0)

    def beats(self, other: "Player") -> bool:
        if self.times is other.times and not (self.holding or other.holding):
            # At one pace the ranks tell as much as the times, which are slow to fetch.
            return self.lot < other.lot if self.rank == other.rank else self.rank < other.rank
        mine, theirs = self.seconds(), other.seconds()
        return self.lot < other.lot if mine == theirs else mine < theirs


def next_mover(state: State, players: list[Player], race: bool, dice: Dice) -> Player:
    """Of the ``players``, which go by seat, the one that moves now. It has chosen its ``move``.

    In a race, everyone who can move reacts afresh to each change, and the quickest plays. In any
    other game, the lowest seat that may move goes first.
    """
    if not race:
        player = players[state.first_mover()]
        player.choose(state, dice)
        return player
    movers = left = state.mover_bits()
    first = players[lowest_bit(movers)]
    while left:
        player = players[lowest_bit(left)]
        left &= left - 1
        player.react(dice)
        if player.beats(first):
            first = player
    while not first.holding:  # those who are too late need not think
        first.choose(state, dice)
        if not first.chooser.hold:
            break
        first.holding = True
        for player in players:
            if movers >> player.seat & 1 and player.beats(first):
                first = player
    return first
