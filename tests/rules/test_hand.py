"""A hand has room for 15 kinds of card and 15 of each, and no legal game needs more."""

from collections import Counter

import pytest

from boomtable import new_game
from boomtable.bots import LEVELS, advise
from boomtable.games import BOXES
from boomtable.games.dice import seeded
from boomtable.games.hand import hand_of, mask_of

ROOM = 15
FEW = dict.fromkeys("12345", 4) | {"boom": 1}
LOPSIDED = [FEW | {"2": 283}, FEW | {"1": 134, "wild": 149}, FEW | {"5": 134, "boom": 150}]


def test_a_full_hand_reads_back_whole():
    cards = sorted([*range(ROOM)] * ROOM)
    hand = hand_of(cards, cards)
    assert hand.cards() == cards
    assert [(hand[card], hand.known(card)) for card in range(ROOM)] == [(ROOM, ROOM)] * ROOM


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("box", BOXES.values(), ids=BOXES)
def test_a_deck_fits_in_one_hand_unless_the_game_limits_the_hand(box, players):
    assert len(box.cards) <= ROOM
    assert all(box.rules.described()[name].kind in ("choice", "number") for name in others(box))
    if box.name != "boom":  # which holds five cards at most, as the next test shows
        assert max(Counter(box.open(players, {}).shuffle_due()).values()) <= ROOM


def others(box):
    """A house rule of another kind might change the deck, and would need a test like Boom's."""
    return [name for name in box.rules.described() if (box.name, name) != ("boom", "deck")]


@pytest.mark.parametrize("players", [2, 8])
@pytest.mark.parametrize("deck", LOPSIDED, ids=["twos", "wilds", "booms"])
def test_boom_holds_five_cards_at_most_whatever_the_deck(deck, players, scale):
    assert sum(deck.values()) == 300
    game = new_game("boom", players, seed=1, rules={"deck": deck, "target": 5000})
    dice = seeded(1, "hands")
    for turn in range(scale(40, 1000)):
        if game.over:
            break
        seat = game.movers()[turn % len(game.movers())]
        view = game.view(seat)
        imagined = BOXES["boom"].imagine(view, dice)
        assert len(view.hand) == view.hand_sizes[seat]
        for hand, size in zip(imagined.hands, view.hand_sizes, strict=True):
            assert len(hand.cards()) == hand.size == size <= 5
        level = LEVELS[turn % len(LEVELS)]
        game.play(seat, advise(level, view, game.legal(seat), 1, effort=0.01).move)


@pytest.mark.parametrize("copies", range(1, ROOM + 1))
def test_a_hand_tells_which_cards_it_holds_however_many_of_each(copies):
    for kinds in ([], [0], [1, 2, 7], [*range(0, ROOM, 2)], [*range(ROOM)]):
        hand = hand_of(kinds * copies, [])
        assert (hand.held(), hand.kinds()) == (mask_of(kinds), len(kinds))
