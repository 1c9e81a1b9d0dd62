"""One agent-by-agent PettingZoo environment for all the games."""

from typing import Any

from numpy import frombuffer
from pettingzoo import AECEnv

from boomtable.games.dice import seeded
from boomtable.games.errors import SetupError, quote
from boomtable.games.move import Move
from boomtable.games.view import View
from boomtable.rl.conventions import quickest
from boomtable.rl.episodes import INT8, UINT8, Episodes, Observation


class Env(Episodes, AECEnv[str, Any, Any]):
    """Where several seats may move, as in a race, a seeded draw says who is quickest."""

    _ended = True  # until the first reset

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._deal(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._ended = False
        self._select()

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        """As PettingZoo's, but a generator, which costs a fifth as much for each step."""
        self._check_dealt()
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def observe(self, agent: str) -> Observation:
        seat, state, encoder = self._seats[agent], self.game._state, self._encoder
        legal = state.offered(seat) if agent == self.agent_selection and not self._ended else []
        return {
            "observation": frombuffer(encoder.observe(state, seat), UINT8),
            "action_mask": frombuffer(encoder.mask(legal), INT8),
        }

    def observe_view(self, view: View, legal: list[Move]) -> Observation:
        """What an agent would observe in a bot's place, so that a trained one can sit anywhere."""
        ours = view.game == self.game.name and len(view.scores) == self.game.players
        if not ours or view.seat is None:
            seats = f"{self.game.players} players of {self._box.title}"
            raise SetupError("other-game", f"This environment observes a seat among {seats}.")
        left_out = self._box.left_out(view.rules)
        foreign = [card for card in self._box.cards[self._encoder.kinds :] if card not in left_out]
        foreign += [move.text for move in legal if not self._encoder.has(move)]
        if foreign:
            sentence = f"This environment's house rules have no {quote(foreign[0])}."
            raise SetupError("other-game", sentence)
        state = self._box.imagine(view, seeded(0))
        return {
            "observation": frombuffer(self._encoder.observe(state, view.seat), UINT8),
            "action_mask": frombuffer(self._encoder.mask(legal), INT8),
        }

    def step(self, action: int | None) -> None:
        """An action that is masked out raises :class:`IllegalMoveError`, and changes nothing."""
        if self._ended:
            self._check_dealt()
            self._was_dead_step(action)
            return
        game, number = self.game, self._number(action)
        game.play(self._seats[self.agent_selection], self.moves[number])
        self._moves_left -= 1
        if game.over or self._moves_left <= 0:
            self._end()
        else:
            self._select()
        if self.render_mode == "human":
            self.render()

    def _select(self) -> None:
        self.agent_selection = self.possible_agents[quickest(self.game._state, self._dice)]

    def _end(self) -> None:
        self._ended = True
        ends = self.terminations if self.game.over else self.truncations
        ends.update(dict.fromkeys(self.agents, True))
        self.rewards = self._rewards()
        self._accumulate_rewards()
