"""A PettingZoo parallel environment for a race, in which everyone chooses at once, and may pass."""

from collections.abc import Mapping
from typing import Any, TypeVar

import pettingzoo
from numpy import frombuffer

from boomtable.games.errors import IllegalMoveError, quote
from boomtable.rl.episodes import INT8, UINT8, Episodes, Observation

T = TypeVar("T")
ByAgent = dict[str, T]
Infos = ByAgent[dict[str, Any]]


class ParallelEnv(Episodes, pettingzoo.ParallelEnv[str, Any, Any]):
    """Of those who play in a step, a seeded draw says who is quickest. The rest are too late."""

    _passes = True

    @property
    def pass_action(self) -> int:
        """The last action, which is always allowed. It is the one with no place in ``moves``."""
        return len(self.moves)

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent[Observation], Infos]:
        self._deal(seed)
        return self._observe_all(), {agent: {} for agent in self.agents}

    def step(
        self, actions: ByAgent[Any]
    ) -> tuple[ByAgent[Observation], ByAgent[float], ByAgent[bool], ByAgent[bool], Infos]:
        """An agent that is left out passes. A masked action raises, and changes nothing."""
        self._check_dealt()
        if not self.agents:
            return {}, {}, {}, {}, {}
        if not isinstance(actions, Mapping):
            sentence = f"A step takes a dict of actions by agent, not {quote(actions)}."
            raise IllegalMoveError("bad-actions", sentence)
        game, plays = self.game, []
        for agent, action in sorted(actions.items()):
            if agent not in self._seats:
                raise IllegalMoveError("no-such-seat", f"There is no agent {quote(agent)}.")
            seat, number = self._seats[agent], self._number(action)
            if number != self.pass_action:
                if not game._state.allows(seat, self.moves[number]):
                    raise game._state.refusal(seat, self.moves[number])
                plays.append((seat, self.moves[number]))
        quickest = None
        if plays:
            quickest, move = plays[self._dice.below(len(plays))]
            game.play(quickest, move)
        self._moves_left -= 1
        agents, cut_short = self.agents, not game.over and self._moves_left <= 0
        if game.over or cut_short:
            self.agents = []
        if self.render_mode == "human":
            self.render()
        infos: Infos = {agent: {"played": self._seats[agent] == quickest} for agent in agents}
        over, truncated = dict.fromkeys(agents, game.over), dict.fromkeys(agents, cut_short)
        return self._observe_all(), self._rewards(), over, truncated, infos

    def _observe_all(self) -> ByAgent[Observation]:
        state, encoder = self.game._state, self._encoder
        return {
            agent: {
                "observation": frombuffer(encoder.observe(state, seat), UINT8),
                "action_mask": frombuffer(encoder.mask(state.offered(seat)) + b"\1", INT8),
            }
            for agent, seat in self._seats.items()
        }
