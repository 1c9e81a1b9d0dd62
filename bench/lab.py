"""How `boomtable simulate` grows at ten times the games: in CPU time, and in peak memory.

Run it from the repository's root, on Linux or macOS: python -m bench.lab [--games N]
It fails unless the time grows 8 to 12 times, and the memory by under 20%.
"""

import argparse
import os
import subprocess
import sys

from boomtable.lab import dealer

COMMAND = [sys.executable, "-m", "boomtable", "simulate", "kaboom", "--json"]


def cost(games: int, jobs: int) -> tuple[float, float]:
    """The CPU seconds of the command and its workers, and the megabytes of the largest of them."""
    words = [*COMMAND, "--games", str(games), "--jobs", str(jobs)]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as run:
        _, status, usage = os.wait4(run.pid, 0)
    if status:
        sys.exit("The simulation failed.")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return usage.ru_utime + usage.ru_stime, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    compiled = not dealer.__file__.endswith(".py")  # either way, enough to outweigh the start-up
    parser.add_argument("--games", type=int, default=30_000 if compiled else 1_500)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    counts = (options.jobs, options.games, 10 * options.games)
    costs = [cost(games, options.jobs) for games in counts]
    for games, (seconds, megabytes) in zip(counts, costs, strict=True):
        print(f"{games:8,} games{seconds:8.2f} s{megabytes:8.1f} MB")
    (start_up, _), (short, small), (long, large) = costs
    time, memory = (long - start_up) / (short - start_up), large / small - 1
    print(f"Time, less the first line's start-up: {time:.1f}×. Peak memory: {memory:+.1%}.")
    sys.exit(not (8 <= time <= 12 and memory < 0.2))


if __name__ == "__main__":
    main()
