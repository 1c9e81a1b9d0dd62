"""Steps a second of the PettingZoo environments beside RLCard's uno, observations included.

Run it where a wheel is installed, with the extras "rl" and "bench": python -m bench.environments
"""

import random
from functools import partial

import rlcard

import boomtable.rl
from bench.rates import report
from boomtable.games import BOXES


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


def uno_episode(env: rlcard.envs.Env) -> int:
    state, _ = env.reset()
    steps = 0
    while not env.is_over():
        state, _ = env.step(random.choice(list(state["legal_actions"])))
        steps += 1
    return steps


if __name__ == "__main__":
    ours = {
        f"{name}, {players} players": partial(our_episode, boomtable.rl.env(name, players))
        for name in BOXES
        for players in (2, 4)
    }
    report(
        "Steps a second",
        {"RLCard uno, 2 players": partial(uno_episode, rlcard.make("uno")), **ours},
    )
