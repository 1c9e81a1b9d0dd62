"""Telling systemd that the server is ready, and then that its event loop still turns.

A node that freezes goes on taking connections, so its tables cannot move until it is killed.
"""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from boomtable.tables.timers import Alarm, Clock


@contextmanager
def reporting(clock: Clock) -> Iterator[None]:
    """It does nothing unless systemd started the server."""
    patience = int(os.environ.get("WATCHDOG_USEC", 0)) / 1e6

    def reassure(due: float) -> None:
        _notify("WATCHDOG=1")
        alarm.set(clock.time() + patience / 4)

    alarm = Alarm(clock, reassure)
    _notify("READY=1")
    alarm.set(clock.time() if patience else None)
    try:
        yield
    finally:
        alarm.set(None)
        _notify("STOPPING=1")


def _notify(message: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(message.encode(), "\0" + address[1:] if address[0] == "@" else address)
