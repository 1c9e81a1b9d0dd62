"""What single environments and batches agree on: the deals, who moves next, and the rewards."""

from boomtable.games.dice import Dice, seeded
from boomtable.games.hand import lowest_bit
from boomtable.games.state import State


def dice_for(seed: int) -> Dice:
    """They decide every deal and every race until the next seed."""
    return seeded(seed, "rl")


def next_deal(dice: Dice) -> int:
    """The seed of the next game's cards."""
    return dice.word() << 32 | dice.word()


def quickest(state: State, dice: Dice) -> int:
    """Where several seats may move, as in a race, it is a fair draw."""
    movers = state.mover_bits()
    if movers & (movers - 1):
        count, rest = 0, movers
        while rest:
            rest &= rest - 1
            count += 1
        for _ in range(dice.below(count)):
            movers &= movers - 1  # drops the lowest
    return lowest_bit(movers)


def rewards(state: State) -> list[float]:
    """By seat: 1 for a win, with as much taken from the others."""
    winners = state.winners
    loss = -len(winners) / (state.players - len(winners)) if winners else 0.0
    return [1.0 if seat in winners else loss for seat in range(state.players)]
