"""The games for reinforcement learning. docs/programmers/rl.md describes them."""

from typing import Any

from boomtable.extras import needs_extra

with needs_extra("rl", "boomtable.rl"):
    from boomtable.rl.batches import Batch
    from boomtable.rl.environment import Env
    from boomtable.rl.parallel import ParallelEnv
    from boomtable.rl.vector import VectorEnv

__all__ = [
    "Batch",
    "Env",
    "ParallelEnv",
    "VectorEnv",
    "batch",
    "env",
    "for_sb3",
    "parallel_env",
    "vector_env",
]

# PettingZoo's users look for such names.
env, parallel_env, batch, vector_env = Env, ParallelEnv, Batch, VectorEnv


def for_sb3(envs: Any) -> Any:
    """A ``vector_env``, wrapped or not, as the ``VecEnv`` that Stable-Baselines3 takes."""
    from boomtable.rl.sb3 import Adapter  # it brings in torch, which the extra does not have

    return Adapter(envs)
