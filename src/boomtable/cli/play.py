"""``boomtable play`` and ``boomtable join``."""


def play() -> None:
    """Play in the terminal, against bots."""


def join() -> None:
    """Sit down at a table from the terminal."""
