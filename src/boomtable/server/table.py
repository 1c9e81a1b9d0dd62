"""A table as its log adds up: seats, options and the game in play. No I/O and no clock."""

from collections import deque
from collections.abc import Iterable

from boomtable import fairness
from boomtable.games import BOXES
from boomtable.games.box import MOST_PLAYERS
from boomtable.games.news import Happening, who
from boomtable.protocol import News, Phase
from boomtable.record import Moved, Record, Shuffled
from boomtable.server import entries
from boomtable.server.chair import BOT_NAMES, Chair
from boomtable.server.match import Match

HISTORY = 40


class Table:
    def __init__(self, code: str, log: Iterable[entries.AnyEntry]) -> None:
        log = iter(log)
        opened = next(log)
        assert isinstance(opened, entries.Opened)
        self.code = code
        self.length = 1
        self.node: str | None = None
        """The node that last took it over."""
        self.options = opened.options
        self.host_key: str | None = opened.host_key
        self.host: Chair | None = None
        self._host_holds_token = False
        self._promise(opened.seed)
        self.break_by: str | None = None
        self.chairs: list[Chair] = []
        self.match: Match | None = None
        self.finished: Record | None = None
        self.games = 0
        self.turn_due = False
        """Whether the seating turns for the next game. It does unless the host has set it."""
        self.seq = 0
        self.news: deque[News] = deque(maxlen=HISTORY)
        self.news_count = 0
        for seat, bot in enumerate(opened.bots):
            self._set_seat(seat, bot)
        for entry in log:
            self.apply(entry)

    @property
    def phase(self) -> Phase:
        if self.match is None:
            return "lobby"
        return "over" if self.match.state.over else "playing"

    @property
    def playing(self) -> Match | None:
        return None if self.match is None or self.match.state.over else self.match

    @property
    def alone(self) -> bool:
        """Whether one person is playing against bots."""
        return sum(chair.bot is None for chair in self.chairs) == 1

    @property
    def hints(self) -> bool:
        return self.options.hints or self.alone

    def turn_to_take_back(self, seat: int | None) -> int | None:
        match = self.playing
        return match.last_turn(seat) if match and seat is not None and self.alone else None

    def seat_of(self, key: str | None) -> int | None:
        if key is not None:
            for seat, chair in enumerate(self.chairs):
                if chair.key == key:
                    return seat
        return None

    def is_host(self, key: str | None) -> bool:
        return key is not None and key in (self.host_key, self.host and self.host.key)

    def knows(self, key: str | None) -> bool:
        return self.seat_of(key) is not None or self.is_host(key)

    def seat_for_newcomer(self) -> int | None:
        if self.options.locked:
            return None
        for seat, chair in enumerate(self.chairs):
            if chair.free:
                return seat
        can_grow = self.options.grow and not self.playing and len(self.chairs) < MOST_PLAYERS
        return len(self.chairs) if can_grow else None

    def apply(self, entry: entries.AnyEntry) -> None:
        """Take in an entry that has been checked already."""
        match entry:
            case entries.Played():
                if entry.timed_out:
                    text = f"Time ran out for {who(entry.seat)}."
                    self._tell(Happening("timeout", text, entry.seat))
                self._add(Moved(entry.seat, entry.move, ms=entry.ms))
                if entry.id is not None:
                    self.chairs[entry.seat].accepted[entry.id] = self.seq
            case entries.Dealt():
                self._add(Shuffled(entry.cards))
            case entries.Outraced():
                assert self.match
                self.match.outraced(entry.seq).append(entry.seat)
            case entries.TookBack():
                assert self.match
                undone = self.match.record.events[entry.keep]
                assert isinstance(undone, Moved)
                self.match.take_back(entry.keep)
                self.seq = self.match.seq
                self._tell(Happening("back", f"{who(undone.seat)} took a turn back.", undone.seat))
            case entries.HostPassed():
                self._pass_hosting(self.chairs[entry.seat])
            case entries.Halted():
                self.break_by = entry.by
            case entries.Configured():
                self.options = entry.options
            case entries.Sat():
                chair = Chair(entry.name, entry.avatar, entry.key)
                self._put(entry.seat, chair)
                if entry.host:
                    self.host, self._host_holds_token = chair, True
            case entries.Renamed():
                chair = self.chairs[entry.seat]
                chair.name, chair.avatar = entry.name, entry.avatar
                self._put(entry.seat, chair)
            case entries.SeatSet():
                self._set_seat(entry.seat, entry.bot)
            case entries.SeatDropped():
                del self.chairs[entry.seat]
            case entries.SeatsSwapped():
                chairs, one, other = self.chairs, entry.seat, entry.other
                chairs[one], chairs[other] = chairs[other], chairs[one]
                self.turn_due = False
            case entries.Salted():
                self.chairs[entry.seat].salt = entry.salt
            case entries.Started():
                self._start(entry)
            case entries.Stopped():
                self.match = self.break_by = None
            case entries.TakenOver():
                self.node = entry.node
        self.length += 1

    def _put(self, seat: int, chair: Chair) -> None:
        self.chairs[seat : seat + 1] = [chair]
        if self.host and self.host not in self.chairs:
            self._pass_hosting(None)
        if match := self.playing:
            match.record.players[seat] = chair.name

    def _pass_hosting(self, heir: Chair | None) -> None:
        if self._host_holds_token:  # it must not outlast their hosting
            self.host_key = None
        self.host = heir

    def _promise(self, seed: str) -> None:
        self.next_seed, self.next_seed_hash = seed, fairness.hash_of(seed)

    def _set_seat(self, seat: int, bot: str | None) -> None:
        old = self.chairs[seat] if seat < len(self.chairs) else Chair()
        if bot and old.bot:
            old.bot = bot
            return
        taken = {chair.name for chair in self.chairs if chair is not old}
        name = next(name for name in BOT_NAMES if name not in taken)
        robot = Chair(name, avatar=BOT_NAMES.index(name), bot=bot)
        # In mid-game a bot plays a free seat's cards, so that needs a name too.
        self._put(seat, robot if bot or self.playing else Chair())

    def _start(self, entry: entries.Started) -> None:
        if entry.turn_seats:
            self.chairs.append(self.chairs.pop(0))
        names = [chair.name for chair in self.chairs]
        record = Record(
            self.options.game, names, dict(self.options.rules), takebacks=entry.retry or 0
        )
        salts = sorted(chair.salt for chair in self.chairs if chair.salt)
        proof = fairness.Proof(self.next_seed_hash, self.next_seed, salts)
        self.match = Match(
            BOXES[record.game], record, proof, self.seq, provable=entry.retry is None
        )
        self._promise(entry.next_seed)
        for chair in self.chairs:
            chair.salt = None
        self.games += 1
        self.turn_due = True
        self.news.clear()

    def _add(self, event: Moved | Shuffled) -> None:
        match = self.match
        assert match
        match.add(event)
        self.seq = match.seq
        for happening in match.latest:
            self._tell(happening)
        if match.state.over:
            self.finished = match.record
            for seat in match.state.winners:
                self.chairs[seat].wins += 1

    def _tell(self, what: Happening) -> None:
        assert self.match
        self.news_count += 1
        text = what.sentence(self.match.record.players)
        self.news.append(News(self.news_count, what.kind, text, what.seat, what.cards, what.amount))
