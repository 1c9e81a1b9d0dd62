"""A Gymnasium vector environment: one learner in each of many games, against our bots."""

from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from boomtable.bots.seating import find_bot, level_of
from boomtable.games import find_box
from boomtable.games.errors import SetupError, quote
from boomtable.games.integers import whole
from boomtable.rl.actions import ActionsOfMany
from boomtable.rl.arguments import Seeds
from boomtable.rl.batches import Batch
from boomtable.rl.observation import HIGHEST

Array = NDArray[Any]
Info = dict[str, Any]
MODES = [AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP]


class VectorEnv(gymnasium.vector.VectorEnv[Array, Array, Array]):
    """The learner's seat is drawn afresh for each game. The arrays that it returns are copies."""

    def __init__(
        self,
        game: str,
        count: int,
        players: int = 4,
        *,
        bots: str | Sequence[str] = "normal",
        seed: Seeds = None,
        rules: Mapping[str, object] | None = None,
        max_moves: int = 20_000,
        autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
    ) -> None:
        """``bots`` is a level or a character for all the other seats, or a list, going left."""
        find_box(game).open(players, rules)  # so that a bad number of players is refused as that
        self.metadata = {"autoreset_mode": _mode(autoreset_mode)}
        rivals = [_rival(name) for name in _names(bots, players - 1)]
        self._batch = batch = Batch(
            game, count, players, seed=seed, rules=rules, max_moves=max_moves, _bots=rivals
        )
        self.moves, self.parts, self.num_envs = batch.moves, batch.parts, batch.count
        self.single_observation_space = spaces.Box(0, HIGHEST, batch.observation[0].shape, np.uint8)
        self.single_action_space = spaces.Discrete(len(batch.moves))
        self.observation_space = batch_space(self.single_observation_space, batch.count)
        self.action_space = ActionsOfMany(batch.count, len(batch.moves), self.action_masks)
        self._resting: dict[int, Array] = {}  # the last observations of games that end a step late

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Array, Info]:
        """``options["reset_mask"]`` may choose the games."""
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs))
        if chosen.dtype != bool or chosen.shape != (self.num_envs,):
            raise SetupError("bad-reset", f"A reset_mask is an array of {self.num_envs} booleans.")
        self._batch._reset(seed, np.flatnonzero(chosen).tolist())
        if (number := whole(seed)) is not None and number >= 0:
            super().reset(seed=number)  # wrappers may read np_random, though the games do not
        self._resting = {game: seen for game, seen in self._resting.items() if not chosen[game]}
        return self._observations(), self._info()

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        """A bad action raises :class:`IllegalMoveError`, names its game, and changes no game."""
        batch, stepper = self._batch, self._batch._stepper
        rewards, ends = np.zeros(self.num_envs, np.float32), {}
        for game, state, seat in batch._step(actions):
            rewards[game] = batch.rewards[game, seat]
            ends[game] = np.frombuffer(stepper.encoder.observe(state, seat), np.uint8)
        late = self.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP
        self._resting = ends if late else {}
        info = self._info()
        for game, seen in ends.items():
            if late:
                stepper.slots[game].resting = True
            else:
                self._add_info(info, {"final_obs": seen, "final_info": {}}, game)
        return self._observations(), rewards, batch.terminated.copy(), batch.truncated.copy(), info

    def action_masks(self) -> Array:
        """A game whose next action will be ignored allows them all, since a policy needs one."""
        masks = self._batch.legal_action_mask.copy()
        for game in self._resting:
            masks[game] = True
        return masks

    def _observations(self) -> Array:
        observations = self._batch.observation.copy()
        for game, seen in self._resting.items():
            observations[game] = seen
        return observations

    def _info(self) -> Info:
        return {"action_mask": self.action_masks(), "_action_mask": np.ones(self.num_envs, bool)}


def _mode(given: object) -> AutoresetMode:
    for mode in MODES:
        if given in (mode, mode.value):
            return mode
    sentence = f"The autoreset_mode is 'SameStep' or 'NextStep', not {quote(given)}."
    raise SetupError("bad-autoreset", sentence)


def _names(bots: object, seats: int) -> Sequence[object]:
    names = [bots] * seats if isinstance(bots, str) else bots
    if not isinstance(names, Sequence) or len(names) != seats:
        sentence = f"Name one bot for all the other seats, or a list of {seats}, not {quote(bots)}."
        raise SetupError("bad-players", sentence)
    return names


def _rival(name: object) -> str:
    if not isinstance(name, str) or level_of(name) is None:
        sentence = f"A learner's rivals are our own levels and characters, not {quote(name)}."
        raise SetupError("no-such-bot", sentence)
    return find_bot(name)
