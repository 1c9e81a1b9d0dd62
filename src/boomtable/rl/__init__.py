"""The games for reinforcement learning. docs/programmers/rl.md describes them."""

from typing import Any

from boomtable.extras import MissingExtraError, needs_extra
from boomtable.games.errors import SetupError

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
    if not isinstance(getattr(envs, "unwrapped", None), VectorEnv):
        raise SetupError("not-a-vector-env", "for_sb3 takes what boomtable.rl.vector_env makes.")
    try:
        from boomtable.rl.sb3 import Adapter  # it brings in torch, which the extra does not have
    except ModuleNotFoundError as error:
        sentence = f"for_sb3 needs {error.name}. Run: pip install sb3-contrib"
        raise MissingExtraError(sentence) from None
    return Adapter(envs)
