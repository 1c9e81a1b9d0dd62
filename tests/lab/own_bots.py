"""Bots that misbehave, in a module that worker processes can import."""

import os
import threading


class First:
    def choose(self, view, legal):
        return legal[0]


class Raises:
    def choose(self, view, legal):
        return legal[0] if view.moves < 6 else 1 / 0


class Cheats:
    def choose(self, view, legal):
        return legal[0] if view.moves < 6 else "play A A A A A"


class Unmade(First):
    def __init__(self):
        raise RuntimeError("no weights")


class Dies:
    def choose(self, view, legal):
        os._exit(7)


class Stalls(First):
    """Thinks for ever in the sixth game that its process plays, and says so."""

    games = 0

    def __init__(self):
        Stalls.games += 1
        if Stalls.games == 6:
            os.write(2, b"stalled\n")
            threading.Event().wait()
