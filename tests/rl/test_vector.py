import pickle
import subprocess
import sys
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import NormalizeObservation, RecordEpisodeStatistics

import boomtable.rl
from boomtable.bots import BOTS
from boomtable.bots.seating import chooser_for
from boomtable.games import BOXES
from tests.rl.test_batch import SHORT


class OneGame(gymnasium.Env):
    """The same game told the slow way, so that Gymnasium itself can make a vector of it."""

    def __init__(self, game, bots, **setup):
        self.table = table = boomtable.rl.env(game, len(bots) + 1, **setup)
        self.rivals = [chooser_for(name, game) for name in bots]
        self.observation_space = table.observation_space("player_0")["observation"]
        self.action_space = gymnasium.spaces.Discrete(len(table.moves))

    def reset(self, *, seed=None, options=None):
        table = self.table
        table._deal(seed)
        self.seat = table._dice.below(table.game.players)
        table._deal = lambda _: None  # the seat is drawn between the deal and the first race
        table.reset()
        del table._deal
        seen, _, *ends, _ = self.wait()
        return self.reset() if any(ends) else (seen, {})

    def step(self, action):
        self.table.step(action)
        return self.wait()

    def wait(self):
        table, agent, game = self.table, f"player_{self.seat}", self.table.game
        while True:
            ends = table.terminations[agent], table.truncations[agent]
            if any(ends) or table.agent_selection == agent:
                return table.observe(agent)["observation"], table.rewards[agent], *ends, {}
            seat = table.agents.index(table.agent_selection)
            rival = self.rivals[(seat - self.seat) % game.players - 1]
            move = rival.choose(game._state, seat, game.legal(seat), table._dice)
            table.step(table.moves.index(move))


@pytest.mark.parametrize("mode", [AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP])
@pytest.mark.parametrize("game", BOXES)
def test_it_resets_and_is_seeded_as_gymnasiums_own_vector_is(game, mode, scale):
    bots, ends = ["normal", "easy"], np.zeros(2, int)
    for max_moves, steps in (9, 10), (20_000, scale(40, 1000)):
        setup = {"rules": SHORT[game], "max_moves": max_moves}
        ours = boomtable.rl.vector_env(game, 2, 3, bots=bots, autoreset_mode=mode, **setup)
        theirs = SyncVectorEnv([partial(OneGame, game, bots, **setup)] * 2, autoreset_mode=mode)
        assert ours.metadata["autoreset_mode"] == mode
        assert ours.observation_space == theirs.observation_space
        assert ours.action_space == theirs.action_space
        ours.action_space.seed(1)
        partly = {"reset_mask": np.array([False, True])}
        for seed, options in (3, {}), (None, {}), ([None, 9], {}), (5, partly):
            seen, _ = ours.reset(seed=seed, options=options)
            assert data_equivalence(seen, theirs.reset(seed=seed, options=dict(options))[0])
            for _ in range(steps if seed == 3 else 3):
                actions = ours.action_space.sample()
                *got, info = ours.step(actions)
                *wanted, their_info = theirs.step(actions)
                assert [each.tolist() for each in got] == [each.tolist() for each in wanted]
                assert info.pop("action_mask").any(axis=1).all()
                assert info.pop("_action_mask").all()
                assert data_equivalence(info, their_info)
                ends += np.sum(got[2:], axis=1)
    assert ends.all()


def test_gymnasiums_wrappers_take_it():
    envs = boomtable.rl.vector_env("boom", 2, max_moves=9, autoreset_mode="NextStep")
    steps = play(RecordEpisodeStatistics(NormalizeObservation(envs)), 12)
    assert any("episode" in info for *_, info in steps)
    assert envs.np_random_seed == 1


def test_a_pickled_one_goes_on_alike():
    envs = boomtable.rl.vector_env("kaboom", 2, max_moves=20)
    play(envs, 3)
    twin = pickle.loads(pickle.dumps(envs))
    for _ in range(8):
        assert data_equivalence(*(each.step(each.action_space.sample()) for each in (envs, twin)))


def play(envs, steps, seed=1):
    envs.reset(seed=seed)
    envs.action_space.seed(seed)
    return [envs.step(envs.action_space.sample()) for _ in range(steps)]


@pytest.mark.parametrize("game", BOXES)
def test_it_plays_against_every_bot_and_a_seed_repeats(game):
    names = [name for name in BOTS if name not in ("expert", "vega")] + ["expert(effort=0.01)"]
    for bots in (names[:5], names[5:]):
        envs = boomtable.rl.vector_env(game, 2, len(bots) + 1, bots=bots, max_moves=20)
        first, again = play(envs, 4), play(envs, 4)
        for (seen, *_, info), (seen_again, *_) in zip(first, again, strict=True):
            assert envs.observation_space.contains(seen)
            assert (seen == seen_again).all()
            assert info["action_mask"].any(axis=1).all()


def test_the_learner_sees_its_own_turns_and_gets_its_own_reward():
    envs = boomtable.rl.vector_env("countdown", 4, 2, bots="easy", rules={"rounds": 1})
    assert envs.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP
    results = []
    for seen, rewards, terminated, _, info in play(envs, 80):
        assert (seen[:, envs.parts["turn"]] == [1, 0]).all()
        assert (terminated == (rewards != 0)).all()
        for game in np.flatnonzero(terminated):
            won, _ = info["final_obs"][game][envs.parts["playing"]]
            assert rewards[game] == (1 if won else -1)
            assert seen[game][envs.parts["hand"]].sum() == 12
            results.append(rewards[game])
    assert len(results) > 5
    assert np.mean(results) < 0  # random play loses to the easy bot


def test_a_game_that_ends_before_the_learners_turn_is_dealt_again():
    envs = boomtable.rl.vector_env("countdown", 8, 4, bots="random", max_moves=1)
    for seen, rewards, _, truncated, _ in play(envs, 2):
        assert (seen[:, envs.parts["turn"]] == [1, 0, 0, 0]).all()
        assert (truncated.all(), rewards.any()) == (True, False)


def test_a_masked_action_names_its_game():
    envs = boomtable.rl.vector_env("kaboom", 3, seed=1)
    actions = envs.action_space.sample()
    actions[1] = envs.action_masks()[1].argmin()
    with pytest.raises(boomtable.IllegalMoveError, match="game 1"):
        envs.step(actions)


@pytest.mark.parametrize(
    ("bots", "said"),
    [("norml", "normal"), (["easy"], "a list of 3"), (None, "a list of 3"), ("my:Bot", "our own")],
)
def test_bots_that_cannot_sit_are_refused(bots, said):
    with pytest.raises(boomtable.SetupError, match=said):
        boomtable.rl.vector_env("boom", 2, bots=bots)


def test_what_it_cannot_do_is_refused():
    with pytest.raises(boomtable.SetupError, match="'SameStep' or 'NextStep'"):
        boomtable.rl.vector_env("boom", 2, autoreset_mode=AutoresetMode.DISABLED)
    with pytest.raises(boomtable.SetupError, match="2 booleans"):
        boomtable.rl.vector_env("boom", 2).reset(options={"reset_mask": [1]})


@pytest.mark.long
def test_torch_is_imported_only_on_use():
    program = "import sys, boomtable.rl; sys.exit('torch' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.long
@pytest.mark.parametrize("game", BOXES)
def test_maskable_ppo_learns_in_it_with_no_masked_action(game):
    sb3 = pytest.importorskip("sb3_contrib", reason="run pip install sb3-contrib")
    envs = boomtable.rl.for_sb3(boomtable.rl.vector_env(game, 4, max_moves=40))
    model = sb3.MaskablePPO("MlpPolicy", envs, n_steps=32, n_epochs=1, seed=1).learn(256)
    assert model.num_timesteps == 256
    assert model.rollout_buffer.episode_starts.any()

    from sb3_contrib.common.maskable.evaluation import evaluate_policy
    from stable_baselines3.common.vec_env import VecMonitor

    _, lengths = evaluate_policy(model, VecMonitor(envs), 4, return_episode_rewards=True)
    assert len(lengths) == 4
    with pytest.raises(boomtable.SetupError, match="SameStep"):
        boomtable.rl.for_sb3(boomtable.rl.vector_env(game, 1, autoreset_mode="NextStep"))
