"""Bots at Kaboom leave a circle, under the presets and seeded mixes of all the house rules."""

import pytest

from bench.circles import KABOOM, RULES, goes_round
from boomtable import new_game
from boomtable.bots import LEVELS, advise
from tests.bots.claims import Said, check, kaboom  # noqa: F401 (it registers)
from tests.house_rules import mix


def test_none_is_stuck_and_few_go_round_in_circles(scale):
    games = scale(210, 2000)
    circles = [goes_round("normal", 2 + seed % 7, mix(KABOOM, seed), seed) for seed in range(games)]
    assert sum(circles) < games / 100


@pytest.mark.parametrize(
    ("level", "rules"),
    [("random", "Plain 3s"), ("easy", "Plain 3s"), *(("normal", name) for name in RULES)],
)
def test_two_bots_seldom_reach_a_fifth_repeat(level, rules, scale):
    games = scale(30, 1000)
    assert sum(goes_round(level, 2, RULES[rules], seed) for seed in range(games)) < games / 100


def circling():
    """A game in which the player to move has a choice, and has made the same one twice."""
    for seed in range(100):
        game = new_game("kaboom", 2, seed=seed, rules=RULES["Plain 3s"])
        while not game.over and game.view(None).moves < 300:
            seat = game.movers()[0]
            view, legal = game.view(seat), game.legal(seat)
            if len(legal) > 1 and view.tried.count(legal[0].text) > 1:
                return game, seat
            game.play(seat, legal[0])
    raise AssertionError("No game went round.")


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_leaves_a_circle_and_says_why_truly(level):
    game, seat = circling()
    view, legal = game.view(seat), game.legal(seat)
    assert view.repeats
    assert game.view(None).tried == view.tried
    for seed in range(10):
        advice = advise(level, view, legal, seed, effort=0.02)
        assert advice.move is not legal[0]
        if level != "random":
            check(Said(game, seat, advice))
