"""Whole numbers from a caller, who may have them from NumPy."""

from numbers import Integral

from boomtable.games.errors import SetupError, quote


def whole(value: object) -> int | None:
    """As Python's own, since another kind would seed other dice, and compiled code refuses it."""
    if type(value) is int:
        return value
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


def read_seed(seed: object) -> int:
    if (number := whole(seed)) is None:
        raise SetupError("bad-seed", f"A seed is a whole number, not {quote(seed)}.")
    return number


def read_count(name: str, value: object, code: str = "bad-number", most: int | None = None) -> int:
    number = whole(value)
    if number is None or number < 1:
        raise SetupError(code, f"{name} must be a whole number from 1 up, not {quote(value)}.")
    if most is not None and number > most:
        raise SetupError(code, f"{name} can be at most {most:,}, not {quote(number)}.")
    return number
