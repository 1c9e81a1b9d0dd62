"""Tournaments, and the ratings that come of them."""

import random
from itertools import combinations
from math import isfinite
from statistics import fmean

import pytest

from boomtable import Record, SetupError
from boomtable.lab import Tournament, simulate
from boomtable.lab.ratings import rate

STRENGTHS = [-220, -30, 50, 200]


def imaginary_tournament(luck, deals, cards_decide):
    """In that share of deals, both games turn on one throw, as when the cards matter most."""
    wins, sweeps, splits = ([[0] * 4 for _ in range(4)] for _ in range(3))
    for one, other in combinations(range(4), 2):
        chance = 1 / (1 + 10 ** ((STRENGTHS[other] - STRENGTHS[one]) / 400))
        for _ in range(deals):
            first = luck.random()
            second = 1 - first if luck.random() < cards_decide else luck.random()
            won = (first < chance) + (second < chance)
            wins[one][other] += won
            wins[other][one] += 2 - won
            sweeps[one][other] += won == 2
            sweeps[other][one] += won == 0
            splits[one][other] += won == 1
    return rate(wins, sweeps, splits)


@pytest.mark.parametrize("cards_decide", [0, 0.7])
def test_ratings_recover_known_strengths_and_their_intervals_cover_them(cards_decide):
    luck = random.Random(1)
    runs = [imaginary_tournament(luck, 100, cards_decide) for _ in range(400)]
    covered = [
        it.low <= true <= it.high for run in runs for it, true in zip(run, STRENGTHS, strict=True)
    ]
    assert 0.93 < fmean(covered) < 0.97
    assert [fmean(run[bot].value for run in runs) for bot in range(4)] == pytest.approx(
        STRENGTHS, abs=5
    )


@pytest.mark.parametrize("games", [1, 10**6])
def test_a_bot_that_never_loses_has_a_finite_rating(games):
    wins = [[0, games, games], [0, 0, games], [0, 0, 0]]
    sweeps = [[count // 2 for count in row] for row in wins]
    best, middle, worst = rate(wins, sweeps, [[0] * 3] * 3)
    assert all(map(isfinite, [*best, *middle, *worst]))
    assert best.value > middle.value > worst.value
    assert best.low < best.value < best.high


def test_every_pair_plays_each_deal_from_both_sides_whatever_the_jobs(tmp_path):
    tournament = Tournament("countdown", ["random", "normal", "easy"], rules={"rounds": 1})
    ranking = simulate(tournament, 7, records=tmp_path)
    assert ranking == simulate(tournament, 7, jobs=2)
    wins = ranking.wins
    assert [wins[a][b] + wins[b][a] for a, b in combinations(range(3), 2)] == [7] * 3
    assert list(ranking.ratings) == ["normal", "easy", "random"]
    assert [row["winner"] for row in ranking.rows].count("normal") == sum(wins[1])
    first, second, third, *_ = map(Record.load, sorted((tmp_path / "2-v-3").iterdir()))
    assert first.players == second.players[::-1]
    assert first.events[0] == second.events[0] != third.events[0]


@pytest.mark.parametrize(
    ("bots", "words"), [(["easy"], "2 to 40 bots"), (["easy", " Easy"], "twice")]
)
def test_it_needs_different_bots(bots, words):
    with pytest.raises(SetupError, match=words):
        Tournament("kaboom", bots)
