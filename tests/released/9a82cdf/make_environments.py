"""Pickles environments in mid-play, with digests of what they show. See ../README.md."""

import hashlib
import json
import pickle
from pathlib import Path

import boomtable.rl

HERE = Path(__file__).parent
RULES = {
    "boom": {"target": 30},
    "kaboom": {"jokers": "reverse", "threes": "mirror"},
    "countdown": {"rounds": 1},
}


def seeded_env(name):
    env = boomtable.rl.env(name, 3, rules=RULES[name], max_moves=120)
    env.reset(seed=1)
    return env


def play(env, steps):
    digest = hashlib.sha256()
    for step in range(steps):
        seen, *results, _ = env.last()
        shown = [env.agent_selection, results, *(each.tolist() for each in seen.values())]
        digest.update(repr(shown).encode())
        legal = seen["action_mask"].nonzero()[0]
        env.step(legal[step * 7 % len(legal)] if len(legal) else None)
        if not env.agents:
            env.reset()
    return digest.hexdigest()[:16]


if __name__ == "__main__":
    digests = {}
    for name in RULES:
        env = seeded_env(name)
        first = play(env, 20)
        (HERE / f"env-{name}.pickle").write_bytes(pickle.dumps(env))
        digests[name] = [first, play(env, 250)]
    (HERE / "environments.json").write_text(json.dumps(digests) + "\n")
