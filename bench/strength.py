"""How often each level beats the one below it, and the plain players.

Run it on a compiled build, from the repository's root: python -m bench.strength [WORD ...]
Words pick some of the matches, as in "kaboom expert". The numbers of games were fixed beforehand.
"""

import argparse
import os
from dataclasses import dataclass, field
from itertools import pairwise

from bench.baselines import BiggestSet, CheapestFirst
from boomtable.bots import LEVELS
from boomtable.bots.reaction import PACES
from boomtable.games import BOXES
from boomtable.lab import Trial, simulate
from boomtable.lab.entrants import Maker
from boomtable.lab.intervals import wilson

SEED = 2026
LONG_GAME = 500
PLAIN = {"kaboom": CheapestFirst, "countdown": BiggestSet}


@dataclass
class Match:
    game: str
    title: str
    bots: list[str | Maker]
    games: int = 400
    rules: dict[str, object] = field(default_factory=dict)


def matches() -> list[Match]:
    found = [
        Match(game, f"{high} against {low}", [high, low])
        for low, high in pairwise(LEVELS)
        for game in BOXES
    ]
    for game, plain in PLAIN.items():
        found += [
            Match(game, "expert against one plain", ["expert", plain]),
            Match(game, "expert against three plain", ["expert", *[plain] * 3]),
        ]
    for preset in ["", "Palace", "Plain Palace"]:
        title, rules = f"normal against plain {preset}", BOXES["kaboom"].presets.get(preset, {})
        found.append(Match("kaboom", title.strip(), ["normal", CheapestFirst], 2000, dict(rules)))
    return [*found, Match("kaboom", "expert against itself", ["expert", "expert"])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    for match in matches():
        title = f"{match.game}: {match.title}"
        if not all(word in title for word in options.words):
            continue
        trial = Trial(match.game, match.bots, seed=SEED, rules=match.rules)
        trial.paces = dict.fromkeys(trial.bots, PACES["normal"])
        tally = simulate(trial, match.games, jobs=options.jobs, rows=False)
        rate, low, high = wilson(tally.wins[0], match.games)
        long = sum(games for moves, games in tally.lengths.items() if moves > LONG_GAME)
        said = f"{title}: {rate:.1%} of {match.games} ({low:.1%} to {high:.1%})"
        print(said + f", {long} over {LONG_GAME} moves" * (match.game == "kaboom"), flush=True)


if __name__ == "__main__":
    main()
