"""What all the games share: setting one up, spelling moves, and refusing nonsense."""

import pickle

import pytest

from boomtable import BoomtableError, IllegalMoveError, SetupError, UnreadableMoveError, new_game
from boomtable.games import BOXES

each_box = pytest.mark.parametrize("box", BOXES.values(), ids=BOXES)


@pytest.mark.parametrize(
    ("game", "players", "rules", "refusal"),
    [
        ("kabom", 2, {}, "no-such-game: There is no game 'kabom'. Did you mean kaboom?"),
        ("chess", 2, {}, "no-such-game: There is no game 'chess'. Choose boom, kaboom or"),
        ("boom", 1, {}, "bad-players: Boom is for 2 to 8 players, not 1."),
        ("kaboom", 9, {}, "bad-players: Kaboom is for 2 to 8 players, not 9."),
        ("countdown", "4", {}, "bad-players: Countdown is for 2 to 8 players, not '4'."),
        ("kaboom", 2, "Palace", "bad-rule: House rules are names with values, not 'Palace'."),
        ("kaboom", 2, {"two": "reset"}, "bad-rule: This game has no house rule 'two'. Did you"),
        ("kaboom", 2, {"twos": "rest"}, "bad-rule: The house rule twos cannot be 'rest'. Did you"),
        ("kaboom", 2, {"twos": 2}, "bad-rule: The house rule twos cannot be 2. Choose high, "),
        ("boom", 2, {"deck": [1, 2]}, "bad-rule: The house rule deck must count each card"),
    ],
)
def test_an_impossible_game_is_refused(game, players, rules, refusal):
    with pytest.raises(SetupError) as refused:
        new_game(game, players, rules=rules)
    assert f"{refused.value.code}: {refused.value}".startswith(refusal)


@pytest.mark.parametrize(
    ("game", "rule", "low", "high"),
    [("boom", "target", 15, 5000), ("countdown", "rounds", 1, 20), ("countdown", "call_at", 0, 20)],
)
def test_a_number_must_be_whole_and_in_its_range(game, rule, low, high):
    for value in (low - 1, high + 1, float(high), str(high), True):
        with pytest.raises(SetupError, match=f"{rule} must be a whole number from {low} to {high}"):
            new_game(game, rules={rule: value})


def test_only_a_number_whose_default_is_null_may_be_null():
    assert new_game("countdown", rules={"rounds": None}).record().rules == {}
    with pytest.raises(SetupError, match="not None"):
        new_game("countdown", rules={"call_at": None})


@each_box
def test_each_move_has_one_spelling_that_parses_back(box):
    for move in box.moves:
        assert box.parse(str(move)) is move
        assert box.parse(f" {move}\t".swapcase().replace(" ", "  ")) is move
        assert pickle.loads(pickle.dumps(move)) is move


@each_box
@pytest.mark.parametrize("text", ["", "play", "flip 4", "wild 6", "\x1b[2J", "x" * 9000, None, 77])
def test_an_unreadable_move_gets_a_short_plain_sentence_with_examples(box, text):
    game = new_game(box.name, seed=1)
    with pytest.raises(UnreadableMoveError, match=f"not a move in {box.title}. Moves") as refused:
        game.play(0, text)
    assert str(refused.value).isprintable()
    assert len(str(refused.value)) < 200
    assert game.record() == new_game(box.name, seed=1).record()


@each_box
@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_must_exist(box, seat):
    game = new_game(box.name, 2, seed=1)
    for ask in (game.legal, game.view, lambda seat: game.play(seat, box.moves[0])):
        with pytest.raises(IllegalMoveError, match=f"no seat {seat}: the seats are 0 to 1"):
            ask(seat)


def test_a_move_of_another_game_is_refused_and_the_refusal_pickles():
    with pytest.raises(BoomtableError) as refused:
        new_game("kaboom").play(0, BOXES["boom"].parse("pause"))
    again = pickle.loads(pickle.dumps(refused.value))
    assert again.code == "other-game"
    assert str(again) == "'pause' is a move of another game, not of Kaboom."


@each_box
def test_other_seeds_and_no_seed_give_other_deals(box):
    deals = {new_game(box.name, seed=seed).record().dumps() for seed in (0, 1, None, None)}
    assert len(deals) == 4


@pytest.mark.parametrize(
    ("game", "top"),
    [
        ("boom", "3 1 2 4 3 shelter 2 4 1 5 4 wild"),
        ("kaboom", "6 5 5 4 9 8 6 Q 5 10 A 6"),
        ("countdown", "5 1 0 1 1 7 2 9 1 3 0 8"),
    ],
)
def test_a_seed_deals_what_it_always_has(game, top):
    assert new_game(game, 2, seed=1).record().events[0].cards[:12] == top.split()
