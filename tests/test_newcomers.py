"""What a newcomer hands the library, the lab and the environments, rightly or by mistake."""

import pickle
import sys

import numpy as np
import pytest

from boomtable import BoomtableError, Record, imagine, new_game, resume, rl
from boomtable.bots import advise
from boomtable.lab import Pairing, Sweep, Tournament, Trial, simulate

TWO = ["easy", "normal"]


class First:
    def choose(self, view, legal):
        return legal[0]


def opening(number):
    game = new_game("boom", number(3), seed=number(1), rules={"target": number(30)})
    for _ in range(8):
        seat = number(game.movers()[0])
        game.play(seat, advise("random", game.view(seat), game.legal(seat), number(5)).move)
    return game.record().dumps(), repr(game.view(number(0)))


def stepped(number):
    batch = rl.batch("boom", number(2), number(3), seed=number(1), rules={"deck.wild": number(9)})
    batch.step(batch.sample())
    return batch.observation.tolist()


def crowd(number):
    tournament = Tournament("kaboom", TWO, players=number(3), seed=number(1))
    return repr(simulate(tournament, number(4), jobs=number(1)).rows)


def vector_luck(number):
    envs = rl.vector_env("boom", 1, number(3))
    envs.reset(seed=number(1))
    return envs.np_random.random()


@pytest.mark.parametrize(
    "call",
    [
        opening,
        stepped,
        crowd,
        vector_luck,
        lambda number: simulate(Trial("kaboom", TWO, seed=number(1)), 4).rows,
        lambda number: simulate(Tournament("kaboom", TWO, seed=number(1)), 4).rows,
    ],
)
def test_numpys_integers_do_just_what_pythons_do(call):
    assert call(np.int64) == call(int)


def test_a_trial_with_no_seed_draws_one_that_repeats_it():
    trials = [Trial("kaboom", TWO, seed=None) for _ in range(3)]
    assert len({trial.seed for trial in trials}) > 1
    again = Trial("kaboom", TWO, seed=trials[0].seed)
    assert simulate(trials[0], 2).rows == simulate(again, 2).rows


def test_changing_the_deck_in_a_view_changes_neither_the_game_nor_other_seats_views():
    game, twin = (new_game("boom", 3, seed=1) for _ in range(2))
    game.view(0).rules.deck.clear()
    assert game.view(1) == game.copy().view(1) == twin.view(1)
    assert Record.loads(game.record().dumps()) == twin.record()


def test_a_step_fills_a_batchs_own_arrays_though_others_were_put_in_their_place():
    names = ["observation", "legal_action_mask", "current_player", "rewards", "truncated"]
    batch, twin = (rl.batch("kaboom", 2, seed=1, max_moves=2) for _ in range(2))
    for _ in range(3):
        for name in names:
            setattr(batch, name, getattr(batch, name)[:1] / 255)
        batch = pickle.loads(pickle.dumps(batch)) if twin.truncated.any() else batch
        batch.step(batch.sample())
        twin.step(twin.sample())
        assert all(np.array_equal(getattr(batch, name), getattr(twin, name)) for name in names)


def dealt(env):
    env.reset(seed=1)
    return env


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: new_game("boom", seed=1.5), "A seed is a whole number, not 1.5"),
        (lambda: new_game("boom").view("0"), "There is no seat '0'"),
        (lambda: new_game("boom").play("play 1", 0), "There is no seat 'play 1'"),
        (lambda: imagine(new_game("boom")), "game.view"),
        (lambda: resume("game.json"), "Record.load"),
        (lambda: Trial("boom", TWO, seed="1"), "A seed is a whole number"),
        (lambda: Trial("boom", TWO, paces={"easy": 1.0}), "Pace"),
        (lambda: Trial("boom", [First(), "easy"]), "not an instance"),
        (lambda: simulate("boom", 4), "takes a Trial"),
        (lambda: simulate(Trial("boom", TWO), 1e3), "games must be a whole number"),
        (lambda: simulate(Trial("boom", TWO), 4, jobs=None), "jobs must be a whole number"),
        (lambda: Sweep(Trial("boom", TWO), [2, 3]), "Say what to sweep"),
        (lambda: Sweep(Tournament("boom", TWO), {"players": [2]}), "not a Tournament"),
        (lambda: Pairing(Tournament("boom", TWO), {"target": 30}), "not a Tournament"),
        (lambda: Pairing(Trial("boom", TWO), "target=30"), "names with values"),
        (lambda: rl.batch("boom", 2, max_moves=1e4), "from 1 up, not 10000.0"),
        (lambda: rl.env("boom", max_moves=None), "max_moves must be"),
        (lambda: rl.env("boom").step(0), "Call reset"),
        (lambda: list(rl.env("boom").agent_iter()), "Call reset"),
        (lambda: rl.parallel_env("boom").step({}), "Call reset"),
        (lambda: dealt(rl.env("boom")).step(1.0), "The actions are 0 to"),
        (lambda: dealt(rl.parallel_env("boom")).step([0] * 4), "a dict of actions"),
        (lambda: rl.for_sb3(rl.batch("boom", 2)), "vector_env"),
    ],
)
def test_a_mistake_gets_a_sentence_that_names_it(mistake, words):
    with pytest.raises(BoomtableError, match=words):
        mistake()


def test_for_sb3_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "boomtable.rl.sb3", raising=False)
    monkeypatch.setitem(sys.modules, "stable_baselines3.common.vec_env", None)
    with pytest.raises(ImportError, match="pip install sb3-contrib"):
        rl.for_sb3(rl.vector_env("boom", 1))


def test_a_printed_result_shows_what_was_found():
    ranking = simulate(Tournament("kaboom", ["random", "normal"], players=3), 10)
    assert f"normal +{round(ranking.ratings['normal'].value)}, random -" in repr(ranking)
    assert ", tallies=[Tally(" in repr(simulate(Sweep(Trial("kaboom", TWO), {"players": [2]}), 1))


@pytest.mark.parametrize("name", ["boom", "kaboom", "countdown"])
def test_advice_is_the_same_for_the_moves_spellings(name):
    game = new_game(name, 3, seed=1)
    seat = game.movers()[0]
    view, legal = game.view(seat), game.legal(seat)
    spelled, given = (advise("normal", view, it, 1) for it in (list(map(str, legal)), legal))
    assert (spelled.move, spelled.why) == (given.move, given.why)
