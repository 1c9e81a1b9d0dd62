"""Normal bots at Kaboom, under seeded mixes of all the house rules."""

from collections import Counter

from boomtable.bots import advise
from boomtable.games import BOXES
from boomtable.games.dice import seeded
from boomtable.tables.match import MOST_REPEATS
from tests.house_rules import mix

KABOOM = BOXES["kaboom"]


def goes_round(seed):
    """Whether a live table would end this game by repetition."""
    state, visits = KABOOM.open(2 + seed % 7, mix(KABOOM, seed)), Counter()
    seeded(seed).shuffle(cards := state.due.copy())
    state.take_shuffle(cards)
    while not state.over:
        seat = state.movers()[0]
        state.play(seat, advise("normal", state.view(seat), state.legal(seat), seed).move)
        visits[position := state.position()] += 1
        if visits[position] == MOST_REPEATS:
            return True
        assert state.moves < 20_000
    return False


def test_none_is_stuck_and_few_go_round_in_circles(scale):
    games = scale(210, 2000)
    assert sum(map(goes_round, range(games))) < games / 100
