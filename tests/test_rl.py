import hashlib
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import boomtable
from boomtable.games import BOXES
from boomtable.games.dice import seeded
from boomtable.rl.observation import number_cards, observe

ROOT = Path(__file__).parent.parent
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
def test_an_observation_starts_from_its_own_seat_and_is_blind_to_unseen_cards(game):
    env = boomtable.rl.env(game, 3, max_moves=15)
    play_out(env, 2)
    view, seen = env.game.view(1), env.observe("player_1")["observation"]
    cards = number_cards(view)
    assert list(seen[env.parts["hand"]]) == [view.hand.count(card) for card in cards]
    assert list(seen[env.parts["hand_sizes"]]) == [view.hand_sizes[seat] for seat in (1, 2, 0)]
    imagined = BOXES[game].imagine(view, seeded(1))
    assert observe(imagined.view(1), cards, len(seen)) == seen.tobytes()
    docs = (ROOT / "docs/rl.md").read_text("utf-8")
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


def test_rendering_tells_what_is_new():
    env = boomtable.rl.env("countdown", 2, render_mode="ansi")
    env.reset(seed=1)
    assert env.render() == "Round 1 was dealt.\nScores: [0, 0]"
    env.step(env.observe("player_0")["action_mask"].argmax())
    assert env.render().startswith("player_0 discarded")


def test_the_example_learns_to_beat_a_random_player(scale):
    command = [sys.executable, ROOT / "examples/train_agent.py", str(scale(250, 4000))]
    _, after = map(int, re.findall(r"(\d+)%", subprocess.check_output(command, text=True)))
    assert after > scale(60, 80)


def test_without_the_extra_it_says_what_to_install():
    program = "import sys; sys.modules['pettingzoo'] = None; import boomtable.rl"
    failed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert 'pip install ".[rl]"' in failed.stderr
