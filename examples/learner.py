"""Teach a masked policy Countdown with PPO until it beats normal, rank it, and seat it at a table.

pip install ".[rl]" sb3-contrib
cd examples
python learner.py [SECONDS]                        # writes learner.zip
boomtable play countdown --bots learner:Learner
boomtable join URL --bot learner:Learner           # at a table for two
"""

import sys
import time
from functools import cache
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from gymnasium.vector import VectorWrapper
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback

import boomtable.rl
from boomtable import Move, View
from boomtable.lab import Tournament, simulate

Array = NDArray[Any]

FILE = "learner.zip"
MOST_SECONDS = 600
TEST_EVERY = 2**17  # steps
TABLE = boomtable.rl.env("countdown", players=2)
# Most moves discard part of a set, which is seldom wise. An action here is a number and a pile.
CALLS_AND_DRAWS = ["draw deck", "draw discard", "countdown", "blastoff"]
ACTIONS = len(CALLS_AND_DRAWS) + 11 * 2

torch.set_num_threads(1)
torch.distributions.Distribution.set_default_validate_args(False)


def action_of(move: Move) -> int:
    if str(move) in CALLS_AND_DRAWS:
        return CALLS_AND_DRAWS.index(str(move))
    *_, number, pile = str(move).split()
    return len(CALLS_AND_DRAWS) + 2 * int(number) + (pile == "right")


# For each of our actions, which of the game's it may stand for.
MEANS = np.arange(ACTIONS)[:, None] == [action_of(move) for move in TABLE.moves]


def narrow(masks: Array) -> Array:
    """Later moves discard more cards, and the first of each kind is legal if any is."""
    return masks[..., MEANS.argmax(axis=1)]


def widen(actions: Array, masks: Array) -> Array:
    """The last legal move of each action's kind, which discards the most."""
    return len(TABLE.moves) - 1 - (MEANS[actions] & masks)[..., ::-1].argmax(axis=-1)


def features(seen: Array) -> Array:
    """Of one observation, or of a row for each game."""
    part = {name: seen[..., where] for name, where in TABLE.parts.items()}
    hand, theirs = part["hand"], part["known"][..., 11:]
    piles = [part["left"], part["right"], part["on_offer"]]
    matches = [(pile * cards).any(-1, keepdims=True) for pile in piles for cards in (hand, theirs)]
    amounts = [part["hand_sizes"] / 6, part["total"] / 20, numbers_held(seen)[..., None] / 4]
    cards = [hand / 2, hand > 0, theirs > 0, *piles]
    return np.concatenate([*cards, *matches, *amounts], axis=-1, dtype=np.float32)


def numbers_held(seen: Array) -> Array:
    return np.count_nonzero(seen[..., TABLE.parts["hand"]], axis=-1, keepdims=True)[..., 0]


class AgainstNormal(VectorWrapper):
    """Many games for two, with fewer actions, handier observations and a reward on the way."""

    def __init__(self, count: int, rules: dict[str, int]) -> None:
        super().__init__(boomtable.rl.vector_env("countdown", count, 2, rules=rules, max_moves=800))
        self.single_action_space = spaces.Discrete(ACTIONS)
        self.single_observation_space = spaces.Box(0, 12, self.reset()[0][0].shape)
        self.action_space = batch_space(self.single_action_space, count)
        self.observation_space = batch_space(self.single_observation_space, count)

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Array, Any]:
        seen, info = self.env.reset(seed=seed)
        return self.look(seen, info), info

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Any]:
        before = self.held
        seen, rewards, over, cut_short, info = self.env.step(widen(actions, self.masks))
        seen = self.look(seen, info)
        done = over | cut_short
        for game in np.flatnonzero(done):
            info["final_obs"][game] = features(info["final_obs"][game])
        # A win is far off, so holding fewer different numbers earns a little on the way.
        return seen, rewards + ~done * (before - self.held) / 10, over, cut_short, info

    def look(self, seen: Array, info: dict[str, Any]) -> Array:
        self.held, self.masks = numbers_held(seen), info["action_mask"]
        info["action_mask"] = narrow(self.masks)
        return features(seen)


def share_won(model: MaskablePPO, matches: int, seed: int) -> tuple[float, float]:
    """Of whole matches against normal, with the half-width of its 95% interval."""
    games = AgainstNormal(matches, {})
    seen, info = games.reset(seed=seed)
    playing, won = np.ones(matches, bool), 0
    while playing.any():  # only each place's first match counts, or short ones would count more
        actions, _ = model.predict(seen, action_masks=info["action_mask"], deterministic=True)
        seen, rewards, over, cut_short, info = games.step(actions)
        won += np.count_nonzero(playing & over & (rewards > 0))
        playing &= ~(over | cut_short)
    share = won / matches
    return share, 1.96 * (share * (1 - share) / matches) ** 0.5


class UntilItWins(BaseCallback):
    """Now and then it tests the policy on new deals. The clock stops for that."""

    def __init__(self, most_seconds: float) -> None:
        super().__init__()
        self.most_seconds, self.start = most_seconds, time.process_time()

    def _on_step(self) -> bool:
        seconds, steps = time.process_time() - self.start, self.num_timesteps
        in_time = seconds < self.most_seconds
        if in_time and steps % TEST_EVERY:
            return True
        share, margin = share_won(self.model, 1000, seed=steps)
        print(f"{steps:10,} steps, {seconds:3.0f} CPU-seconds: {share:.1%} won", flush=True)
        self.start = time.process_time() - seconds
        return in_time and share - margin <= 0.5


@cache
def trained() -> MaskablePPO:
    return MaskablePPO.load(FILE, device="cpu")


class Learner:
    def choose(self, view: View, legal: list[Move]) -> Move:
        seen = TABLE.observe_view(view, legal)
        mask, facts = seen["action_mask"].astype(bool), features(seen["observation"])
        action, _ = trained().predict(facts, action_masks=narrow(mask), deterministic=True)
        return TABLE.moves[widen(action, mask)]


if __name__ == "__main__":
    model = MaskablePPO(
        "MlpPolicy",
        boomtable.rl.for_sb3(AgainstNormal(256, {"rounds": 1})),
        learning_rate=2e-3,
        n_steps=32,
        batch_size=1024,
        n_epochs=3,
        gae_lambda=0.8,
        ent_coef=0.005,
        policy_kwargs={"activation_fn": torch.nn.ReLU},
        seed=1,
    )
    model.learn(10**9, UntilItWins(float(sys.argv[1]) if sys.argv[1:] else MOST_SECONDS)).save(FILE)

    # The test that ended the training may have been a lucky one, so the verdict is on other deals.
    share, margin = share_won(model, 10_000, seed=10**9)
    print(f"It won {share:.1%} (give or take {margin:.1%}) of 10,000 new matches against normal.")

    ranking = simulate(Tournament("countdown", [Learner, "easy", "normal"]), games=200)
    _, easy, normal = ranking.wins[0]
    print(f"Learner won {easy} of 200 against easy, and {normal} against normal.")
    for name, (rating, low, high) in ranking.ratings.items():
        print(f"{name:8}{rating:+5.0f} ({low:+.0f} to {high:+.0f})")
