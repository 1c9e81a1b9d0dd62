"""Measure each game's ladder on fresh deals, and write the ratings that ship.

Run it on a compiled build, from the repository's root: python -m bench.ladder [GAME ...]
The order of each ladder was settled beforehand, on other deals.
"""

import argparse
import json
import os
from pathlib import Path

from boomtable.bots.levels import searches
from boomtable.games.boom import BOOM
from boomtable.games.dice import seeded
from boomtable.lab import Tournament, simulate
from boomtable.lab.intervals import wilson
from boomtable.lab.ratings import rate

SEED = 2027
SHIPPED = Path(__file__).parent.parent / "src/boomtable/bots/ladders.json"
NORMAL_RATING = 1500
LOWEST_RUNG = 400
"""Where the first rung would be lower, all of that game's ratings are raised."""

LADDERS = {
    "boom": "pip easy dot bolt mabel otto juno normal rex vega expert",
    "kaboom": "pip dot bolt mabel otto juno rex vega expert",
    "countdown": "pip easy mabel bolt dot otto juno rex vega expert",
}
OFF_THE_LADDER = {
    "boom": {"random": "easy"},
    "kaboom": {"random": "dot", "easy": "otto", "normal": "rex"},
    "countdown": {"random": "pip", "normal": "rex"},
}
"""Each is rated by its games against one rung."""
RULES = {"boom": {**BOOM.presets["Quick"], **BOOM.presets["For two"]}}
"""As on the app's ladder. In a game to 250, every gap is wider."""
GAMES = 4000
"""Between rungs that are two apart. Other pairs play fewer, as do bots that search."""


def measure(game: str, times: float, jobs: int | None) -> dict[str, object]:
    rungs = LADDERS[game].split()
    bots = [*rungs, *OFF_THE_LADDER[game]]
    two_apart = list(zip(rungs[2:], rungs, strict=False))
    pairs = [*two_apart, *zip(rungs[1:], rungs, strict=False), *OFF_THE_LADDER[game].items()]
    wins, sweeps, splits = ([[0] * len(bots) for _ in bots] for _ in range(3))
    shares = {}
    for pair in pairs:
        dear = 20 if "expert" in pair else 10 if any(searches(it, game) for it in pair) else 1
        fewer = dear if pair in two_apart else 4 * dear
        games = 2 * round(times * GAMES / fewer / 2)
        match = Tournament(game, pair, seed=seeded(SEED, *pair).word(), rules=RULES.get(game))
        ranking = simulate(match, games, jobs=jobs, rows=False)
        high, low = map(bots.index, pair)
        wins[high][low], wins[low][high] = ranking.wins[0][1], ranking.wins[1][0]
        sweeps[high][low], sweeps[low][high] = ranking._sweeps[0, 1], ranking._sweeps[1, 0]
        splits[high][low] = ranking._splits[0, 1]
        if pair in two_apart:
            share = wilson(wins[high][low], games)
            shares[pair[0]] = f"{share.value:.0%} ({100 * share.low:.0f}–{100 * share.high:.0f})"
    rated = rate(wins, sweeps, splits, [(bots.index(high), bots.index(low)) for high, low in pairs])
    shift = max(NORMAL_RATING - rated[bots.index("normal")].value, LOWEST_RUNG - rated[0].value)
    ratings = {bot: round(it.value + shift) for bot, it in zip(bots, rated, strict=True)}
    print(f"\n| {game} | Rating | Against the rung two below |\n|---|---|---|")
    for bot, it in zip(bots, rated, strict=True):
        share = shares.get(bot, "" if bot in rungs else "Off the ladder")
        print(f"| `{bot}` | {ratings[bot]} ± {it.high - it.value:.0f} | {share} |", flush=True)
    return {"ladder": rungs, "ratings": ratings}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(LADDERS))
    parser.add_argument("--times", type=float, default=1, help="multiply the numbers of games")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    for game in options.games:
        measured = {game: measure(game, options.times, options.jobs)}
        ladders = json.loads(SHIPPED.read_bytes()) | measured
        SHIPPED.write_text(json.dumps(ladders, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
