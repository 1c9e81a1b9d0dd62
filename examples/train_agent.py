"""Train a linear policy by REINFORCE until it beats a random player at a round of Countdown.

python examples/train_agent.py [EPISODES]
"""

import sys

import numpy as np

import boomtable.rl

env = boomtable.rl.env("countdown", players=2, rules={"rounds": 1}, max_moves=200)
episodes = int(sys.argv[1]) if sys.argv[1:] else 4000
rng = np.random.default_rng(0)
size = env.observation_space("player_0")["observation"].shape[0]
weights = np.zeros((len(env.moves), size + 1))


def play(seed):
    """One game against a random player. Returns the reward, and how to make its moves likelier."""
    env.reset(seed=seed)
    learner, gradient, result = env.agents[seed % 2], np.zeros_like(weights), 0.0
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        legal = np.flatnonzero(seen["action_mask"])
        if terminated or truncated:
            result += reward * (agent == learner)
            env.step(None)
        elif agent != learner:
            env.step(rng.choice(legal))
        else:
            features = np.append(np.minimum(seen["observation"], 4) / 16, 1)
            scores = weights[legal] @ features
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            action = rng.choice(legal, p=chances)
            gradient[legal] -= np.outer(chances, features)
            gradient[action] += features
            env.step(action)
    return result, gradient


def win_rate():
    return np.mean([play(10**6 + seed)[0] > 0 for seed in range(max(30, episodes // 20))])


print(f"Before training, it wins {win_rate():.0%}")
usual = 0.0
for episode in range(episodes):
    result, gradient = play(episode)
    weights += 0.02 * (result - usual) * gradient
    usual += 0.02 * (result - usual)
print(f"After training, it wins {win_rate():.0%}")
