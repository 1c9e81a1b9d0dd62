"""Who moves next, where no real time passes."""

from collections import Counter

import pytest

from boomtable import new_game
from boomtable.bots import Advice
from boomtable.bots.race import Player, next_mover
from boomtable.bots.reaction import Pace, reaction_time
from boomtable.bots.seating import chooser_for
from boomtable.games.dice import seeded
from boomtable.lab import Trial, simulate

RACES = 4000


@pytest.mark.parametrize(
    "paces",
    [
        [Pace(1.8), Pace(1.5), Pace(2.5, spread=0.8)],
        [Pace(0.1, floor=1)] * 3,  # every race is a tie
    ],
)
def test_races_are_won_as_often_as_with_a_tables_own_reaction_times(paces):
    games = (new_game("boom", 3, seed=seed) for seed in range(100))
    state, dice = next(game for game in games if len(game.movers()) == 3)._state, seeded(1)
    players = [Player(seat, chooser_for("random", "boom"), paces[seat]) for seat in range(3)]

    def timed(seat):
        return reaction_time("bot", False, dice, {"bot": paces[seat]}), dice.word()

    won = Counter(next_mover(state, players, True, dice).seat for _ in range(RACES))
    expected = Counter(min(range(3), key=timed) for _ in range(RACES))
    assert all(abs(won[seat] - expected[seat]) < 0.04 * RACES for seat in range(3))


class Hasty:
    def choose(self, view, legal):
        return legal[0]


class Holds:
    def choose(self, view, legal):
        return Advice(legal[0], hold=True)


@pytest.mark.parametrize(("patience", "like"), [(0.5, 1), (2, 3)])
def test_a_bot_that_holds_plays_once_its_patience_is_over(patience, like):
    def run(bot, median):
        paces = {"one": Pace(median, spread=0, patience=patience), "two": Pace(2, spread=0)}
        trial = Trial("boom", {"one": bot, "two": Hasty}, rules={"target": 15}, paces=paces)
        return simulate(trial, 4)

    assert run(Holds, 1) == run(Hasty, like) != run(Hasty, 4 - like)
