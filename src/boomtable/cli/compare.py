"""``boomtable compare``."""


def compare() -> None:
    """Find out what a house rule changes."""
