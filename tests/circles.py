"""Games of Kaboom that go round in a circle."""

from collections import Counter
from functools import cache

from boomtable import new_game


@cache
def circle(someone_out):
    """Three players always make the same choice, until a position has come five times."""
    for seed in range(1000):
        game = new_game("kaboom", 3, seed=seed, rules={"threes": "plain", "ending": "last-left"})
        visits = Counter()
        while not game.over and max(visits.values(), default=0) < 5:
            seat = game.movers()[0]
            game.play(seat, game.legal(seat)[0])
            visits[game._state.position()] += 1
        if not game.over and bool(game.view(None).out) == someone_out:
            return game.record()
    raise AssertionError("No game went round.")
