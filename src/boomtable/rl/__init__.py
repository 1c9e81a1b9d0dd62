"""The games as PettingZoo environments. docs/programmers/rl.md describes them."""

from boomtable.extras import needs_extra

with needs_extra("rl", "boomtable.rl"):
    from boomtable.rl.environment import Env
    from boomtable.rl.parallel import ParallelEnv

__all__ = ["Env", "ParallelEnv", "env", "parallel_env"]

# The names under which PettingZoo's users look for them.
env, parallel_env = Env, ParallelEnv
