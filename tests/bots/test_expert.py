"""The expert cannot peek, and remembers what it has seen."""

import random

import pytest

from boomtable import new_game
from boomtable.bots import advise
from boomtable.bots.expert import study
from boomtable.bots.expert.countdown import race_chance
from boomtable.games import BOXES
from boomtable.games.dice import seeded


def positions(name, players, count):
    """True positions from games between normal bots, each with a seat that can move."""
    luck = random.Random(players)
    for seed in range(count):
        game, seen = new_game(name, players, seed=seed), []
        while not game.over and len(seen) < 120:
            seat = luck.choice(game.movers())
            seen.append((game._state.copy(), seat))
            game.play(seat, advise("normal", game.view(seat), game.legal(seat), seed).move)
        yield luck.choice(seen)


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("name", BOXES)
def test_each_deal_that_the_expert_imagines_gives_back_its_view(name, players, scale):
    for state, seat in positions(name, players, scale(10, 200)):
        view = state.view(seat)
        decision = study(view, state.legal(seat), seeded(1))
        for _ in range(5):
            deal = decision.imagine()
            assert deal.view(seat) == view
            assert view.hand_sizes == [len(hand.cards()) for hand in deal.hands]


def test_it_doubts_that_a_rival_holds_a_number_that_they_have_just_shed():
    game = new_game("countdown", 2, seed=3)
    game.play(0, advise("easy", game.view(0), game.legal(0), 1).move)
    game.play(0, "draw deck")
    view = game.view(1)
    shed = int(view.shed[0][0])
    decision, dice = study(view, game.legal(1), seeded(1)), seeded(2)
    likely = sum(decision.imagine().hands[0][shed] for _ in range(300))
    any_deal = sum(BOXES["countdown"].imagine(view, dice).hands[0][shed] for _ in range(300))
    assert likely < any_deal / 3


def test_the_chance_of_a_race_to_three_wins():
    assert [race_chance([2, 1], seat) for seat in (0, 1)] == [0.75, 0.25]
    assert race_chance([0, 0, 0], 1) == pytest.approx(1 / 3)
