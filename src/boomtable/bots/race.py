"""Which bot moves next, in a game where no real time passes."""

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

    def __init__(self, seat: int, chooser: Chooser, pace: Pace) -> None:
        self.seat = seat
        self.chooser = chooser
        self.move = NO_MOVE
        self.pace = pace
        self.times: list[float] = []  # only a race needs them
        # In the race for the next move:
        self.holding = False
        self.seconds = 0.0
        self.lot = 0  # two bots at their floor tie, and the lower seat must not always win that

    def choose(self, state: State, dice: Dice) -> None:
        self.move = self.chooser.choose(state, self.seat, state.offered(self.seat), dice)

    def react(self, dice: Dice) -> None:
        if not self.times:
            self.times = quantiles(self.pace)
        self.lot = dice.word()
        self.seconds = self.times[self.lot & (len(self.times) - 1)]
        self.holding = False

    def beats(self, other: "Player") -> bool:
        if self.seconds == other.seconds:
            return self.lot < other.lot
        return self.seconds < other.seconds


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
        first.seconds += first.pace.patience
        for player in players:
            if movers >> player.seat & 1 and player.beats(first):
                first = player
    return first
