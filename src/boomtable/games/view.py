"""What every game's view holds."""

from dataclasses import dataclass

from boomtable.games.house import HouseRules


@dataclass(slots=True)
class View:
    """What one seat sees, or could remember, and nothing else.

    A view is built up from public facts and the seat's own hand, never stripped down from the
    whole position, so a new secret cannot leak by being forgotten. Lists go by seat.
    """

    game: str
    rules: HouseRules
    seat: int | None
    """Whose view this is. A spectator's has no seat and no hand."""
    moves: int
    """How many moves have been made."""
    over: bool
    winners: list[int]
    scores: list[int]
    hand: list[str]
    """This seat's cards, lowest first."""
    hand_sizes: list[int]
    known: list[list[str]]
    """Cards that everyone saw go into each hand, and that must still be there."""

    def held(self) -> list[list[str]]:
        """The cards that this seat knows each hand to hold: all its own, and some of the rest."""
        return [self.hand if seat == self.seat else cards for seat, cards in enumerate(self.known)]
