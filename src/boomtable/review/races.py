"""How a seat did in a game with no turns."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from boomtable.games import find_box
from boomtable.games.move import Move
from boomtable.games.parts import Part
from boomtable.games.state import State
from boomtable.record import Moved, Record, advance, first_position


@dataclass(frozen=True)
class RaceTerms:
    """What a review needs to know about one game's races."""

    prize: Move
    """The move that scores."""
    prize_name: str
    always_fit: Sequence[Move] = ()
    """Moves that go on anything, so that holding one does not put a seat in a race."""


TERMS: Part[RaceTerms] = Part("race review", "boomtable.review.{name}:TERMS", races_only=True)


@dataclass(slots=True)
class Races:
    """A race is any moment when this seat and another both had a card that fitted."""

    won: int = 0
    lost: int = 0
    close: int = 0
    """Of those lost, how many it had tapped for, a moment too late."""
    reactions_ms: list[int] = field(default_factory=list)
    """Only a live table measures these."""
    booms: int = 0
    """How often this seat made the scoring move."""
    booms_missed: list[int] = field(default_factory=list)
    """The events that took away a scoring move which this seat could have made."""


def races(record: Record, seat: int) -> Races:
    box = find_box(record.game)
    terms = TERMS[box.name]
    state, found = first_position(record), Races()
    for index, event in enumerate(record.events):
        raced = isinstance(event, Moved) and _is_a_race(state, seat, event.seat, terms)
        could_score = state.allows(seat, terms.prize)
        advance(state, box, event)
        if not isinstance(event, Moved):
            continue
        own = event.seat == seat
        if raced:
            found.won += own
            found.lost += not own
            found.close += seat in event.beat
        if own and event.ms is not None:
            found.reactions_ms.append(event.ms)
        if own and event.move == terms.prize.text:
            found.booms += 1
        elif could_score and not state.allows(seat, terms.prize):
            found.booms_missed.append(index)
    return found


def _is_a_race(state: State, seat: int, mover: int, terms: RaceTerms) -> bool:
    """Whether this seat and another both have a fit, and the mover is one of them."""
    rivals = [each for each in state.movers() if each != seat] if mover == seat else [mover]
    return _has_a_fit(state, seat, terms) and any(_has_a_fit(state, it, terms) for it in rivals)


def _has_a_fit(state: State, seat: int, terms: RaceTerms) -> bool:
    return any(move not in terms.always_fit for move in state.legal(seat))
