"""A script at the other end of a real ``boomtable`` process's pipes."""

import random
import re
import subprocess
import sys
from contextlib import contextmanager, suppress

from tests.client import brisk


@contextmanager
def play_plainly(*words, status=0):
    """Gives the lines that the command prints. Reading them answers each offer of moves."""
    command = [sys.executable, "-m", "boomtable", *map(str, words)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    rng = random.Random(0)

    def lines():
        for line in map(bytes.decode, process.stdout):
            if offer := re.fullmatch(r"Your move: (.*)\.\n", line):
                moves = [each.split(") ") for each in offer[1].split(", ")]
                numbers = {move[-1]: move[0] for move in moves}
                with suppress(BrokenPipeError):  # the others may have finished the game
                    process.stdin.write(f"{numbers[brisk(list(numbers), rng)]}\n".encode())
            yield line.rstrip()

    with subprocess.Popen(command, bufsize=0, **pipes) as process:
        try:
            yield lines()
            assert process.wait(30) == status
        finally:
            process.kill()
