"""What a bot answers."""

from dataclasses import dataclass

from boomtable.games.move import Move


@dataclass(slots=True)
class Advice:
    move: Move
    why: str = ""
    """One true sentence, fit to show as a hint."""
    hold: bool = False
    """In a race: wait and see whether somebody else plays, and only then make the move."""
    then: tuple[Move, ...] = ()
    """The moves meant to follow in the same turn, from a bot that plans so far."""
