"""Teach a masked policy Countdown with PPO, rank it in a tournament, and seat it at a table.

pip install ".[rl]" sb3-contrib
cd examples
python learner.py [STEPS]                          # writes learner.zip
boomtable play countdown --bots learner:Learner
boomtable join URL --bot learner:Learner           # at a table for two
"""

import sys
from functools import cache
from typing import Any

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import boomtable.rl
from boomtable import Move, View
from boomtable.bots import advise
from boomtable.lab import Tournament, simulate

FILE = "learner.zip"
TABLE = boomtable.rl.env("countdown", players=2)
SEEN = ["hand", "hand_sizes", "known", "left", "right", "on_offer"]
# Most moves discard part of a set, which is seldom wise. An action here is a number and a pile.
CALLS_AND_DRAWS = ["draw deck", "draw discard", "countdown", "blastoff"]
ACTIONS = len(CALLS_AND_DRAWS) + 11 * 2

torch.set_num_threads(1)


def features(observation: NDArray[Any]) -> NDArray[Any]:
    hand = observation[TABLE.parts["hand"]]
    parts = [observation[TABLE.parts[name]] / (6 if name == "hand_sizes" else 1) for name in SEEN]
    matches = [observation[TABLE.parts[pile]] @ hand > 0 for pile in SEEN[-3:]]
    return np.concatenate([*parts, hand > 0, matches], dtype=np.float32)


def choices(legal: list[Move]) -> dict[int, Move]:
    """Later moves discard more cards, so each action is left with the most."""
    found = {}
    for move in legal:
        if str(move) in CALLS_AND_DRAWS:
            found[CALLS_AND_DRAWS.index(str(move))] = move
        else:
            *_, number, pile = str(move).split()
            found[len(CALLS_AND_DRAWS) + 2 * int(number) + (pile == "right")] = move
    return found


def mask(legal: list[Move]) -> NDArray[Any]:
    return np.isin(range(ACTIONS), list(choices(legal)))


class AgainstEasy(gymnasium.Env[Any, int]):
    """One round, as a game for one agent. Its opponent is a part of the world."""

    def __init__(self) -> None:
        self.table = boomtable.rl.env("countdown", players=2, rules={"rounds": 1}, max_moves=120)
        self.action_space = gymnasium.spaces.Discrete(ACTIONS)
        self.observation_space = gymnasium.spaces.Box(0, 12, self.reset()[0].shape)

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self.table.reset(seed=seed)
        self.seat = int(self.np_random.integers(2))
        self.agent = self.table.agents[self.seat]
        return self.wait_for_a_turn(), {}

    def step(self, action: int) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        table, before = self.table, self.numbers_held()
        table.step(table.moves.index(choices(table.game.legal(self.seat))[action]))
        seen = self.wait_for_a_turn()
        over, cut_short = table.terminations[self.agent], table.truncations[self.agent]
        # A win is far off, so holding fewer different numbers earns a little on the way.
        progress = 0 if over else (before - self.numbers_held()) / 10
        return seen, table.rewards[self.agent] + progress - 0.02, over, cut_short, {}

    def action_masks(self) -> NDArray[Any]:
        return mask(self.table.game.legal(self.seat))

    def numbers_held(self) -> int:
        return len(set(self.table.game.view(self.seat).hand))

    def wait_for_a_turn(self) -> NDArray[Any]:
        table, rival = self.table, 1 - self.seat
        while table.game.legal(rival) and not table.truncations[self.agent]:
            advice = advise("easy", table.game.view(rival), table.game.legal(rival), seed=0)
            table.step(table.moves.index(advice.move))
        return features(table.observe(self.agent)["observation"])


@cache
def trained() -> MaskablePPO:
    return MaskablePPO.load(FILE, device="cpu")


class Learner:
    def choose(self, view: View, legal: list[Move]) -> Move:
        seen = features(TABLE.observe_view(view, legal)["observation"])
        action, _ = trained().predict(seen, action_masks=mask(legal), deterministic=True)
        return choices(legal)[int(action)]


if __name__ == "__main__":
    worlds = make_vec_env(AgainstEasy, n_envs=32, seed=1)
    model = MaskablePPO(
        "MlpPolicy", worlds, 2e-3, n_steps=64, batch_size=512, n_epochs=4, gae_lambda=0.8, seed=1
    )
    model.learn(int(sys.argv[1]) if sys.argv[1:] else 250_000).save(FILE)

    ranking = simulate(Tournament("countdown", [Learner, "easy", "normal"]), games=200)
    _, easy, normal = ranking.wins[0]
    print(f"Learner won {easy} of 200 against easy, and {normal} against normal.")
    for name, (rating, low, high) in ranking.ratings.items():
        print(f"{name:8}{rating:+5.0f} ({low:+.0f} to {high:+.0f})")
