"""Steps a second of the environments and batches beside RLCard's uno, observations included.

Run it where a wheel is installed, with the extras "rl" and "bench": python -m bench.environments
"""

import random
from collections.abc import Callable
from functools import partial

import numpy as np
import rlcard

import boomtable.rl
from bench.rates import Work, rates
from boomtable.games import BOXES

SIZES = [1, 16, 64, 256, 4096]
USUAL_SIZE = 256
WARM_UP = 300  # steps, so that a batch's games are no longer all at their start
LUCK = np.random.default_rng(1)


def our_episode(env: boomtable.rl.Env) -> int:
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            break
        env.step(random.choice(seen["action_mask"].view(bool).nonzero()[0]))
        steps += 1
    return steps


def from_the_masks(masks: np.ndarray) -> np.ndarray:
    """A random legal action for each row, as a caller would choose it with NumPy."""
    legal, width = np.flatnonzero(masks), masks.shape[1]
    starts = legal.searchsorted(np.arange(len(masks) + 1) * width)
    return legal[starts[:-1] + (LUCK.random(len(masks)) * np.diff(starts)).astype(int)] % width


def batched(name: str, count: int, own_choice: bool = False) -> Work:
    batch = boomtable.rl.batch(name, count, seed=1)
    steps = max(1, 100 // count)  # so that reading the clock costs a small batch nothing

    def work() -> int:
        for _ in range(steps):
            batch.step(from_the_masks(batch.legal_action_mask) if own_choice else batch.sample())
        return steps * count

    for _ in range(WARM_UP // steps):
        work()
    return work


def against_bots(name: str) -> Work:
    envs = boomtable.rl.vector_env(name, USUAL_SIZE, seed=1)

    def work() -> int:
        envs.step(from_the_masks(envs.action_masks()))
        return USUAL_SIZE

    return work


def uno_episode(env: rlcard.envs.Env) -> int:
    state, _ = env.reset()
    steps = 0
    while not env.is_over():
        state, _ = env.step(random.choice(list(state["legal_actions"])))
        steps += 1
    return steps


ROWS: dict[str, Callable[[str], Work]] = {
    "env": lambda name: partial(our_episode, boomtable.rl.env(name)),
    **{f"batch of {count:,}": partial(batched, count=count) for count in SIZES},
    f"batch of {USUAL_SIZE}, from the masks": partial(batched, count=USUAL_SIZE, own_choice=True),
    f"vector_env of {USUAL_SIZE}, against normal": against_bots,
}

if __name__ == "__main__":
    ours = {f"{row} {name}": make(name) for row, make in ROWS.items() for name in BOXES}
    found = rates({"uno": partial(uno_episode, rlcard.make("uno")), **ours}, seconds=0.15)
    uno = found["uno"]
    print(f"Thousands of steps a second, at four seats. RLCard's uno, at two: {uno / 1000:.0f}")
    print(" " * 36 + "".join(f"{name:>16}" for name in BOXES))
    for row in ROWS:
        figures = [found[f"{row} {name}"] for name in BOXES]
        cells = [f"{rate / 1000:,.0f} ({rate / uno:.1f}×)" for rate in figures]
        print(f"{row:36}" + "".join(f"{cell:>16}" for cell in cells))
