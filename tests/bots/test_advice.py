"""What holds for every bot, in every game and under every house rule."""

import pytest

from boomtable import IllegalMoveError, SetupError, new_game
from boomtable.bots import LEVELS, advise
from boomtable.bots.levels import find_level
from boomtable.games import BOXES
from tests.house_rules import each_choice, mix


def variations():
    """Each game as it comes, under its house rules, and at the edges of its numbers."""
    for box in BOXES.values():
        short = {"target": 75} if box.race else {}
        yield box.name, short
        if box.name != "kaboom":
            yield from ((box.name, short | rules) for rules in each_choice(box))
    yield from (("kaboom", rules) for rules in BOXES["kaboom"].presets.values())
    yield from (("kaboom", mix(BOXES["kaboom"], seed)) for seed in range(10))
    yield "countdown", {"call_at": 0, "rounds": 1}
    yield "countdown", {"call_at": 20}
    yield "boom", {"target": 30, "deck": {**dict.fromkeys("12345", 8), "boom": 1}}
    yield "boom", {"target": 75, "deck": dict.fromkeys(BOXES["boom"].cards, 8)}


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize(("name", "rules"), list(variations()), ids=str)
def test_advice_is_legal_explained_and_repeatable(name, rules, players, scale):
    for seed in range(scale(1, 50)):
        game = new_game(name, players, seed=seed, rules=rules)
        while not game.over:
            movers = game.movers()
            seat = movers[game.view(None).moves % len(movers)]
            level = LEVELS[-1 - (seat + seed) % len(LEVELS)]
            view, legal = game.view(seat), game.legal(seat)
            advice = advise(level, view, legal, seed, effort=0)
            assert advice.move in legal
            assert advice.why[0].isupper()
            assert advice.why.endswith(".")
            assert BOXES[name].race or not advice.hold
            assert advise(level, view, legal, seed, effort=0) == advice
            assert (view, legal) == (game.view(seat), game.legal(seat))
            game.play(seat, advice.move)


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize("players", [2, 5])
def test_advice_at_countdown_is_a_whole_turn(level, players):
    game = new_game("countdown", players, seed=players, rules={"rounds": 2})
    while not game.over:
        [seat] = game.movers()
        advice = advise(level, game.view(seat), game.legal(seat), seed=1, effort=0)
        assert len(advice.then) == advice.move.text.startswith("discard")
        if "pile open. Take the" in advice.why:
            assert advice.then[0].text == "draw discard"
        for move in (advice.move, *advice.then):
            game.play(seat, move)


def test_a_position_that_comes_round_again_may_be_played_differently():
    game = new_game("countdown", 2, seed=1)
    view, moves = game.view(0), set()
    for view.moves in range(10):
        moves.add(advise("random", view, game.legal(0), seed=1).move)
    assert len(moves) > 1


def test_a_seat_with_no_move_gets_no_advice():
    game = new_game("countdown", 2, seed=1)
    with pytest.raises(IllegalMoveError, match="no move"):
        advise("easy", game.view(1), game.legal(1), seed=1)


def test_a_misspelt_level_gets_a_suggestion():
    assert find_level(" Easy ") == "easy"
    with pytest.raises(SetupError, match="Did you mean normal") as refused:
        find_level("nromal")
    assert refused.value.code == "no-such-level"
