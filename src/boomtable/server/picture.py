"""What each guest is shown of a table."""

from collections.abc import Container
from itertools import islice

from boomtable import protocol
from boomtable.server.guest import Guest
from boomtable.server.table import Table


def describe(table: Table, present: Container[str | None]) -> protocol.Table:
    """What anyone with the code may know. ``present`` holds the keys of those connected."""
    options = table.options
    seats = [
        protocol.Seat(
            name=chair.name,
            avatar=chair.avatar,
            bot=chair.bot,
            free=chair.free,
            present=chair.key in present if chair.key else not chair.free,
            host=chair is table.host,
            wins=chair.wins,
        )
        for chair in table.chairs
    ]
    return protocol.Table(
        code=table.code,
        phase=table.phase,
        game=options.game,
        rules=options.rules,
        speed=options.speed,
        seats=seats,
        room=table.seat_for_newcomer() is not None,
        games=table.games,
    )


def state_for(
    guest: Guest, table: Table, public: protocol.Table, wait: protocol.Wait | None
) -> protocol.State:
    seat = table.seat_of(guest.key)
    state = table.match.state if table.match else None
    news = list(islice(reversed(table.news), max(0, table.news_count - guest.told)))
    guest.told = table.news_count
    legal = state.legal(seat) if state and seat is not None and wait is None else []
    return protocol.State(
        seq=table.seq,
        over=public.phase == "over",
        legal=[move.text for move in legal],
        view=state.view(seat) if state else {},
        table=public,
        you=protocol.You(seat, table.is_host(guest.key)),
        news=news[::-1],
        wait=wait,
    )
