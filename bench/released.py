"""The first release's bots, as yardsticks. They think in a process of their own, on its code."""

import atexit
import json
import subprocess
import sys
import tarfile
import time
from functools import cache
from io import BytesIO
from pathlib import Path

import msgspec

from bench.compiled import ROOT
from boomtable import Move, View
from boomtable.bots import Advice, advise

COMMIT = "95c400a"

ANSWERING = """
import json, sys, time, msgspec
from boomtable.bots import advise
from boomtable.games import BOXES
for line in sys.stdin:
    level, view, legal = json.loads(line)
    box = BOXES[view["game"]]
    view = msgspec.convert(view, box.view)
    legal, began = list(map(box.parse, legal)), time.process_time()
    advice = advise(level, view, legal, 1)
    print(json.dumps([advice.move.text, advice.hold, time.process_time() - began]), flush=True)
"""


def compiled_release() -> Path:
    """It is kept in build/."""
    folder = ROOT / "build" / f"release-{COMMIT}"
    if not (done := folder / "done").exists():
        print("Compiling the first release, which takes a minute or two.", file=sys.stderr)
        archive = subprocess.run(
            ["git", "archive", COMMIT], cwd=ROOT, check=True, capture_output=True
        )
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder / "source", filter="data")
        subprocess.run([sys.executable, folder / "source/scripts/compile.py", folder], check=True)
        done.touch()
    return folder


@cache
def _process() -> subprocess.Popen[str]:
    process = subprocess.Popen(
        [sys.executable, "-c", ANSWERING],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=compiled_release(),  # where `python -c` looks first
        text=True,
    )
    atexit.register(process.communicate)
    return process


class Expert:
    level = "expert"
    seconds = 0.0
    """Of CPU, that this process's bots of the class have taken."""

    def choose(self, view: View, legal: list[Move]) -> Advice:
        process, moves = _process(), {move.text: move for move in legal}
        assert process.stdin
        assert process.stdout
        question = msgspec.json.encode([self.level, view, list(moves)]).decode()
        print(question, file=process.stdin, flush=True)
        move, hold, seconds = json.loads(process.stdout.readline())
        type(self).seconds += seconds
        return Advice(moves[move], "", hold)


class Normal(Expert):
    level = "normal"


class Successor:
    """Today's expert, timed in the same way."""

    seconds = 0.0

    def choose(self, view: View, legal: list[Move]) -> Advice:
        began = time.process_time()
        advice = advise("expert", view, legal, 1)
        Successor.seconds += time.process_time() - began
        return advice
