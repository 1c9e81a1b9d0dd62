import json

import pytest

from boomtable.bots import advise


@pytest.mark.parametrize(("flags", "seat"), [([], 0), (["--seat", 1], 1)])
def test_it_gives_the_bots_advice(boomtable, saved, flags, seat):
    game, path = saved(moves=0)
    advice = advise("random", game.view(seat), game.legal(seat), 7)
    command = ["hint", path, "--bot", "random", "--seed", 7, *flags]
    answer = json.loads(boomtable(*command, "--json").stdout)
    assert answer == {"seat": seat, "move": str(advice.move), "why": advice.why}
    assert boomtable(*command).stdout.endswith(f"(seat {seat}): {advice.move}\n{advice.why}\n")


@pytest.mark.parametrize(
    ("moves", "flags", "sentence"),
    [
        (10_000, [], "Nobody has a move: the game is over."),
        (2, ["--seat", 1], "Seat 1 has no move now."),
        (2, ["--seat", 5], "There is no seat 5: the seats are 0 to 1."),
    ],
)
def test_with_no_move_the_file_is_refused(boomtable, saved, moves, flags, sentence):
    result = boomtable("hint", saved(moves)[1], *flags, "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["error"], answer["event"]) == (1, sentence, None)


def test_an_unknown_level_is_wrong_usage(boomtable, saved):
    result = boomtable("hint", saved(2)[1], "--bot", "esay", "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Did you mean easy?" in result.stderr
