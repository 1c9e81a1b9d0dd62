"""What else users call, on a small job and on one ten times as large, and how soon commands start.

Run it where a wheel is installed, with the extra "bench": python -m bench.calls
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

import pyspiel

from boomtable import Game, Record, imagine, new_game, resume, review
from boomtable.lab import Pairing, Sweep, Tournament, Trial, simulate

ROOT = Path(__file__).parents[1]
ROUNDS = 2
STARTS_A_ROUND = 2
SECONDS = 0.04
MOVES = 50
GAMES = 10
"""The small jobs."""

LONG_RULES = {"boom": {"target": 2000}, "kaboom": {}, "countdown": {"rounds": 20}}
SWEPT = {
    "boom": ("target", [200, 300]),
    "kaboom": ("twos", ["reset", "high"]),
    "countdown": ("call_at", [6, 7]),
}

STARTS = [
    "import boomtable",
    "import boomtable; boomtable.new_game('kaboom')",
    "--version",
    "--help",
    "serve --help",
    "rules kaboom",
    "replay kaboom.json",
    "verify kaboom.json",
    "backup copy.db --db tables.db",
    "status --db tables.db",
    "owner --db tables.db",
    "simulate kaboom --games 1",
]

Call = Callable[[], object]
Times = dict[str, float]
"""CPU-seconds, by what was timed."""


def played(name: str, moves: int) -> Game:
    """The start of the first random game for four that lasts as long as the large job."""
    for seed in count():
        game, luck = new_game(name, 4, seed=seed, rules=LONG_RULES[name]), random.Random(seed)
        for made in range(1, 10 * MOVES + 1):
            seat = luck.choice(game.movers())
            game.play(seat, luck.choice(game.legal(seat)))
            if game.over:
                break
            if made == moves:
                wanted = game.copy()
        else:
            return wanted
    raise AssertionError


def our_calls(name: str, size: int) -> dict[str, Call]:
    game = played(name, size * MOVES)
    record, view = game.record(), game.view(0)
    trial, (rule, values) = Trial(name, ["normal", "easy"]), SWEPT[name]
    study = partial(simulate, games=size * GAMES)
    reviewer = getattr(review, "races" if name == "boom" else "analyse", None)  # 0.3.0 and later
    return {
        "Record.loads": partial(Record.loads, record.dumps()),
        "resume": partial(resume, record, seed=1),
        "record.story": lambda: list(record.story()),
        "game.record": game.record,
        "record.dumps": record.dumps,
        **({"review": partial(reviewer, record, 0)} if reviewer else {}),
        "game.view": partial(game.view, 0),
        "imagine": partial(imagine, view, seed=1),
        "game.copy": game.copy,
        "simulate": partial(study, trial),
        "compare": partial(study, Pairing(trial, {rule: values[0]})),
        "sweep": partial(study, Sweep(trial, {rule: values})),
        "tournament": partial(study, Tournament(name, ["normal", "easy"])),
    }


def peer_positions(name: str) -> list[pyspiel.State]:
    """Of a random game for four: one before each move, and the last."""
    state, luck, positions = pyspiel.load_game(name).new_initial_state(), random.Random(0), []
    while not state.is_terminal():
        if not state.is_chance_node():
            positions.append(state.clone())
        state.apply_action(luck.choice(state.legal_actions()))
    return [*positions, state]


def peer_times() -> Times:
    """OpenSpiel's. A whole game's time is scaled to the moves of the large job."""
    *before, last = peer_positions("crazy_eights(players=4)")
    middle, scale = before[len(before) // 2], 10 * MOVES / len(before)
    hearts = peer_positions("hearts")[30]  # crazy_eights cannot resample
    loading = scale * timed(partial(last.get_game().deserialize_state, last.serialize()))
    sampler = pyspiel.UniformProbabilitySampler(0, 1)
    return {
        "Record.loads": loading,
        "resume": loading,
        "record.dumps": scale * timed(last.serialize),
        "game.view": timed(partial(middle.observation_tensor, 0)),
        "imagine": timed(partial(hearts.resample_from_infostate, 0, sampler)),
        "game.copy": timed(middle.clone),
    }


def timed(call: Call) -> float:
    """It doubles the calls until they take long enough to time, which also warms them."""
    for times in (2**each for each in count()):
        began = time.process_time()
        for _ in range(times):
            call()
        if (spent := time.process_time() - began) > SECONDS:
            return spent / times
    raise AssertionError


def time_calls(name: str) -> Times:
    return {
        f"{call} {size}": timed(work)
        for size in (1, 10)
        for call, work in our_calls(name, size).items()
    }


def time_start(command: str, env: dict[str, str]) -> float | None:
    """In a folder of its own. There is no time for a command that the build refuses."""
    is_python = command.startswith(("import", "pass"))
    words = ["-c", command] if is_python else ["-m", "boomtable", *command.split()]
    with tempfile.TemporaryDirectory() as folder:
        for file in ("kaboom.json", "tables.db"):
            shutil.copy(ROOT / "tests/released/9a82cdf" / file, folder)
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen([sys.executable, *words], cwd=folder, env=env, **quiet)
        _, process.returncode, used = os.wait4(process.pid, 0)
    return None if process.returncode else used.ru_utime + used.ru_stime


def measure(name: str, builds: list[dict[str, str]]) -> list[Times]:
    """The best of a few rounds. The builds take turns, so that both meet the same noise."""
    best: list[Times] = [{} for _ in builds]

    def keep(times: Times, found: dict[str, float | None]) -> None:
        times |= {key: min(new, times.get(key, new)) for key, new in found.items() if new}

    for _ in range(ROUNDS):
        for env, times in zip(builds, best, strict=True):
            child = [sys.executable, "-m", "bench.calls", "--game", name, "--as-json"]
            keep(times, json.loads(subprocess.check_output(child, cwd=ROOT, env=env)))
        keep(best[0], {f"{call} peer": each for call, each in peer_times().items()})
        for command in ["pass", *STARTS] * STARTS_A_ROUND:
            for env, times in zip(builds, best, strict=True):
                keep(times, {command: time_start(command, env)})
    return best


def spelled(seconds: float) -> str:
    number, unit = (seconds * 1e3, "ms") if seconds >= 1e-3 else (seconds * 1e6, "µs")
    return f"{number:,.{int(number < 10)}f} {unit}"


def ratio(ours: float, theirs: float | None) -> str:
    return f"{ours / theirs:.2f}×" if theirs else ""


def print_table(ours: Times, other: Times) -> None:
    def row(*cells: str) -> None:
        print(f"| {cells[0]:48} |", *(f"{cell:>9} |" for cell in cells[1:]))

    row("", "Small", "Large", "Growth", "Of peer", "Of other")
    for call in (key.removesuffix(" 10") for key in ours if key.endswith(" 10")):
        small, large = ours[f"{call} 1"], ours[f"{call} 10"]
        against = [ratio(large, ours.get(f"{call} peer")), ratio(large, other.get(f"{call} 10"))]
        row(call, spelled(small), spelled(large), f"{large / small:.1f}×", *against)
    for command in STARTS:
        if not (took := ours.get(command)):
            sys.exit(f"This build refuses: {command}")
        against = [ratio(took, ours["pass"]), ratio(took, other.get(command))]
        row(command, spelled(took), "", "", *against)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=LONG_RULES, default="countdown")
    parser.add_argument("--against", type=Path, metavar="DIR", help="holds another build's package")
    parser.add_argument("--as-json", action="store_true", help="only this build's calls, once")
    given = parser.parse_args()
    if given.as_json:
        print(json.dumps(time_calls(given.game)))
        return
    with tempfile.TemporaryDirectory() as cache:
        # An installed package has its bytecode. The first round writes it, for either build.
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        builds = [env]
        if given.against:
            paths = [str(given.against.resolve()), *filter(None, [env.get("PYTHONPATH")])]
            builds.append(env | {"PYTHONPATH": os.pathsep.join(paths)})
        ours, *other = measure(given.game, builds)
    print_table(ours, other[0] if other else {})


if __name__ == "__main__":
    main()
