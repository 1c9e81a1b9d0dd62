"""Lists of moves are shared between positions, for speed. Nobody outside may notice."""

import random
from itertools import combinations

import pytest

from boomtable import new_game
from boomtable.games import BOXES
from boomtable.games.boom.fit import MIXES
from boomtable.games.boom.moves import CARDS
from boomtable.games.boom.state import HAND_SIZE
from boomtable.games.hand import mask_of


def test_no_two_mixes_of_boom_cards_share_a_list_of_plays():
    kinds = range(len(CARDS))
    mixes = [list(mix) for size in range(HAND_SIZE + 1) for mix in combinations(kinds, size)]
    assert len({mask_of(mix) % MIXES for mix in mixes}) == len(mixes)


@pytest.mark.parametrize("name", BOXES)
def test_a_caller_may_change_the_moves_that_it_is_given(name):
    game, chance = new_game(name, 3, seed=1), random.Random(1)
    while not game.over and game.view(None).moves < 150:
        for seat in range(3):
            before = tuple(game.legal(seat))
            game.legal(seat).append("scribble")
            assert tuple(game.legal(seat)) == before
        seat = chance.choice(game.movers())
        game.play(seat, chance.choice(game.legal(seat)))
