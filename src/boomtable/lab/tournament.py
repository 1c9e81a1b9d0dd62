"""A round robin at two seats, with each deal played from both sides."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from boomtable.bots.reaction import Pace
from boomtable.games import BOXES
from boomtable.games.dice import seeded
from boomtable.games.errors import SetupError
from boomtable.lab.batch import Kept, Series
from boomtable.lab.entrants import Entrants, names_of
from boomtable.lab.findings import (
    INTERVAL,
    RATINGS,
    Findings,
    Line,
    span,
)
from boomtable.lab.intervals import Estimate, wilson
from boomtable.lab.ratings import rate
from boomtable.lab.result import Presented
from boomtable.lab.trial import MOST_MOVES, Trial, terms
from boomtable.sentences.english import counted

MOST_BOTS = 40

Pairs = Counter[tuple[int, int]]


@dataclass(frozen=True)
class Ranking(Presented):
    """What came of a tournament."""

    bots: Sequence[str]
    games: int
    """For each pair."""
    unfinished: int
    _wins: Pairs = field(repr=False)
    _sweeps: Pairs = field(repr=False)
    """Deals of which the first bot won both games."""
    _splits: Pairs = field(repr=False)
    """Deals of which each won one, under the pair with the earlier bot first."""

    @property
    def wins(self) -> list[list[int]]:
        """``wins[i][j]`` counts bot i's wins over bot j."""
        return self._grid(self._wins)

    @property
    def ratings(self) -> dict[str, Estimate]:
        """On the Elo scale, best first. They average 0."""
        rated = rate(self.wins, self._grid(self._sweeps), self._grid(self._splits))
        return dict(sorted(zip(self.bots, rated, strict=True), key=lambda each: -each[1].value))

    def __add__(self, other: "Ranking") -> "Ranking":
        return Ranking(
            self.bots,
            self.games + other.games,
            self.unfinished + other.unfinished,
            self._wins + other._wins,
            self._sweeps + other._sweeps,
            self._splits + other._splits,
        )

    def _grid(self, pairs: Pairs) -> list[list[int]]:
        places = range(len(self.bots))
        return [[pairs[one, other] for other in places] for one in places]


class Tournament(Series[Ranking]):
    """Every pair of these bots. Raises :class:`SetupError` if they cannot all be played."""

    _games_at_once = 2

    def __init__(
        self,
        game: str,
        bots: Entrants,
        *,
        seed: int = 0,
        rules: Mapping[str, object] | None = None,
        paces: Mapping[str, Pace] | None = None,
    ) -> None:
        self.bots = names = names_of(bots)
        if not 2 <= len(names) <= MOST_BOTS:
            raise SetupError(
                "bad-players", f"A tournament needs 2 to {MOST_BOTS} bots, not {len(names)}."
            )
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise SetupError("same-bot", f"The bot {twice} is entered twice.")
        self._seed = seed
        # Each pair has deals of its own, so that its luck is independent of the others'.
        self._trials = {
            (one, other): Trial(
                game,
                [names[one], names[other]],
                seed=seeded(seed, "pair", one, other).word(),
                rules=rules or {},
                paces=paces or {},
            )
            for one, other in combinations(range(len(names)), 2)
        }

    def _prefixes(self) -> list[str]:
        return [trial._prefix(_folder_of(*pair)) for pair, trial in self._trials.items()]

    def _play(self, numbers: range, kept: Kept) -> Ranking:
        """Each deal for each pair, from both sides unless the games run out."""
        deals = [range(number, min(number + 2, kept.games)) for number in numbers]
        wins, sweeps, splits, unfinished = Pairs(), Pairs(), Pairs(), 0
        for pair, trial in self._trials.items():
            dealer = trial._dealer(kept, _folder_of(*pair))
            for games in deals:
                won = [0, 0]
                for number in games:
                    sitting = dealer.play(number, {"deal": number // 2}, games.start)
                    for place in sitting.winners:
                        won[place] += 1
                    unfinished += not sitting.over
                for side, count in zip((pair, pair[::-1]), won, strict=True):
                    wins[side] += count
                    sweeps[side] += count == 2
                splits[pair] += won == [1, 1]
        names, played = [str(bot) for bot in self.bots], sum(map(len, deals))
        return Ranking(names, played, unfinished, wins, sweeps, splits)

    def _findings(self, ranking: Ranking) -> Findings:
        ratings, wins, trials = ranking.ratings, ranking.wins, list(self._trials.values())
        places = {name: ranking.bots.index(name) for name in ratings}
        paces = {bot: pace for trial in trials for bot, pace in trial.paces.items()}
        setup = (
            f"Each pair played {counted(ranking.games, 'game')}, with each deal from both sides."
        )
        findings = Findings(
            f"A tournament of {len(ratings)} bots at {BOXES[trials[0].game].title}",
            [f"{setup} Seed {self._seed}.", *terms(trials[0], paces)],
            lengths={},
            fair_share=None,
        )
        findings.sections[RATINGS] = [
            Line(
                name,
                rating,
                {
                    "Elo": f"{round(rating.value):+}",
                    INTERVAL: span(rating, "+.0f"),
                    "Wins": str(sum(wins[places[name]])),
                },
            )
            for name, rating in ratings.items()
        ]
        findings.matches = {
            name: {
                rival: wins[at][other] / played
                if (played := wins[at][other] + wins[other][at])
                else None
                for rival, other in places.items()
            }
            for name, at in places.items()
        }
        first, second = list(ratings)[:2]
        won, lost = wins[places[first]][places[second]], wins[places[second]][places[first]]
        clear = won + lost > 0 and wilson(won, won + lost).side_of(0.5) > 0
        findings.notes.append(
            f"{first} is rated highest. Against {second} it won {won} and lost {lost}, "
            + ("which is a clear lead." if clear else "which is no clear lead.")
        )
        if ranking.unfinished:
            given_up = counted(ranking.unfinished, "game")
            findings.notes.append(
                f"{given_up} reached {MOST_MOVES:,} moves, and counted for nobody."
            )
        return findings


def _folder_of(one: int, other: int) -> str:
    return f"{one + 1}-v-{other + 1}/"
