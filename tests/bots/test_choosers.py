"""A bot that is handed the real state makes the move that it would make from its view."""

import random
from functools import cache

import pytest

from boomtable import new_game
from boomtable.bots import BOTS, advise
from boomtable.bots.levels import dice_for, searches
from boomtable.bots.seating import chooser_for
from boomtable.games import BOXES
from boomtable.games.countdown.moves import DRAW_DECK, DRAW_DISCARD
from boomtable.games.dice import seeded
from tests.bots.test_mixes import circling
from tests.house_rules import mix

EFFORT = 0.01

# One of each serves every position here, so it must carry nothing over from other rules or seats.
chooser = cache(chooser_for)


def positions(name, seed, moves):
    """From one game under mixed rules, with any seat that can move."""
    luck = random.Random(seed)
    rules = mix(BOXES[name], seed)
    if name == "countdown":
        rules |= {"call_at": luck.choice([0, 5, 12, 20]), "rounds": luck.choice([None, 1, 2])}
    game = new_game(name, 2 + seed % 7, seed=seed, rules=rules)
    for _ in range(moves):
        if movers := game.movers():
            seat, mover = luck.choice(movers), chooser(luck.choice(["easy", "normal"]), name)
            yield game._state, seat
            game.play(seat, mover.choose(game._state, seat, game.legal(seat), seeded(seed)))


def choice(bot, state, seat, seed):
    legal = state.legal(seat)
    move = bot.choose(state, seat, legal, dice_for(seed, state.moves, seat))
    assert legal == state.legal(seat)
    return move, bot.hold


def assert_fair(bot, level, state, seat, seed):
    """It agrees with the level's advice, here and with the unseen cards dealt afresh."""
    view = state.view(seat)
    effort = EFFORT if level == "expert" else 1
    advice = advise(level, view, state.legal(seat), seed, effort=effort)
    for each in (state, BOXES[view.game].imagine(view, seeded(seed, state.moves))):
        assert choice(bot, each, seat, seed) == (advice.move, advice.hold), (level, view)
    assert state.view(seat) == view


def named(level, name):
    return chooser(f"expert(effort={EFFORT})" if level == "expert" else level, name)


@pytest.mark.parametrize("name", BOXES)
def test_a_move_is_the_same_from_the_view_and_whatever_the_unseen_cards(name, scale):
    quick = [level for level in BOTS if not searches(level, name)]
    for seed in range(scale(7, 300)):
        for state, seat in positions(name, seed, scale(100, 600)):
            level = quick[(state.moves + seed) % len(quick)]
            assert_fair(named(level, name), level, state, seat, seed)


@pytest.mark.parametrize("name", BOXES)
def test_so_is_the_move_of_a_bot_that_searches(name, scale):
    for seed in range(scale(2, 50)):
        *_, (state, seat) = ((it.copy(), seat) for it, seat in positions(name, seed, 20 + seed))
        for level in BOTS:
            if searches(level, name):
                assert_fair(named(level, name), level, state, seat, seed)


@pytest.mark.parametrize("level", BOTS)
def test_it_leaves_a_circle_on_the_state_too(level):
    game, seat = circling()
    for seed in range(1 if searches(level, "kaboom") else 10):
        bot = named(level, "kaboom")
        assert choice(bot, game._state, seat, seed)[0] is not game.legal(seat)[0]
        assert_fair(bot, level, game._state, seat, seed)


def test_a_bot_that_peeked_would_be_caught():
    class Peeker:
        """Normal, but for a look at the deck."""

        hold = False

        def choose(self, state, seat, legal, dice):
            move = chooser("normal", "countdown").choose(state, seat, legal, dice)
            return DRAW_DISCARD if move is DRAW_DECK and state.draw[-1] == 10 else move

    with pytest.raises(AssertionError):  # noqa: PT012
        for state, seat in positions("countdown", 0, 200):
            assert_fair(Peeker(), "normal", state, seat, 0)
