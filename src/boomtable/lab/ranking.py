"""What came of a tournament."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from boomtable.lab.intervals import Estimate, grouped_share, wilson
from boomtable.lab.ratings import Pair, rate, rate_crowd
from boomtable.lab.result import Presented
from boomtable.lab.tally import add_counts


@dataclass(frozen=True)
class Ranking(Presented):
    """Whole numbers only, so that rankings add up to the same result in any order."""

    bots: Sequence[str]
    players: int
    games: int
    """For each pair at two seats, and otherwise for each bot."""
    unfinished: int
    _beaten: Counter[tuple[int, int, int]] = field(repr=False)
    """The seats that winners beat, by group of deals (0 at two seats), winner and loser."""
    _sweeps: Counter[Pair] = field(default_factory=Counter, repr=False)
    """At two seats: deals of which the first bot won both games."""
    _splits: Counter[Pair] = field(default_factory=Counter, repr=False)
    """At two seats: deals of which each won one, under the pair with the earlier bot first."""
    _played: Counter[int] = field(default_factory=Counter, repr=False)
    """At more seats: each bot's games, by group."""
    _won: Counter[Pair] = field(default_factory=Counter, repr=False)
    """At more seats: the games won, by group and bot."""

    @property
    def wins(self) -> list[list[int]]:
        """``wins[i][j]`` counts bot i's wins over bot j, once for each seat that j had."""
        pairs: Counter[Pair] = Counter()
        for (_, winner, loser), count in self._beaten.items():
            pairs[winner, loser] += count
        return self._grid(pairs)

    @property
    def won(self) -> list[int]:
        """How many games each bot won."""
        if self.players == 2:
            return list(map(sum, self.wins))
        return [sum(won for won, _ in self._groups_of(bot)) for bot in range(len(self.bots))]

    @property
    def ratings(self) -> dict[str, Estimate]:
        """On the Elo scale, best first. They average 0."""
        if self.players == 2:
            rated = rate(self.wins, self._grid(self._sweeps), self._grid(self._splits))
        else:
            rated = rate_crowd(len(self.bots), self.players, self._beaten)
        return dict(sorted(zip(self.bots, rated, strict=True), key=lambda each: -each[1].value))

    def __repr__(self) -> str:
        rated = ", ".join(f"{name} {round(it.value):+}" for name, it in self.ratings.items())
        return f"<Ranking at {self.players} seats: {rated}>"

    def __add__(self, other: "Ranking") -> "Ranking":
        return Ranking(
            self.bots,
            self.players,
            self.games + other.games,
            self.unfinished + other.unfinished,
            add_counts(self._beaten, other._beaten),
            add_counts(self._sweeps, other._sweeps),
            add_counts(self._splits, other._splits),
            add_counts(self._played, other._played),
            add_counts(self._won, other._won),
        )

    def _share(self, bot: int) -> Estimate:
        """At more seats: the share of its games that a bot won."""
        return grouped_share(self._groups_of(bot))

    def _leads(self, one: int, other: int) -> bool:
        """Whether a bot is clearly the better, by the games that they played together."""
        if self.players == 2:
            won, lost = self._beaten[0, one, other], self._beaten[0, other, one]
            return won > 0 and wilson(won, won + lost).side_of(0.5) > 0
        seats = max(1, self.players / len(self.bots))  # a bot's, since a win counts each of them
        met = []
        for group in sorted(self._played):
            won, lost = self._beaten[group, one, other], self._beaten[group, other, one]
            if won + lost:
                met.append((won / seats, (won + lost) / seats))
        return bool(met) and grouped_share(met).side_of(0.5) > 0

    def _groups_of(self, bot: int) -> list[tuple[int, int]]:
        return [(self._won[group, bot], games) for group, games in sorted(self._played.items())]

    def _grid(self, pairs: Counter[Pair]) -> list[list[int]]:
        places = range(len(self.bots))
        return [[pairs[one, other] for other in places] for one in places]
