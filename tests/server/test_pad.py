"""The score pad's scoring, and its route."""

import json

import pytest

from boomtable import pad
from boomtable.bots import advise
from boomtable.games import BOXES
from boomtable.games.dice import seeded
from boomtable.protocol.pad import PadSheet


def score(game, players, *entries, **rules):
    return pad.score(game, PadSheet(players, list(entries), rules))


def problems(scores):
    return [line.problem for line in scores.lines]


def test_every_game_has_a_pad_whose_house_rules_exist():
    for name, box in BOXES.items():
        assert set(score(name, 2).house_rules) <= set(box.rules.described())


def test_a_beaten_caller_scores_nothing_and_keeps_the_place():
    scores = score("countdown", 5, "c1 2 4 6 6 12")
    assert [(each.seat, each.points, each.reason) for each in scores.lines[0].awards] == [
        (0, 3, "Lowest total"),
        (1, 0, "Called, but got beaten"),
        (2, 1, "Third place, tied"),
        (3, 1, "Third place, tied"),
        (4, 0, "Outside the top three"),
    ]
    assert scores.goal == "Round 2 of 5"


def test_two_players_race_to_three_wins():
    scores = score("countdown", 2, "c0 1 9", "b1 0 0", "c0 1 9", "c0 5 6")
    assert (scores.scores, scores.unit, scores.target, scores.winner) == ([3, 1], "win", 3, 0)


def test_a_tie_is_played_off_for_no_points():
    tied = score("countdown", 4, "c0 3 9 3 12", rounds=1)
    assert (tied.goal, tied.playing, tied.winner) == ("Play-off: {0} and {2}", [0, 2], None)
    settled = score("countdown", 4, "c0 3 9 3 12", "c2 8 - 1 -", rounds=1)
    assert (settled.scores, settled.winner) == (tied.scores, 2)
    assert [line.playoff for line in settled.lines] == [False, True]
    assert [award.points for award in settled.lines[1].awards] == [0, 0]


@pytest.mark.parametrize("players", [2, 3, 5, 8])
def test_the_pad_agrees_with_a_match_that_bots_play(players):
    state, dice, entries = BOXES["countdown"].open(players), seeded(players), []
    while not state.over:
        if state.due:
            cards = state.due.copy()
            dice.shuffle(cards)
            state.take_shuffle(cards)
            continue
        [seat] = state.movers()
        state.play(seat, advise("easy", state.view(seat), state.legal(seat), 1).move)
        if reveal := state.view(None).reveal:
            totals = {shown.seat: shown.total for shown in reveal.hands}
            written = " ".join(str(totals.get(each, "-")) for each in range(players))
            entries.append(f"{reveal.call[0]}{reveal.caller} {written}")
    scores, view = score("countdown", players, *entries), state.view(None)
    assert not any(problems(scores))
    assert scores.scores == (view.scores if view.rounds else view.wins)
    assert [scores.winner] == view.winners


@pytest.mark.parametrize(
    ("entries", "problem"),
    [
        (["c1 9 6 9"], "{1} cannot call Countdown with 6: it takes a total of 5 or less."),
        (["c0 1 117 9"], "{1} cannot hold 117: no hand totals more than 116."),
        (["c0 1 - 9"], "Round 1 is no play-off, so it needs everyone's total."),
        (["c0 1 1 9", "c0 1 - 9"], "This has to be a play-off between {0} and {1}."),
        (["c0 1 1 9", "c2 1 2 -"], "{2} is not in this play-off, so cannot call."),
        (["c0 1 2 9", "c0 1 2 -"], "{0} had already won the match."),
    ],
)
def test_an_impossible_entry_says_why_and_counts_for_nothing(entries, problem):
    scores = score("countdown", 3, *entries, rounds=1)
    assert problems(scores)[-1] == problem
    assert scores.scores == score("countdown", 3, *entries[:-1], rounds=1).scores


def test_entries_after_an_impossible_one_still_count():
    entries = "c0 9 12", "c1 9 2"
    assert score("countdown", 2, *entries).scores == [0, 1]
    assert score("countdown", 2, *entries, call_at=9).scores == [1, 1]


def test_boom_ends_at_the_target_and_a_last_boom_scores_both():
    scores = score("boom", 3, "b0", "o1", "l0", "b1", target=30)
    assert (scores.scores, scores.winner) == ([55, 25, 0], 0)
    assert problems(scores) == [None, None, None, "{0} had already won the match."]


def test_kaboom_is_a_tally():
    scores = score("kaboom", 3, "w2", "w0", "w2")
    assert (scores.scores, scores.winner, scores.lines[-1].title) == ([1, 0, 2], None, "Game 3")
    finished = [(game.entry, game.scores, game.winner) for game in scores.finished]
    assert finished == [(0, [0, 0, 1], 2), (1, [1, 0, 0], 0), (2, [0, 0, 1], 2)]


def test_a_match_is_one_finished_game_once_it_is_won():
    assert score("boom", 2, "b1", target=30).finished == []
    [game] = score("boom", 2, "b1", "b0", "b1", target=30).finished
    assert (game.entry, game.scores, game.winner) == (None, [15, 30], 1)


async def test_the_longest_match_fits_in_a_request(url, http):
    entries = [f"b{seat}" for _ in range(333) for seat in range(8)] + ["b7"]
    sheet = {"players": 8, "rules": {"target": 5000}, "entries": entries}
    reply = await http.post(f"{url}/api/pad/boom", data=json.dumps(sheet, separators=(",", ":")))
    assert (await reply.json())["winner"] == 7


@pytest.mark.parametrize(
    ("game", "sheet", "cause"),
    [
        ("bom", {}, "Did you mean boom?"),
        ("boom", {"players": 9}, "2 to 8 players"),
        ("boom", {"rules": {"target": 1}}, "from 15 to 5000"),
        ("boom", {"entries": ["x0"]}, "the letter b, o or l"),
        ("boom", {"entries": ["b2"]}, "the seats are 0 to 1"),
        ("boom", {"entries": ["b0 1 2"]}, "must have no totals"),
        ("boom", {"entries": [7]}, "cannot be read"),
        ("countdown", {"entries": ["c0 1"]}, "must have 2 totals"),
        ("countdown", {"entries": ["c0 -1 2"]}, "the letter c or b"),
    ],
)
async def test_a_sheet_that_cannot_be_read_is_refused(url, http, game, sheet, cause):
    reply = await http.post(f"{url}/api/pad/{game}", json={"players": 2, "entries": [], **sheet})
    assert reply.status == 400
    assert cause in (await reply.json())["error"]
