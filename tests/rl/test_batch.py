import copy
import pickle
import re

import numpy as np
import pytest

import boomtable.rl
from boomtable.games import BOXES
from tests.house_rules import mix

ARRAYS = "observation legal_action_mask current_player rewards terminated truncated".split()
SHORT = {"boom": {"target": 30}, "kaboom": {}, "countdown": {"rounds": 1}}


def contents(batch):
    return [getattr(batch, name).tobytes() for name in ARRAYS]


def eager(batch, luck):
    """Mostly the last legal action, which plays many cards, so that games end."""
    legal = [np.flatnonzero(mask) for mask in batch.legal_action_mask]
    return np.array([each[-1] if luck.random() < 0.5 else luck.choice(each) for each in legal])


@pytest.mark.parametrize("game", BOXES)
def test_a_batch_agrees_with_single_environments_through_restarts(game, scale):
    ends = np.zeros(2, int)
    for seed in range(scale(4, 100)):
        rules = SHORT[game] | (mix(BOXES[game], seed) if seed else {})
        setup = {"players": 2 + 2 * seed % 7, "rules": rules, "max_moves": 20 if seed % 2 else 400}
        batch, luck = boomtable.rl.batch(game, 2, seed=seed, **setup), np.random.default_rng(seed)
        envs = [boomtable.rl.env(game, **setup) for _ in range(2)]
        for number, env in enumerate(envs):
            env.reset(seed=seed + number)
        assert (batch.moves, batch.parts) == (envs[0].moves, envs[0].parts)
        for _ in range(50 if seed % 2 else 300):
            actions = eager(batch, luck)
            for number, env in enumerate(envs):
                seen = env.observe(env.agent_selection)
                assert env.agent_selection == f"player_{batch.current_player[number]}"
                assert seen["observation"].tobytes() == batch.observation[number].tobytes()
                assert seen["action_mask"].tobytes() == batch.legal_action_mask[number].tobytes()
            batch.step(actions)
            for number, env in enumerate(envs):
                env.step(actions[number])
                end = env.terminations["player_0"], env.truncations["player_0"]
                assert end == (batch.terminated[number], batch.truncated[number])
                assert list(np.float32([*env.rewards.values()])) == list(batch.rewards[number])
                if any(end):
                    ends += end
                    env.reset()
    assert ends.all()


def test_a_seed_repeats_into_the_same_arrays():
    def play(batch):
        arrays = [getattr(batch, name) for name in ARRAYS]
        for _ in range(30):
            batch.step(batch.sample())
        assert all(getattr(batch, name) is it for name, it in zip(ARRAYS, arrays, strict=True))
        return contents(batch)

    batch = boomtable.rl.batch("boom", 3, seed=5, max_moves=12)
    first = play(batch)
    batch.reset(seed=np.int64(5))
    assert play(batch) == first
    batch.reset()
    assert play(batch) != first
    assert play(boomtable.rl.batch("boom", 3, max_moves=12)) != first


def with_last(value):
    return lambda good: [*good[:-1], value]


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda good: np.array(with_last(0)(good)), r"game 2, action 0 \('draw deck'\) is masked"),
        (lambda good: np.array(with_last(-1)(good)), "game 2, the actions are 0 to 223, not -1"),
        (with_last(2**70), "game 2, the actions are 0 to 223"),
        (lambda good: np.array(with_last(4.5)(good)), "game 2, .* an integer, not 4.5"),
        (lambda good: np.array(with_last(np.nan)(good)), "game 2, .* an integer, not nan"),
        (with_last(None), "game 2, .* an integer, not None"),
        (with_last([4, 5]), r"game 2, .* an integer, not \[4, 5\]"),
        (lambda good: good.astype(float), "game 0, .* an integer"),
        (lambda good: good.astype(bool), "game 0, .* an integer, not True"),
        (lambda good: good[:, None], "game 0, .* an integer"),
        (lambda good: good[:2], r"the shape is \(2,\), so game 2 has none"),
        (lambda good: good[None], r"the shape is \(1, 3\), so game 1 has none"),
        (lambda good: [], "game 0 has none"),
        (lambda good: good.astype(str), "game 0, .* an integer, not '"),
        (lambda good: np.full(3, 2**64 - 1, np.uint64), "game 0, the actions are 0 to 223"),
        (lambda good: np.ma.array(good, mask=[0, 1, 0]), "game 1, .* an integer, not None"),
        (lambda good: dict(enumerate(good)), "each of games 0 to 2, in an array"),
        (lambda good: None, "in an array, not None"),
        (lambda good: np.tile(good, 2), "game 3 is extra"),
        (lambda good: good[0], "each of games 0 to 2, in an array"),
    ],
)
def test_a_bad_action_names_its_game_and_changes_none(spoil, said):
    batch, twin = (boomtable.rl.batch("countdown", 3, seed=1) for _ in range(2))
    good = batch.sample()
    with pytest.raises(boomtable.IllegalMoveError, match=said):
        batch.step(spoil(good))
    assert contents(batch) == contents(twin)
    batch.step(good)
    twin.step(good)
    assert contents(batch) == contents(twin)


@pytest.mark.parametrize(
    "dress",
    [
        list,
        lambda good: tuple(good.tolist()),
        lambda good: good.astype(np.uint16),
        lambda good: good.astype(">i4"),
        lambda good: good.astype(object),
        lambda good: np.repeat(good, 2)[::2],
        lambda good: np.frombuffer(good.tobytes(), np.int64),  # read-only
    ],
)
def test_any_row_of_integers_will_do(dress):
    batch, twin = (boomtable.rl.batch("countdown", 3, seed=1) for _ in range(2))
    good = batch.sample()
    batch.step(dress(good))
    twin.step(good)
    assert contents(batch) == contents(twin)


@pytest.mark.parametrize("game", BOXES)
def test_every_masked_action_is_refused(game, scale):
    batch = boomtable.rl.batch(game, 1, 2, seed=1, rules=mix(BOXES[game], 1))
    for step in range(scale(12, 300)):
        for action in np.flatnonzero(~batch.legal_action_mask[0])[step % 12 :: scale(12, 1)]:
            with pytest.raises(boomtable.IllegalMoveError, match=r"In game 0, .* is masked"):
                batch.step([action])
        batch.step(batch.sample())


@pytest.mark.parametrize("game", BOXES)
def test_scribbling_on_the_arrays_changes_no_game(game):
    batch, twin = (boomtable.rl.batch(game, 2, seed=1) for _ in range(2))
    good, masked = batch.sample(), batch.legal_action_mask.argmin(axis=1)
    for name in ARRAYS:
        getattr(batch, name).fill(1)
    with pytest.raises(boomtable.IllegalMoveError, match="game 1"):
        batch.step(np.array([good[0], masked[1]]))
    batch.step(good)
    twin.step(good)
    assert contents(batch) == contents(twin)


@pytest.mark.parametrize(
    "bad",
    [
        {"count": 0},
        {"count": 2.0},
        {"count": 10**12},
        {"max_moves": 0},
        {"seed": "1"},
        {"seed": [1]},
        {"players": 9},
    ],
)
def test_a_batch_that_cannot_be_set_up_says_why(bad):
    (value,) = bad.values()
    with pytest.raises(boomtable.SetupError, match=re.escape(f"not {value!r}")):
        boomtable.rl.batch("boom", **{"count": 2} | bad)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
@pytest.mark.parametrize("game", BOXES)
def test_a_copy_goes_on_alike_and_apart(game, clone):
    batch = boomtable.rl.batch(game, 2, max_moves=8)
    batch.step(batch.sample())
    twin = clone(batch)
    for _ in range(10):
        before = contents(twin)
        assert contents(batch) == before
        batch.step(batch.sample())
        assert contents(twin) == before
        twin.step(twin.sample())
