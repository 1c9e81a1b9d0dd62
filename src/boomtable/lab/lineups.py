"""Who sits where in a tournament at three seats or more."""

from boomtable.games.dice import seeded

GROUPS = 100
"""Deals are summed in at most so many groups, so that memory does not grow with them."""


def lineups(bots: int, players: int, seed: int, deal: int) -> list[list[int]]:
    """The games of one deal, as the bot in each seat. Every bot has every seat once.

    Who sits with whom is drawn afresh for every second deal. The next has them in reverse, since
    whom a bot follows can matter as much as its seat.
    """
    dice = seeded(seed, "lineups", deal // 2)
    order = list(range(bots))
    places = [at % bots for at in range(max(bots, players))]
    dice.shuffle(order)
    dice.shuffle(places)
    seated = places[:players][:: -1 if deal % 2 else 1]
    return [[order[(place + turn) % bots] for place in seated] for turn in range(bots)]


def group_of(deal: int) -> int:
    """Games of different groups share neither their cards nor a draw of who sits where."""
    return deal // 2 % GROUPS
