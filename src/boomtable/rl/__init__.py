"""The games as PettingZoo environments. docs/programmers/rl.md describes them."""

from collections.abc import Mapping

from boomtable.extras import needs_extra

with needs_extra("rl", "boomtable.rl"):
    from boomtable.rl.environment import Env
    from boomtable.rl.parallel import ParallelEnv

__all__ = ["Env", "ParallelEnv", "env", "parallel_env"]


def env(
    game: str,
    players: int = 4,
    *,
    rules: Mapping[str, object] | None = None,
    max_moves: int = 20_000,
    render_mode: str | None = None,
) -> Env:
    """An agent-by-agent environment. A game is truncated after ``max_moves``."""
    return Env(game, players, rules, max_moves, render_mode)


def parallel_env(
    game: str,
    players: int = 4,
    *,
    rules: Mapping[str, object] | None = None,
    max_moves: int = 20_000,
    render_mode: str | None = None,
) -> ParallelEnv:
    """For a race. It is truncated after ``max_moves`` steps, counting those in which all pass."""
    return ParallelEnv(game, players, rules, max_moves, render_mode)
