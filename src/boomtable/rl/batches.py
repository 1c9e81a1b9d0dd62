"""Many games that take a step together, as NumPy arrays."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from boomtable.games import find_box
from boomtable.games.dice import seeded
from boomtable.games.errors import IllegalMoveError
from boomtable.games.integers import read_count
from boomtable.rl.arguments import Seeds, read_actions, read_seeds
from boomtable.rl.conventions import dice_for, rewards
from boomtable.rl.stepper import Ending, Slot, Stepper

MOST_GAMES = 1_000_000


class Batch:
    """Each array has a row for each game. It is made once, and refilled by every step.

    A game that ends starts again in the same step. Its ``rewards``, ``terminated`` and
    ``truncated`` then tell of the old game, and the other arrays show the new one.
    """

    def __init__(
        self,
        game: str,
        count: int,
        players: int = 4,
        *,
        seed: Seeds = None,
        rules: Mapping[str, object] | None = None,
        max_moves: int = 20_000,
        _bots: Sequence[str] = (),
    ) -> None:
        """Game ``n`` goes as an ``env`` would after ``reset(seed=seed + n)``."""
        box = find_box(game)
        undealt = box.open(players, rules)
        self.count = count = read_count("count", count, most=MOST_GAMES)
        max_moves = read_count("max_moves", max_moves)
        chance = secrets.randbits(64)
        slots = [Slot(dice_for(chance + game), undealt) for game in range(count)]
        self._luck = seeded(chance)
        self._stepper = Stepper(box, undealt, slots, max_moves, list(_bots))
        self.moves, self.parts = self._stepper.encoder.moves, self._stepper.encoder.parts
        self.current_player = np.zeros(count, np.int64)
        self.rewards = np.zeros((count, players), np.float32)
        self.terminated = np.zeros(count, np.bool_)
        self.truncated = np.zeros(count, np.bool_)
        self._own = self.current_player, self.rewards, self.terminated, self.truncated
        self._share_buffers()
        self.reset(seed)

    def reset(self, seed: Seeds = None) -> None:
        """Deal every game again, from one seed or a list. With none, each takes its next deal."""
        self._reset(seed, range(self.count))

    def step(self, actions: ArrayLike) -> None:
        """A bad action raises :class:`IllegalMoveError`, names its game, and changes no game."""
        self._step(actions)

    def sample(self) -> NDArray[np.int64]:
        """A legal action for each game, at random from the seed."""
        return np.fromiter(self._stepper.sample(self._luck), np.int64, self.count)

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)
        self._share_buffers()

    def _share_buffers(self) -> None:
        stepper, rows = self._stepper, (self.count, -1)
        self.observation = np.frombuffer(stepper.observations, np.uint8).reshape(rows)
        self.legal_action_mask = np.frombuffer(stepper.masks, np.bool_).reshape(rows)
        self._seats = np.frombuffer(stepper.seats, np.uint8)
        self._shared = self.observation, self.legal_action_mask

    def _reset(self, seed: Seeds, games: Sequence[int]) -> None:
        seeds, stepper = read_seeds(seed, self.count), self._stepper
        if seeds[0] is not None:
            self._luck = seeded(seeds[0], "sample")
        for game in games:
            slot, own = stepper.slots[game], seeds[game]
            if own is not None:
                slot.dice = dice_for(own)
            if own is not None or not slot.resting:  # one that rests has its next deal already
                stepper.deal(slot)
            slot.resting = False
        self._wipe()
        stepper.show()
        self.current_player[:] = self._seats

    def _step(self, actions: ArrayLike) -> list[Ending]:
        numbers, stepper = read_actions(actions, self.count), self._stepper
        game = stepper.first_refused(numbers)
        if game >= 0:
            raise self._refusal(game, numbers[game])
        self._wipe()
        ended = stepper.step(numbers)
        self.current_player[:] = self._seats
        for game, state, _ in ended:
            self.rewards[game] = rewards(state)
            (self.terminated if state.over else self.truncated)[game] = True
        return ended

    def _wipe(self) -> None:
        # A caller may have put other arrays in their places.
        self.observation, self.legal_action_mask = self._shared
        self.current_player, self.rewards, self.terminated, self.truncated = self._own
        self.observation.fill(0)
        self.legal_action_mask.fill(False)
        self.rewards.fill(0)
        self.terminated.fill(False)
        self.truncated.fill(False)

    def _refusal(self, game: int, action: int) -> IllegalMoveError:
        if not 0 <= action < len(self.moves):
            limits = f"the actions are 0 to {len(self.moves) - 1}, not {action}"
            return IllegalMoveError("no-such-action", f"In game {game}, {limits}.")
        slot, move = self._stepper.slots[game], self.moves[action]
        why = slot.state.refusal(slot.seat, move)
        sentence = f"In game {game}, action {action} ('{move}') is masked. {why}"
        return IllegalMoveError(why.code, sentence)
