"""What a seat sees of Countdown."""

from dataclasses import dataclass, replace
from typing import Literal

from boomtable.games.countdown.house import CountdownRules
from boomtable.games.view import View


@dataclass(slots=True)
class Shown:
    """One player's hand at the end of a round, and what it scored."""

    seat: int
    hand: list[str]
    """For a Blastoff's caller, the cards that were discarded."""
    total: int
    points: int
    reason: str
    outcome: str = ""
    """The reason as a word, such as ``called-beaten`` or ``second-tied``."""

    def __setstate__(self, saved: tuple[None, dict[str, object]]) -> None:
        """A finished game that the first release pickled holds these, with no outcome."""
        for name, value in {"outcome": "", **saved[1]}.items():
            setattr(self, name, value)


@dataclass(slots=True)
class Reveal:
    caller: int
    call: Literal["countdown", "blastoff"]
    playoff: bool
    """Whether this was a play-off, whose points are not added to the scores."""
    hands: list[Shown]
    """Best place first."""

    def copy(self) -> "Reveal":
        hands = [replace(shown, hand=shown.hand.copy()) for shown in self.hands]
        return replace(self, hands=hands)


@dataclass(slots=True)
class CountdownView(View):
    game: Literal["countdown"]
    rules: CountdownRules
    round: int
    """From 1. Play-offs count on from the last round."""
    rounds: int | None
    """How many decide the match on points. With none, three wins decide it."""
    wins: list[int]
    playing: list[int]
    """The seats in this round, or during a reveal the next. Not everyone is in a play-off."""
    playoff: bool
    first: int
    turn: int | None
    covered: int | None
    """After a discard, the pile that it went on (0 is left). The player has yet to draw."""
    total: int
    """Of this seat's hand."""
    piles: list[list[str]]
    """Left and right, top last."""
    draw_size: int
    shed: list[list[str]]
    """The number that each seat discarded on each of its recent turns this round."""
    reveal: Reveal | None
    """From a call until the next deal."""
