"""Bradley-Terry ratings on the Elo scale, with 95% intervals."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import exp, log, sqrt
from operator import mul

from boomtable.lab.intervals import SPARE_DEALS, Estimate, Z, grouped_variance

ELO = 400 / log(10)
SPARE_WIN = 0.5
"""Given to each side of each pair, so that a bot that never loses still has a finite rating."""

Grid = Sequence[Sequence[float]]
Pair = tuple[int, int]


def rate(wins: Grid, sweeps: Grid, splits: Grid, met: Sequence[Pair] = ()) -> list[Estimate]:
    """Ratings that average 0. Each grid counts the row's bot against the column's.

    A deal is played from both sides. ``sweeps`` counts those where it won both games, and
    ``splits`` those where it won one. Two games of one deal are not independent, so the intervals
    come from how much whole deals differ (a sandwich estimate). If only some pairs have ``met``,
    they must link all the bots.
    """
    size = len(wins)
    pairs = list(met or combinations(range(size), 2))
    strengths, chances, inverse = _fit(wins, pairs, SPARE_WIN)
    variances = [0.0] * size
    for (a, b), chance in chances.items():
        outcomes = (sweeps[b][a], splits[a][b], sweeps[a][b])  # by how many of the two that a won
        squares = sum(count * (won - 2 * chance) ** 2 for won, count in enumerate(outcomes))
        ordinary = 2 * chance * (1 - chance)
        per_deal = (squares + SPARE_DEALS * ordinary) / (sum(outcomes) + SPARE_DEALS)
        deals = (wins[a][b] + wins[b][a]) / 2 + SPARE_WIN
        for bot in range(size):
            variances[bot] += deals * per_deal * (inverse[bot][a] - inverse[bot][b]) ** 2
    return _on_elo_scale(strengths, variances)


def rate_crowd(size: int, players: int, wins: Mapping[tuple[int, int, int], int]) -> list[Estimate]:
    """Ratings that average 0 for ``size`` bots, from games of three ``players`` or more.

    ``wins`` counts the seats that each winner beat, by group, winner and loser. If a seat's chance
    is in proportion to its bot's strength (Luce's model), each pair's wins are in the same ratio as
    at two seats. But one game makes several of those wins, and one deal several games, so the
    intervals come from how much the groups differ. Each group must be independent of the rest.
    """
    weight = 2 / players  # then the wins vary as much as that many games at two seats would
    spare = SPARE_WIN / (size - 1)  # in all, not for each rival: with many bots, pairs seldom meet
    counted = sorted(wins.items())  # so that rounding does not depend on which batch came first
    totals = [[0.0] * size for _ in range(size)]
    for (_, winner, loser), count in counted:
        totals[winner][loser] += weight * count
    strengths, chances, inverse = _fit(totals, list(combinations(range(size), 2)), spare)
    chances |= {(b, a): 1 - chance for (a, b), chance in chances.items()}

    surprises: defaultdict[int, list[float]] = defaultdict(lambda: [0.0] * size)
    for (group, winner, loser), count in counted:
        surprise = weight * count * chances[loser, winner]
        surprises[group][winner] += surprise
        surprises[group][loser] -= surprise
    variances = []
    for bot, row in enumerate(inverse):
        squares = sum(sum(map(mul, row, each)) ** 2 for each in surprises.values())
        # The spare wins are uncertain too, and they are all that a bot with no wins has.
        squares += spare * sum((it * (row[a] - row[b])) ** 2 for (a, b), it in chances.items())
        variances.append(grouped_variance(squares, row[bot] - 1 / size, max(1, len(surprises))))
    return _on_elo_scale(strengths, variances)


def _fit(
    wins: Grid, pairs: list[Pair], spare: float
) -> tuple[list[float], dict[Pair, float], Grid]:
    """The strengths, each pair's chance that its first bot wins, and the inverse information."""
    size = len(wins)
    games = {(a, b): wins[a][b] + wins[b][a] + 2 * spare for a, b in pairs}
    strengths = [0.0] * size
    for _ in range(200):  # Newton's method
        chances = {(a, b): 1 / (1 + exp(strengths[b] - strengths[a])) for a, b in pairs}
        slopes = [0.0] * size
        for a, b in pairs:
            surprise = wins[a][b] + spare - games[a, b] * chances[a, b]
            slopes[a] += surprise
            slopes[b] -= surprise
        usual = {pair: chance * (1 - chance) for pair, chance in chances.items()}
        inverse = _inverse_laplacian(size, {pair: games[pair] * usual[pair] for pair in pairs})
        steps = [sum(map(float.__mul__, row, slopes)) for row in inverse]
        longest = max(map(abs, steps))
        strengths = [
            old + step / max(1, longest) for old, step in zip(strengths, steps, strict=True)
        ]
        if longest < 1e-9:
            break
    return strengths, chances, inverse


def _on_elo_scale(strengths: list[float], variances: list[float]) -> list[Estimate]:
    return [
        Estimate(ELO * value, ELO * (value - Z * sqrt(spread)), ELO * (value + Z * sqrt(spread)))
        for value, spread in zip(strengths, variances, strict=True)
    ]


def _inverse_laplacian(size: int, weights: dict[Pair, float]) -> list[list[float]]:
    """Its inverse for vectors that sum to 0, by Gauss-Jordan. The lab does without numpy."""
    rows = [[1 / size] * size + [float(at == row) for at in range(size)] for row in range(size)]
    for (a, b), weight in weights.items():
        for one, other in ((a, b), (b, a)):
            rows[one][one] += weight
            rows[one][other] -= weight
    for at in range(size):
        pivot = rows[at] = [each / rows[at][at] for each in rows[at]]
        for other, row in enumerate(rows):
            if other != at:
                rows[other] = [each - row[at] * unit for each, unit in zip(row, pivot, strict=True)]
    return [row[size:] for row in rows]
