"""``play --record`` keeps the game so far, however it is left."""

import os
import select
import signal
import subprocess
import sys

import pytest

from boomtable import Record
from boomtable.record import Moved, last_position

pty = pytest.importorskip("pty")

# A terminal of its own, so that Ctrl-C and a hang-up arrive as they really do.
IN_A_TERMINAL = """
import fcntl, signal, termios
from boomtable.cli import main
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
main()
"""


def read_until(terminal, words):
    seen = b""
    while words not in seen:
        assert select.select([terminal], [], [], 60)[0], seen
        seen += terminal.read(65536)


@pytest.mark.parametrize(
    ("plain", "way"),
    [
        (True, b"quit\n"),
        (True, b"\x03"),
        (True, b"\x04"),
        (True, "close"),
        (True, "terminate"),
        (False, b"xx"),
        (False, b"\x03"),
        (False, "close"),
    ],
    ids=str,
)
def test_the_game_so_far_is_saved(tmp_path, plain, way):
    file = tmp_path / "game.json"
    words = ["play", "countdown", "--bots", "easy", "--record", file, *["--plain"] * plain]
    ours, theirs = pty.openpty()
    with (
        os.fdopen(ours, "r+b", buffering=0) as terminal,
        subprocess.Popen(
            [sys.executable, "-c", IN_A_TERMINAL, *words],
            **dict.fromkeys(["stdin", "stdout", "stderr"], theirs),
            env=os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"},
            start_new_session=True,
        ) as process,
    ):
        os.close(theirs)
        try:
            read_until(terminal, b"Your move" if plain else b"Your turn")
            terminal.write(b"1\n" if plain else b"\x1b[Cl")
            read_until(terminal, b"draw deck" if plain else b"draw a card")
            if way == "close":
                terminal.close()
            else:
                if way == "terminate":
                    process.send_signal(signal.SIGTERM)
                else:
                    terminal.write(way)
                read_until(terminal, b"Saved")
            process.wait(30)
        finally:
            process.kill()

    record = Record.load(file)
    assert [event.seat for event in record.events if isinstance(event, Moved)] == [0]
    assert not last_position(record).over
