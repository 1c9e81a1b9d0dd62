import hashlib
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import boomtable
from boomtable.games import BOXES
from tests.house_rules import mix
from tests.rl import from_the_view

ROOT = Path(__file__).parents[2]
RELEASED_KABOOM = (1427, "80b2051908f5")  # as 95c400a gives them
# PettingZoo warns of any observation that is a dict, which its own action masks require.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def play_out(env, seed):
    env.reset(seed=seed)
    luck, results = np.random.default_rng(seed), {}
    for agent in env.agent_iter():
        seen, *results[agent], _ = env.last()
        legal = np.flatnonzero(seen["action_mask"])
        env.step(luck.choice(legal) if len(legal) else None)
    return results


@pytest.mark.parametrize("players", [2, 8])
@pytest.mark.parametrize("game", BOXES)
def test_pettingzoos_own_checks(game, players, scale):
    api_test(boomtable.rl.env(game, players=players), num_cycles=scale(60, 2000))
    seed_test(lambda: boomtable.rl.env(game, players=players), num_cycles=scale(30, 500))


def test_the_winner_gets_one_and_the_others_share_the_loss():
    env = boomtable.rl.env("boom", 3, rules={"target": 15})
    results = play_out(env, 1)
    assert results.pop(f"player_{env.game.winners[0]}") == [1, True, False]
    assert list(results.values()) == [[-0.5, True, False]] * 2


def test_a_long_game_is_truncated_with_no_reward():
    results = play_out(boomtable.rl.env("countdown", 2, max_moves=5), 1)
    assert list(results.values()) == [[0, False, True]] * 2


def test_the_mask_is_the_legal_moves_and_any_other_action_changes_nothing():
    env = boomtable.rl.env("countdown", 2)
    env.reset(seed=1)
    mask = env.observe("player_0")["action_mask"]
    assert {env.moves[action] for action in np.flatnonzero(mask)} == set(env.game.legal(0))
    for action in (int(np.argmin(mask)), -1, None):
        with pytest.raises(boomtable.IllegalMoveError):
            env.step(action)
    assert env.game.view(0).moves == 0


@pytest.mark.parametrize("game", BOXES)
def test_every_observation_is_the_one_that_its_seats_view_gives(game, scale):
    docs = (ROOT / "docs/programmers/rl.md").read_text("utf-8")
    for seed in range(scale(7, 200)):
        rules = mix(BOXES[game], seed) if seed else {}
        env, luck = (
            boomtable.rl.env(game, 2 + seed % 7, rules=rules, max_moves=250),
            random.Random(seed),
        )
        env.reset(seed=seed)
        for agent in env.agent_iter():
            seat = luck.randrange(env.game.players)
            view, seen = env.game.view(seat), env.observe(f"player_{seat}")["observation"]
            found = {name: list(seen[part]) for name, part in env.parts.items()}
            assert list(found.items()) == list(from_the_view.observation(view).items())
            assert (env.observe_view(view, [])["observation"] == seen).all()
            legal = np.flatnonzero(env.observe(agent)["action_mask"])
            env.step(luck.choice(legal) if len(legal) else None)
        assert [name for name in env.parts if f"`{name}`" not in docs] == []


def test_kabooms_first_house_rules_keep_their_actions_and_observations():
    env = boomtable.rl.env("kaboom", 3, rules=BOXES["kaboom"].presets["Palace"])
    digest = hashlib.sha256(repr([env.moves, env.parts]).encode()).hexdigest()
    assert (len(env.moves), digest[:12]) == RELEASED_KABOOM


def test_kabooms_later_house_rules_add_actions_at_the_end():
    usual = boomtable.rl.env("kaboom", 3)
    rules = {"jokers": "reverse", "chance": "allowed", "face_up": "take-one"}
    env = boomtable.rl.env("kaboom", 3, rules=rules)
    assert env.moves[: len(usual.moves)] == usual.moves
    assert {"chance", "pickup joker", "play joker"} <= set(map(str, env.moves))
    assert (env.parts["hand"], "reversed" in env.parts) == (slice(0, 14), True)
    api_test(env, num_cycles=200)


@pytest.mark.parametrize(
    ("rules", "move", "said"),
    [({"jokers": "reverse"}, "pickup", "joker"), ({"chance": "allowed"}, "chance", "chance")],
)
def test_a_view_with_a_card_or_a_move_that_has_no_place_is_refused(rules, move, said):
    view = boomtable.new_game("kaboom", 3, seed=1, rules=rules).view(0)
    with pytest.raises(boomtable.SetupError, match=f"house rules have no '{said}'"):
        boomtable.rl.env("kaboom", 3).observe_view(view, [BOXES["kaboom"].parse(move)])


def test_rendering_tells_what_is_new():
    env = boomtable.rl.env("countdown", 2, render_mode="ansi")
    env.reset(seed=1)
    assert env.render() == "Round 1 was dealt.\nScores: [0, 0]"
    env.step(env.observe("player_0")["action_mask"].argmax())
    assert env.render().startswith("player_0 discarded")


def test_without_the_extra_it_says_what_to_install():
    program = "import sys; sys.modules['pettingzoo'] = None; import boomtable.rl"
    failed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert 'pip install ".[rl]"' in failed.stderr
