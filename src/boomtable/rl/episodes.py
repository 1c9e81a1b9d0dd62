"""What the agent-by-agent and the parallel environments share."""

import secrets
from collections.abc import Mapping
from functools import partial
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from boomtable.game import Game
from boomtable.games import find_box
from boomtable.games.errors import IllegalMoveError, SetupError, quote, suggest
from boomtable.games.integers import read_count, read_seed
from boomtable.games.move import Move
from boomtable.new import new_game
from boomtable.rl.actions import Actions
from boomtable.rl.conventions import dice_for, next_deal, rewards
from boomtable.rl.observation import HIGHEST, Encoder

Observation = dict[str, NDArray[Any]]
UINT8, INT8 = np.dtype(np.uint8), np.dtype(np.int8)
RENDER_MODES = ["ansi", "human"]


class Episodes:
    game: Game
    """The game in play. It holds every secret, so an agent should not look."""
    moves: tuple[Move, ...]
    """What each action means."""
    parts: dict[str, slice]
    """Where each named part lies in an observation."""
    render_mode: str | None
    _passes = False

    def __init__(
        self,
        game: str,
        players: int = 4,
        *,
        rules: Mapping[str, object] | None = None,
        max_moves: int = 20_000,
        render_mode: str | None = None,
    ) -> None:
        """A game is truncated after ``max_moves`` steps, counting any in which all pass."""
        self._box = box = find_box(game)
        if self._passes and not box.race:
            raise SetupError("not-a-race", f"{box.title} is played in turns: use boomtable.rl.env.")
        if render_mode not in (None, *RENDER_MODES):
            advice = suggest(str(render_mode), RENDER_MODES)
            raise SetupError("bad-render-mode", f"There is no mode {quote(render_mode)}. {advice}")
        self.game = new_game(game, players, seed=0, rules=rules)
        self._encoder = encoder = Encoder(self._box, self.game._state)
        self.moves, self.parts = encoder.moves, encoder.parts
        self.metadata = {
            "name": f"boomtable_{self.game.name}{'_parallel' * self._passes}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._actions = actions = len(self.moves) + self._passes
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: Actions(actions, partial(self._allowed, agent)) for agent in self.possible_agents
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(0, HIGHEST, (encoder.size,), np.uint8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(0, HIGHEST, self.state().shape, np.uint8)
        self._told = 0
        self._rules = dict(rules or {})
        self._max_moves = read_count("max_moves", max_moves)
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._dice = dice_for(secrets.randbits(64))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def state(self) -> NDArray[Any]:
        """Every seat's observation, then each seat's face-down cards. It is for a critic alone."""
        return np.frombuffer(self._encoder.whole(self.game._state), UINT8)

    def render(self) -> str | None:
        """What has happened since the last call, in sentences, and then the scores."""
        if self.render_mode is None:
            return None
        story = list(self.game.record(self.possible_agents).story())
        text = "\n".join([*story[self._told :], f"Scores: {self.game.scores}"])
        self._told = len(story)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to let go of."""

    def _deal(self, seed: int | None) -> None:
        if seed is not None:
            self._dice = dice_for(read_seed(seed))
        deal = next_deal(self._dice)
        self.game = new_game(self.game.name, self.game.players, seed=deal, rules=self._rules)
        self.agents = self.possible_agents.copy()
        self._moves_left = self._max_moves
        self._told = 0

    def _check_dealt(self) -> None:
        if not hasattr(self, "agents"):
            raise IllegalMoveError("not-reset", "There is no game yet. Call reset() first.")

    def _allowed(self, agent: str) -> NDArray[Any] | None:
        """The agent's mask, as if it were selected, or None if it has no action."""
        legal = self.game.legal(self._seats[agent])
        mask = self._encoder.mask(legal) + b"\1" * (self._actions - len(self.moves))
        return np.frombuffer(mask, INT8) if any(mask) else None

    def _number(self, action: Any) -> int:
        try:
            number = index(action)  # NumPy's integers compare slowly
        except TypeError:
            number = -1
        if 0 <= number < self._actions:
            return number
        sentence = f"The actions are 0 to {self._actions - 1}, not {quote(action)}."
        raise IllegalMoveError("no-such-action", sentence)

    def _rewards(self) -> dict[str, float]:
        return dict(zip(self.possible_agents, rewards(self.game._state), strict=True))
