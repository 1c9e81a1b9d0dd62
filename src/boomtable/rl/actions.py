"""Action spaces that know what is legal."""

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray


class Actions(spaces.Discrete):
    """Sampled with no mask, it keeps to what is allowed now.

    A masked action raises, and many tools, PettingZoo's checks among them, pass no mask.
    """

    def __init__(self, count: int, allowed: Callable[[], NDArray[Any] | None]) -> None:
        super().__init__(count)
        self._allowed = allowed

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if probability is not None:
            return super().sample(mask, probability)
        return super().sample(self._allowed() if mask is None else mask)


class ActionsOfMany(spaces.MultiDiscrete):
    """The same for a vector environment."""

    def __init__(self, games: int, count: int, allowed: Callable[[], NDArray[Any]]) -> None:
        super().__init__(np.full(games, count))
        self._allowed = allowed

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if mask is None and probability is None:
            mask = tuple(self._allowed().view(np.int8))
        return super().sample(mask, probability)
