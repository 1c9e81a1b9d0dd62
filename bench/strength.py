"""How often each level beats the one below it, and the expert the plain baselines.

Run it on a compiled build, from the repository's root: python -m bench.strength [WORD ...]
Words pick some of the matches, as in "kaboom expert". The numbers of games were fixed beforehand.
"""

import argparse
import os
from itertools import pairwise

from boomtable.bots import LEVELS
from boomtable.bots.reaction import PACES
from boomtable.games import BOXES
from boomtable.lab import Trial, simulate
from boomtable.lab.intervals import wilson

GAMES = 400
FOUR_SEAT_GAMES = 200
SEED = 2026
BASELINES = {"kaboom": "bench.baselines:CheapestFirst", "countdown": "bench.baselines:BiggestSet"}
EQUAL_PACES = dict.fromkeys(LEVELS, PACES["normal"])

MATCHES = [
    *((game, [high, low], GAMES) for low, high in pairwise(LEVELS) for game in BOXES),
    *((game, ["expert", plain], GAMES) for game, plain in BASELINES.items()),
    *((game, ["expert", *[plain] * 3], FOUR_SEAT_GAMES) for game, plain in BASELINES.items()),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    for game, bots, games in MATCHES:
        title = f"{game}: {bots[0]} against {len(bots) - 1} {bots[1].rpartition(':')[2]}"
        if all(word in title for word in options.words):
            tally = simulate(
                Trial(game, bots, seed=SEED, paces=EQUAL_PACES), games, jobs=options.jobs
            )
            rate, low, high = wilson(tally.wins[0], games)
            share = f"{rate:.1%} of {games} ({low:.1%} to {high:.1%})"
            print(f"{title}: {share}, {tally.unfinished} unfinished", flush=True)


if __name__ == "__main__":
    main()
