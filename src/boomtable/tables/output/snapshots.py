"""What each guest is shown of a table."""

from typing import Any

from msgspec import UNSET, Raw

from boomtable import protocol
from boomtable.bots.levels import decide
from boomtable.games.move import Move
from boomtable.games.state import State
from boomtable.tables.decisions.schedule import Schedule, milliseconds
from boomtable.tables.encoding import encode
from boomtable.tables.log.keyring import claim_number
from boomtable.tables.log.match import Match
from boomtable.tables.log.table import Table
from boomtable.tables.output.onlooker import NO_OFFER, Onlooker, offer
from boomtable.tables.output.views import Views
from boomtable.tables.people.presence import Presence
from boomtable.tables.people.vouching import may_answer
from boomtable.tables.settings import DAY, TableSettings

OWN: Any = UNSET
"""Stands for a field that is added for each guest, and so is left out of what they all share."""


class Snapshots:
    def __init__(self, presence: Presence, schedule: Schedule, settings: TableSettings) -> None:
        self._settings = settings
        self._presence = presence
        self._schedule = schedule
        self._seats = 0
        self._alone = False
        self._described: Any = None
        """The ``TableInfo``, encoded already."""
        self._state: State | None = None
        self._deals = 0
        """The game and its deal, which the rules and the suggestions were worked out for."""
        self._rules = Raw()
        self._suggestions: dict[int, str] = {}
        self._audience: list[Onlooker] = []

    def redraw(self, table: Table) -> None:
        """Take in who is where, and the options. No move changes those, unless it ends the game."""
        self._seats = len(table.chairs)
        self._alone = table.alone
        if self._presence.guests:
            self._described = Raw(encode(describe(table, self._presence)))
        self._audience = [
            Onlooker(guest, self._you(table, guest.key), table.seat_in_game(guest.key))
            for guest in self._presence.guests
        ]

    def _you(self, table: Table, key: str | None) -> protocol.You:
        return protocol.You(
            table.seat_of(key),
            self._presence.hosting.is_host(table, key),
            nudge=False,
            played=table.seat_in_result(key),
            watch_pass=None if key else table.watch_pass,
            aside=self._aside(table, table.seat_of(key)),
            family_asked=awaits_family(table, table.seat_of(key)),
        )

    def _aside(self, table: Table, seat: int | None) -> protocol.Aside | None:
        if seat is None:
            return None
        told, present = table.asides, self._presence.people
        claims = [
            protocol.SeatClaim(it.id, table.seat_of(it.key) or 0, claim_number(it.token), it.at)
            for it in table.keyring.claims
            if may_answer(table, present, seat, it)
        ]
        anything = claims or told.let_in or told.notes or told.call
        return protocol.Aside(claims, told.let_in, told.notes, told.call) if anything else None

    def send(self, table: Table, now: float, only_nudged: bool = False) -> None:
        """Each guest's ``Snapshot`` is joined from pieces, so that none is encoded twice."""
        if not self._audience:
            return
        schedule, hosting = self._schedule, self._presence.hosting
        running = None if self._presence.is_halted(table) else table.playing
        shared = self._shared(table, running, now)
        slow = slow_state(table, self._settings)
        views = self._views(table.match.state) if table.match else None
        told, news = -1, b""
        for onlooker in self._audience:
            guest, seat, plays = onlooker.guest, onlooker.seat, onlooker.plays
            moves, nudge = NO_OFFER, False
            if running and plays is not None and plays in schedule.turns:
                legal = running.state.legal(plays)
                moves = offer(legal, self._suggestion(running, plays, legal))
                nudge = schedule.nudged and bool(legal)
            if only_nudged and not nudge:
                continue
            can_take_back = self._alone and table.turn_to_take_back(plays) is not None
            can_take_over = seat is not None and hosting.can_take_over(table, seat)
            if guest.told != told:
                told = guest.told
                news = b",".join(table.news_since(told))
            guest.told = table.news_count
            if slow:
                slow.missed = table.missed_by(seat)
            pieces = [
                shared,
                moves,
                onlooker.you(nudge, can_take_back, can_take_over),
                b',"news":[',
                news,
                b'],"slow":',
                encode(slow) if slow else b"null",
                b',"view":',
                views.of(plays) if views else b"{}",
                b"}",
            ]
            onlooker.put(b"".join(pieces))

    def _shared(self, table: Table, running: Match | None, now: float) -> bytes:
        """The fields that are the same for all, with the object left open."""
        schedule, presence = self._schedule, self._presence
        timed = running if presence.attended and not presence.reading else None
        snapshot = protocol.Snapshot(
            seq=table.seq,
            over=table.phase == "over",
            table=self._described,
            wait=schedule.shown_wait(now) if running else None,
            deadlines=schedule.deadlines(table, timed, now) if timed else [],
            choosing=schedule.choosing(table, running, presence, now) if running else None,
            legal=OWN,
            parts=OWN,
            suggested=OWN,
            you=OWN,
            news=OWN,
            slow=OWN,
            view=OWN,
        )
        return encode(snapshot)[:-1]

    def _suggestion(self, match: Match, seat: int, legal: list[Move]) -> str | None:
        if not legal or not legal[0].sets_up():
            return None
        if seat not in self._suggestions:
            advice = decide("normal", match.box.name, match.state, seat, 0)
            self._suggestions[seat] = advice.move.text
        return self._suggestions[seat]

    def _views(self, state: State) -> Views:
        if state is not self._state or state.deals != self._deals:
            self._state, self._deals = state, state.deals
            self._rules = Raw(encode(state.rules))
            self._suggestions.clear()
        return Views(state, self._rules)

    def pings(self) -> protocol.Pings:
        trips = {seat: guest.round_trip for seat, guest in self._presence.people.items()}
        found = [trips.get(seat) for seat in range(self._seats)]
        return protocol.Pings([None if trip is None else milliseconds(trip) for trip in found])


def slow_state(table: Table, settings: TableSettings) -> protocol.Slow | None:
    if not table.mode.patient:
        return None
    expires = table.changed_at and table.changed_at + int(settings.expire_days * DAY)
    return protocol.Slow(table.waiting(), expires)


def awaits_family(table: Table, seat: int | None) -> bool:
    """Only a member is told, since a guest may learn nothing of the family."""
    if seat is None or table.chairs[seat].member is None:
        return False
    return bool(table.asked.keys() - {chair.member for chair in table.chairs})


def describe(table: Table, presence: Presence) -> protocol.TableInfo:
    """What anyone with the code may know."""
    options, chairs, host = table.options, table.chairs, presence.hosting.seat(table)
    seats = [
        protocol.SeatInfo(
            name=chair.name,
            avatar=chair.avatar,
            bot=chair.bot,
            free=chair.free,
            present=seat in presence.people or chair.bot is not None or chair.on_offer,
            minded=seat in presence.minded,
            host=seat == host,
            wins=chair.wins,
            owner=chair is table.owner,
            stand_in=chair.stand_in if seat in presence.minded or chair.on_offer else None,
            shares_with=next((at for at in range(seat) if chair.shares_device(chairs[at])), None),
            handicap_ms=table.handicap_ms(chair),
            unnamed=chair.unnamed,
        )
        for seat, chair in enumerate(chairs)
    ]
    joined, left = table.comings_and_goings()
    return protocol.TableInfo(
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
        room=bool(table.open_seats()),
        games=table.games,
        break_by=table.break_by,
        seed_hash=table.match.proof.seed_hash if table.match and table.match.provable else None,
        next_seed_hash=table.next_seed_hash,
        result=table.result,
        slow=table.mode.patient,
        daily=table.match.daily if table.match else None,
        called_off=table.called_off,
        joined=joined,
        left=left,
        seating=table.seating,
        rules_for=table.rules_for,
        nearby=table.mode.in_a_room,
        waits_for=presence.gathering.waits_for,
    )
