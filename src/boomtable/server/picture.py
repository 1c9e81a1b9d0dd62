"""What each guest is shown of a table."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Raw
from msgspec.json import Encoder

from boomtable import protocol
from boomtable.games.state import State
from boomtable.server.company import Company
from boomtable.server.guest import Guest
from boomtable.server.pace import Pace, milliseconds
from boomtable.server.table import Table

encode = Encoder().encode


class Picture:
    """Most of a state is the same for all, so that part is built and encoded once."""

    def __init__(self, company: Company, pace: Pace) -> None:
        self._company = company
        self._pace = pace
        self._seats = 0
        self._described = Raw()

    def redraw(self, table: Table) -> None:
        """Take in the seats and the options, which no move changes unless it ends the game."""
        self._seats = len(table.chairs)
        self._described = Raw(encode(describe(table, self._company)))

    def states(self, table: Table, now: float) -> Iterator[tuple[Guest, protocol.State]]:
        company, pace = self._company, self._pace
        state = table.match.state if table.match else None
        over = state is not None and state.over
        running = None if table.break_by or over else table.match
        wait = pace.shown_wait(now) if running else None
        deadlines = pace.deadlines(table, running, now) if running and company.attended else []
        choosing = pace.choosing(table, running, now) if running else None
        in_common = _seen_by_all(state) if state else b""
        alone, news, told = table.alone, [], table.news_count
        for guest in company.guests:
            seat = table.seat_of(guest.key)
            legal = running.state.legal(seat) if running and seat is not None and not wait else None
            if guest.told != told:
                told = guest.told
                news = list(islice(reversed(table.news), max(0, table.news_count - told)))[::-1]
            guest.told = table.news_count
            you = protocol.You(
                seat,
                host=table.is_host(guest.key),
                nudge=pace.nudged and bool(legal),
                can_take_back=alone and table.turn_to_take_back(seat) is not None,
            )
            message = protocol.State(
                seq=table.seq,
                over=over,
                legal=[move.text for move in legal] if legal else [],
                view=Raw(in_common + encode(state.private(seat))[1:]) if state else {},
                table=self._described,  # type: ignore[arg-type]
                you=you,
                news=news,
                wait=wait,
                deadlines=deadlines,
                choosing=choosing,
            )
            yield guest, message

    def pings(self) -> protocol.Pings:
        trips = {seat: guest.round_trip for seat, guest in self._company.people.items()}
        found = (trips.get(seat) for seat in range(self._seats))
        return protocol.Pings([None if trip is None else milliseconds(trip) for trip in found])


def describe(table: Table, company: Company) -> protocol.Table:
    """What anyone with the code may know."""
    options = table.options
    seats = [
        protocol.Seat(
            name=chair.name,
            avatar=chair.avatar,
            bot=chair.bot,
            free=chair.free,
            present=seat in company.people or chair.bot is not None,
            minded=seat in company.minded,
            host=chair is table.host,
            wins=chair.wins,
        )
        for seat, chair in enumerate(table.chairs)
    ]
    return protocol.Table(
        code=table.code,
        phase=table.phase,
        game=options.game,
        rules=options.rules,
        speed=options.speed,
        turn_seconds=options.turn_seconds,
        paced=options.paced,
        hints=table.hints,
        locked=options.locked,
        seats=seats,
        room=table.seat_for_newcomer() is not None,
        games=table.games,
        break_by=table.break_by,
        seed_hash=table.match.proof.seed_hash if table.match and table.match.provable else None,
        next_seed_hash=table.next_seed_hash,
    )


def _seen_by_all(state: State) -> bytes:
    """A spectator's view as JSON, left open for a seat's private fields to be added."""
    view, private = state.view(None), state.private(None)
    seen = {name: getattr(view, name) for name in view.__dataclass_fields__ if name not in private}
    return encode(seen)[:-1] + b","
