"""How a seat did in Boom's races."""

from dataclasses import dataclass, field

from boomtable.games.boom import BOOM
from boomtable.games.boom.moves import PLAY_BOOM, PLAY_PAUSE
from boomtable.games.state import State
from boomtable.record import Moved, Record, advance, first_position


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
    booms_missed: list[int] = field(default_factory=list)
    """The events that took away a Boom which this seat could have played."""


def races(record: Record, seat: int) -> Races:
    state, found = first_position(record), Races()
    for index, event in enumerate(record.events):
        racers = [each for each in state.movers() if _has_a_fit(state, each)]
        could_boom = state.allows(seat, PLAY_BOOM)
        advance(state, BOOM, event)
        if not isinstance(event, Moved):
            continue
        own = event.seat == seat
        if seat in racers and len(racers) > 1 and event.seat in racers:
            found.won += own
            found.lost += not own
            found.close += seat in event.beat
        if own and event.ms is not None:
            found.reactions_ms.append(event.ms)
        if own and event.move == PLAY_BOOM.text:
            found.booms += 1
        elif could_boom and not state.allows(seat, PLAY_BOOM):
            found.booms_missed.append(index)
    return found


def _has_a_fit(state: State, seat: int) -> bool:
    """A Pause goes on anything, so holding one is no claim to a race."""
    return any(move is not PLAY_PAUSE for move in state.legal(seat))
