"""A person's seats. Each of their devices has its own token for each, made from its secret."""

import hmac
from dataclasses import dataclass
from itertools import chain, count

from boomtable.people import refusals
from boomtable.people.person import Seated
from boomtable.people.persons import Device
from boomtable.people.roster import Member, Roster
from boomtable.protocol import NewSeat, SeatTaken
from boomtable.protocol.people import HeldSeats, SeatTokens
from boomtable.sentences import say
from boomtable.service.people.evictions import shut_out
from boomtable.service.service import Service
from boomtable.tables.log import entries
from boomtable.tables.log.table import Table
from boomtable.tables.people.vouching import check_unseen
from boomtable.tables.refusal import RefusalError
from boomtable.tables.running.live import LiveTable
from boomtable.tables.tokens import key_of


async def sit(
    service: Service, table: LiveTable, asked: NewSeat, token: str | None = None
) -> SeatTaken:
    """With a device's secret, a person gets the seat that they hold, or else a new one."""
    plain = token is None or await table.knows(token)
    device = None if plain else await service.people.persons.known(token)
    if device is None and asked.member is None:
        return await table.sit(asked, token)
    if device is None or token is None:
        raise refusals.no_such_member()
    roster = await _roster_at(service, table, device)
    member = _member_for(roster, device, asked.member) if roster else None
    if asked.member and not member:
        raise refusals.no_such_member()
    places = roster.places_ever(device.person.ids) if roster else set()
    await expect(service, table, device)
    async with table.writer as folded:
        taken = await Sitter(table, folded, device, token).sit(asked, member, places)
    await confirm(service, device, token)
    return taken


async def hold_seats(
    service: Service, table: LiveTable, token: str | None, asked: SeatTokens
) -> HeldSeats:
    device = await service.people.persons.by_token(token)
    assert token
    roster = await _roster_at(service, table, device)
    member = roster.place_of(device.person.ids) if roster else None
    async with table.writer as folded:
        family = folded.family if member else None
        if not Sitter(table, folded, device, token).has_a_stake(asked.tokens):
            return HeldSeats([], family)
    await expect(service, table, device)
    async with table.writer as folded:
        seats = await Sitter(table, folded, device, token).gather(asked.tokens, member)
    await confirm(service, device, token)
    return HeldSeats(seats, family)


async def expect(service: Service, table: LiveTable, device: Device) -> None:
    """Note the table before the device has a token there, so that removing it finds them all."""
    async with table.writer as folded:
        seated = Seated(folded.code, device.key, folded.mode.lasting, folded.family)
    await service.people.persons.note_seat(device.person, seated)


async def confirm(service: Service, device: Device, secret: str | None) -> None:
    """A device that was removed while it was being given a token loses that too."""
    try:
        await service.people.persons.by_token(secret)
    except RefusalError:
        await shut_out(service, device)
        raise


async def _roster_at(service: Service, table: LiveTable, device: Device) -> Roster | None:
    async with table.writer as folded:
        code = folded.family or ""
    cover = await service.people.families.cover(code) if code in device.person.families else None
    return cover.roster if cover else None


def _member_for(roster: Roster, device: Device, child: str | None) -> Member | None:
    """Nobody for a guest, who may sit as at any table."""
    try:
        member = roster.admit(device.person.ids)
    except RefusalError as error:
        if error.code == "no-such-family":
            return None
        raise
    if child in (None, member.id):
        return member
    return None if roster.member(child or "").holders else roster.member(child or "")


@dataclass
class Sitter:
    """A person's device at a table whose writer is in hand."""

    live: LiveTable
    table: Table
    device: Device
    secret: str

    async def sit(self, asked: NewSeat, member: Member | None, places: set[str]) -> SeatTaken:
        """A seat taken as any of the person's ``places`` is theirs, and one for a child is not."""
        table, person = self.table, self.device.person
        for_child = member is not None and not member.holders
        seats = [at for at, it in enumerate(table.chairs) if member and it.member == member.id]
        if not for_child:
            seats += [at for at in self._seats() if table.chairs[at].member in {None, *places}]
        if not seats and not member:  # they may have sat here as a member of a family now gone
            seats = self._seats()
        if not seats:
            token = self._token(None, 0, asked.token)
            opener = self._tenure(table.host_key) is not None and not for_child
            bearer = table.host_key if opener else None
            sat = self.live.seating(table, asked, key_of(token), bearer, sorted(person.ids))
            await self._hold(key_of(token), 0, token, member, sat)
            return SeatTaken(table.seat_of(key_of(token)) or 0, token)
        seat, before = seats[0], []
        key = table.chairs[seat].key or ""
        if (tenure := self._tenure(key)) is None:
            assert member
            tenure, token = len(table.keyring.tenures[key]), self._token(None, 0, asked.token)
            before = [self._let_in(seat, member, token, asked.device)]
        else:
            token = self._token(key, tenure, asked.token)
        await self._hold(key, tenure, token, member, before)
        return SeatTaken(seat, token)

    def has_a_stake(self, tokens: list[str]) -> bool:
        return bool(self._seats() or any(map(self._place_of, tokens)))

    async def gather(self, tokens: list[str], member: Member | None) -> list[SeatTaken]:
        """Make these tokens' seats the person's, and give all that they then have here."""
        table, given = self.table, {}
        for token in tokens:
            if place := self._place_of(token):
                given[place] = token
                await self._hold(*place, token, member)
        taken = []
        for seat in self._seats():
            key = table.chairs[seat].key or ""
            tenure = self._tenure(key) or 0
            token = given.get((key, tenure)) or self._token(key, tenure)
            await self._hold(key, tenure, token)
            taken.append(SeatTaken(seat, token))
        return taken

    def _seats(self) -> list[int]:
        chairs = enumerate(self.table.chairs)
        return [seat for seat, chair in chairs if self._tenure(chair.key) is not None]

    def _tenure(self, key: str | None) -> int | None:
        return self.table.keyring.tenure_for(key, self.device.person.ids)

    def _place_of(self, token: str) -> tuple[str, int] | None:
        """The key and tenure that a token is of, unless it is dead or another person's."""
        keyring = self.table.keyring
        key, at = keyring.key_of(key_of(token)), keyring.tenure_of(key_of(token))
        holder = keyring.tenures[key][at].person if key in keyring.tenures else None
        ours = holder is None or holder in self.device.person.ids
        return (key, at) if ours and self.table.knows(key) else None

    def _token(self, key: str | None, tenure: int, wanted: str | None = None) -> str:
        """One that opens this tenure already, or else is new here. Asking again gives the same."""
        table, secret = self.table, self.secret.encode()
        made = (hmac.digest(secret, f"{table.code} {n}".encode(), "sha256").hex() for n in count())
        return next(
            token
            for token in chain(filter(None, [wanted]), made)
            if table.is_new(key_of(token)) or self._place_of(token) == (key, tenure)
        )

    def _let_in(
        self, seat: int, member: Member, token: str, device: str | None
    ) -> entries.AnyEntry:
        """A member's place has come to this person, and their seats follow, for all to see."""
        if not member.holders or seat in self.live.presence.people:
            raise RefusalError("seat-held", say("refusal-seat-held"))
        browser = key_of(device) if device else None
        check_unseen(self.table, seat, [browser, *self.device.person.ids])
        return entries.LetIn(seat, key_of(token), member.holders[-1].by or member.name, browser)

    async def _hold(
        self,
        key: str,
        tenure: int,
        token: str,
        member: Member | None = None,
        before: list[entries.AnyEntry] | None = None,
    ) -> None:
        table, device = self.table, self.device
        held = entries.Held(key, key_of(token), device.person.id, device.key, tenure)
        seat = table.seat_of(key)
        vacant = bool(before) if seat is None else not table.chairs[seat].member
        if member and vacant and all(chair.member != member.id for chair in table.chairs):
            held.member = member.id
        if before or held.member or held.token not in table.keyring.tokens_on(device.key):
            await self.live.save(table, *before or [], held)
