"""One PettingZoo environment for all the games."""

import secrets
from collections.abc import Mapping
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from boomtable.game import Game
from boomtable.games import find_box
from boomtable.games.dice import seeded
from boomtable.games.errors import IllegalMoveError, SetupError, quote, suggest
from boomtable.games.move import Move
from boomtable.new import new_game
from boomtable.rl.observation import HIGHEST, layout, mask, number_cards, observe

Observation = dict[str, NDArray[Any]]
UINT8, INT8 = np.dtype(np.uint8), np.dtype(np.int8)
RENDER_MODES = ["ansi", "human"]


class Env(AECEnv[str, Any, Any]):
    """Where several seats may move, as in a race, a seeded draw says who is quickest.

    Make one with :func:`env`.
    """

    game: Game
    """The game in play. It holds every secret, so an agent should not look."""
    moves: tuple[Move, ...]
    """What each action means."""
    parts: dict[str, slice]
    """Where each named part lies in an observation."""
    render_mode: str | None

    def __init__(
        self,
        game: str,
        players: int,
        rules: Mapping[str, object] | None,
        max_moves: int,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            advice = suggest(str(render_mode), RENDER_MODES)
            raise SetupError("bad-render-mode", f"There is no mode {quote(render_mode)}. {advice}")
        self.game = new_game(game, players, seed=0, rules=rules)
        box, view = find_box(game), self.game.view(0)
        left_out = box.left_out(view.rules)
        self.moves = tuple(move for move in box.moves if move.text not in left_out)
        self.parts = layout(view)
        self._cards = number_cards(view)
        self.metadata = {
            "name": f"boomtable_{self.game.name}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        size = self._size = max(part.stop for part in self.parts.values())
        self.action_spaces = {
            agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, HIGHEST, (size,), np.uint8),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._rules = dict(rules or {})
        self._max_moves = max_moves
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._dice = seeded(secrets.randbits(64))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._dice = seeded(index(seed), "rl")
        deal = self._dice.word() << 32 | self._dice.word()
        self.game = new_game(self.game.name, self.game.players, seed=deal, rules=self._rules)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._moves_left = self._max_moves
        self._ended = False
        self._told = 0
        self._select()

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        """As PettingZoo's, but a generator, which costs a fifth as much for each step."""
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def observe(self, agent: str) -> Observation:
        seat, game = self._seats[agent], self.game
        legal = game.legal(seat) if agent == self.agent_selection and not self._ended else []
        row = observe(game.view(seat), self._cards, self._size)
        return {
            "observation": np.frombuffer(row, UINT8),
            "action_mask": np.frombuffer(mask(legal, self._actions), INT8),
        }

    def step(self, action: int | None) -> None:
        """An action that is masked out raises :class:`IllegalMoveError`, and changes nothing."""
        if self._ended:
            self._was_dead_step(action)
            return
        number = -1 if action is None else index(action)  # NumPy's integers compare slowly
        if not 0 <= number < len(self.moves):
            sentence = f"The actions are 0 to {len(self.moves) - 1}, not {quote(action)}."
            raise IllegalMoveError("no-such-action", sentence)
        self.game.play(self._seats[self.agent_selection], self.moves[number])
        self._moves_left -= 1
        if self.game.over or self._moves_left <= 0:
            self._end()
        else:
            self._select()
        if self.render_mode == "human":
            self.render()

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

    def _select(self) -> None:
        movers = self.game.movers()
        quickest = movers[self._dice.below(len(movers)) if len(movers) > 1 else 0]
        self.agent_selection = self.possible_agents[quickest]

    def _end(self) -> None:
        self._ended = True
        (self.terminations if self.game.over else self.truncations).update(
            dict.fromkeys(self.agents, True)
        )
        if winners := self.game.winners:
            loss = -len(winners) / (self.game.players - len(winners))
            self.rewards = {
                agent: 1.0 if seat in winners else loss for agent, seat in self._seats.items()
            }
            self._accumulate_rewards()
