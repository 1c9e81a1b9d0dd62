import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test, state_test

import boomtable.rl
from boomtable import IllegalMoveError, SetupError
from boomtable.games import BOXES

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def race(players=3, **options):
    return boomtable.rl.parallel_env("boom", players, **{"rules": {"target": 15}} | options)


def a_play_each(env, seen):
    return {agent: int(seen[agent]["action_mask"].argmax()) for agent in env.agents}


@pytest.mark.parametrize("players", [2, 8])
def test_pettingzoos_own_checks(players):
    parallel_api_test(race(players), num_cycles=300)
    parallel_seed_test(lambda: race(players), num_cycles=100)


@pytest.mark.parametrize("game", BOXES)
def test_a_state_passes_pettingzoos_checks_and_holds_every_hand(game):
    env = boomtable.rl.env(game, 3, max_moves=40)
    state_test(env, race())
    env.reset(seed=1)
    seen = [env.observe(agent)["observation"] for agent in env.agents]
    whole, size = env.state(), 3 * len(seen[0])
    assert (whole[:size] == np.concatenate(seen)).all()
    assert whole[size:].sum() == {"boom": 72 - 15 - 1, "kaboom": 9, "countdown": 0}[game]


def test_one_play_is_made_in_a_step_and_the_winner_is_paid():
    env = race()
    seen, _ = env.reset(seed=1)
    while env.agents:
        moves = env.game.view(None).moves
        seen, rewards, over, _, infos = env.step(a_play_each(env, seen))
        assert (env.game.view(None).moves - moves, sum(it["played"] for it in infos.values())) == (
            1,
            1,
        )
    assert (sorted(rewards.values()), all(over.values())) == ([-0.5, -0.5, 1], True)


def test_passing_changes_nothing_until_the_game_is_cut_short():
    env = race(max_moves=2)
    env.reset(seed=1)
    env.step(dict.fromkeys(env.agents, env.pass_action))
    *_, truncated, _ = env.step({})
    assert (env.game.view(None).moves, env.agents, all(truncated.values())) == (0, [], True)


def test_a_masked_action_is_refused_and_so_is_a_game_of_turns():
    env = race()
    seen, _ = env.reset(seed=1)
    with pytest.raises(IllegalMoveError):
        env.step(a_play_each(env, seen) | {"player_2": seen["player_2"]["action_mask"].argmin()})
    assert env.game.view(None).moves == 0
    with pytest.raises(SetupError, match="played in turns"):
        boomtable.rl.parallel_env("kaboom")
