"""Lag compensation: in a race, being near the server gives no head start."""

from collections.abc import Iterable

from boomtable.tables.people.guest import Guest

# A slower link than this gets no more allowance, so that it cannot drag the whole table.
LONGEST_ROUND_TRIP = 0.25


def allowance(guest: Guest) -> float:
    return min(guest.round_trip or 0.0, LONGEST_ROUND_TRIP)


def longest(racers: Iterable[Guest]) -> float:
    """Each play is delayed by this, less its own player's allowance. A bot has none."""
    return max(map(allowance, racers), default=0.0)
