"""A move in parts, so that nothing outside the rules has to read or spell one."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class MoveParts:
    """What a move does. A client finds the one that its player means, and sends its ``text``."""

    text: str
    verb: str
    cards: list[str]
    """Those that it names, with any wilds last."""
    wild_as: str | None = None
    """What its wild cards stand for, if it has any."""
    place: int | None = None
    """The pile that it covers, from 0, or the slot that it flips, from 1."""
