"""Each ladder is in the order of strength."""

import json

import pytest
from click.testing import CliRunner

from boomtable.bots import BOTS, ladder
from boomtable.bots.ladders import ratings
from boomtable.bots.levels import searches
from boomtable.cli import app
from boomtable.games import BOXES
from boomtable.lab import Tournament, simulate
from boomtable.service.catalog import catalog

TWO_APART = [
    (game, high, low)
    for game in BOXES
    for high, low in zip(ladder(game)[2:], ladder(game), strict=False)
]


def share(game, high, low, games, rules=None):
    ranking = simulate(Tournament(game, [high, low], seed=11, rules=rules), games)
    return ranking.wins[0][1] / games


@pytest.mark.parametrize("game", BOXES)
def test_a_ladder_climbs_from_pip_to_the_expert_and_every_bot_has_a_rating(game):
    rungs, rated = ladder(game), ratings(game)
    assert (rungs[0], rungs[-1], set(rated)) == ("pip", "expert", set(BOTS))
    assert rungs == sorted(set(rungs), key=rated.get)
    [info] = [each for each in catalog().games if each.name == game]
    assert [(it.bot, it.rating) for it in info.ladder] == [(bot, rated[bot]) for bot in rungs]
    assert json.loads(CliRunner().invoke(app, ["ladder", game, "--json"]).output)["bots"] == rungs
    assert len(CliRunner().invoke(app, ["ladder", game]).output.splitlines()) == len(rungs)


@pytest.mark.parametrize("game", BOXES)
def test_the_upper_rungs_beat_the_lower(game):
    rungs = [bot for bot in ladder(game) if not searches(bot, game)]
    pairs = list(zip(rungs[len(rungs) // 2 :], rungs, strict=False))
    rules = {"target": 75} if game == "boom" else None
    assert sum(share(game, high, low, 8, rules) for high, low in pairs) > 0.65 * len(pairs)


@pytest.mark.long
@pytest.mark.parametrize(("game", "high", "low"), TWO_APART)
def test_each_rung_beats_the_one_two_below(game, high, low):
    games = 100 if game == "boom" else 200 if searches(high, game) else 600
    assert share(game, high, low, games) >= 0.57
