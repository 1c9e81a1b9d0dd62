"""What entries do to a table's seats: who has each, who hosts, and which tokens open them."""

from msgspec.structs import replace

from boomtable.bots.levels import BotName
from boomtable.games.news import CommonKind, did
from boomtable.protocol import LetIn
from boomtable.tables.log import entries
from boomtable.tables.log.chair import Chair, bot_chair
from boomtable.tables.log.keyring import Claim
from boomtable.tables.log.names import ONCE_NAMELESS
from boomtable.tables.log.table import Table


def sit(table: Table, entry: entries.Sat) -> None:
    table.keyring.begin(entry.key)
    chair = Chair(entry.name, entry.avatar, entry.key, entry.device)
    alone_of_old = entry.host and entry.name == ONCE_NAMELESS
    chair.unnamed = alone_of_old if entry.unnamed is None else entry.unnamed
    if entry.host:
        table.owner, table.owner_holds_token = chair, True
    put(table, entry.seat, chair)
    if table.playing:
        table.tell(did(CommonKind.SEAT, "news-seat", entry.seat))


def set_seat(table: Table, seat: int, bot: BotName | None) -> None:
    old = table.chairs[seat] if seat < len(table.chairs) else Chair()
    goes_on = old.can_play_as(bot) if bot else table.playing is not None
    if old.name and not old.key and goes_on:
        old.bot, old.stand_in = bot, old.bot or old.stand_in
        return
    robot = bot_chair(bot, [chair.name for chair in table.chairs if chair is not old])
    # In mid-game a bot plays a free seat's cards, so that needs a name too.
    put(table, seat, robot if bot or table.playing else Chair())
    if old.key and not any(chair.key for chair in table.chairs):
        table.options = replace(table.options, locked=False)  # nobody is left to unlock it


def put(table: Table, seat: int, chair: Chair) -> None:
    if (match := table.playing) and chair.key != table.chairs[seat].key:
        match.settled = len(match.record.events)
        match.aided.add(seat)  # somebody else has played these cards
    if seat < len(table.chairs) and table.chairs[seat].key not in (None, chair.key):
        table.seating += 1
    table.chairs[seat : seat + 1] = [chair]
    if table.owner and table.owner not in table.chairs:
        pass_hosting(table, None)
    if match := table.playing:
        match.record.players[seat] = chair.name
        note_holder(table, seat, match.state.deals)


def note_holder(table: Table, seat: int, deal: int) -> None:
    chair = table.chairs[seat]
    host_key = table.host_key if chair is table.owner and table.owner_holds_token else None
    marks = chair.key, chair.device, host_key, table.keyring.person_of(chair.key)
    table.shown |= {(key, deal, seat) for key in marks if key}


def pass_hosting(table: Table, heir: Chair | None) -> None:
    if table.owner_holds_token:  # the old host's token must stop working
        table.host_key = None
    table.owner = heir


def turn_keys(table: Table, entry: entries.AnyEntry) -> None:
    keyring = table.keyring
    match entry:
        case entries.Held():
            keyring.hold(entry)
            if (seat := table.seat_of(entry.key)) is not None:
                chair = table.chairs[seat]
                chair.member = entry.member or chair.member
                put(table, seat, chair)
        case entries.Revoked():
            keyring.revoke(entry.tokens)
        case entries.Disowned():
            keyring.disown(entry.key, entry.tenure)
        case entries.Claimed():
            key = table.chairs[entry.seat].key or ""
            keyring.claim(Claim(table.length, key, entry.token, entry.device, entry.at or 0))
        case entries.TurnedAway():
            keyring.turn_away(entry.token)
        case entries.LetIn():
            table.chairs[entry.seat].device = entry.device
            keyring.let_in(table.chairs[entry.seat].key or "", entry.token, entry.by)
            _tell_of_new_device(table, entry.seat, entry.by)
        case entries.Reclaimed():
            keyring.take_back(table.chairs[entry.seat].key or "", entry.tenure)
            _tell_of_new_device(table, entry.seat, None)


def _tell_of_new_device(table: Table, seat: int, by: str | None) -> None:
    put(table, seat, table.chairs[seat])
    table.asides.add_let_in(LetIn(table.length, table.chairs[seat].name, by))
    if table.playing:
        key = "news-seat-taken-back" if by is None else "news-let-in"
        table.tell(did(CommonKind.SEAT, key, seat))
