"""A table as its log has it: seats, options and the game in play. ``folding`` makes one."""

from collections import deque
from hashlib import sha256
from typing import NamedTuple

from boomtable import fairness
from boomtable.games import BOXES
from boomtable.games.box import MOST_PLAYERS
from boomtable.games.news import Happening
from boomtable.protocol import Ending, News, Phase, Result
from boomtable.record import Record
from boomtable.tables.encoding import encode
from boomtable.tables.log import entries
from boomtable.tables.log.asides import Asides
from boomtable.tables.log.chair import Chair
from boomtable.tables.log.keyring import Keyring
from boomtable.tables.log.match import Match
from boomtable.tables.mode import LIVE, Kind, mode_of
from boomtable.tables.tokens import key_of


class Finish(NamedTuple):
    entry: int
    """The number of the log's entry that ended the game."""
    result: Result
    keys: list[str | None]
    """Of its players, even those who have no seat now."""
    members: list[str | None]


class Table:
    def __init__(self, code: str, opened: entries.Opened) -> None:
        self.code = code
        self.length = 1
        self.version = 1
        """Of the log's format: the oldest that may serve it."""
        self.node: str | None = None
        """The node that last took it over."""
        self.options = opened.options
        self.changed_at = opened.at
        """The time in its last entry that has one."""
        self.stirred_at = opened.at
        """The same, leaving out what a mere visit writes."""
        self.host_key: str | None = opened.host_key
        self.owner: Chair | None = None
        self.owner_holds_token = False
        self.loan: tuple[str | None, bool] = None, False
        """The key of whoever was last logged as the owner's deputy, and whether they took over."""
        self.watch_pass = sha256(f"watch {opened.host_key}".encode()).hexdigest()[:32]
        self.commit_to(opened.seed)
        self.break_by: str | None = None
        self.chairs: list[Chair] = []
        self.seating = 0
        """Goes up whenever a seat's number comes to mean another seat, or another person."""
        self.rules_for = len(opened.bots)
        """How many seats there were when the house rules were last changed, or dealt by."""
        self.match: Match | None = None
        self.finished: Record | None = None
        self.result: Result | None = None
        self.finishes: list[Finish] = []
        self.turns: dict[str, int] = {}
        """At a slow table: the keys that it waits for, each with the entry that began the wait."""
        self.finishers: list[str | None] = []
        """The keys of the result's players."""
        self.shown: set[tuple[str, int, int]] = set()
        """In this game: each key or device, with a deal and a seat whose cards it was shown."""
        self.games = 0
        self.called_off = False
        """Whether the host ended the last game before anyone had won it."""
        self.turn_due = False
        """Whether the seating turns for the next game. It does unless the host has set it."""
        self.seq = 0
        self.news: deque[bytes] = deque()
        """Each ``News`` is encoded once for all the guests, and takes less room so."""
        self.news_count = 0
        self.keyring = Keyring()
        self.asides = Asides()
        self.family: str | None = None
        self.askings: list[tuple[int, entries.Asked]] = []
        """Each with the number of its entry."""
        self.mode = LIVE
        self.configure(opened.options, "played")

    @property
    def phase(self) -> Phase:
        if self.match is None:
            return "lobby"
        return "over" if self.match.over else "playing"

    @property
    def playing(self) -> Match | None:
        return None if self.match is None or self.match.over else self.match

    @property
    def alone(self) -> bool:
        """Whether one person is playing against bots."""
        return sum(chair.bot is None for chair in self.chairs) == 1

    def handicap_ms(self, chair: Chair) -> int:
        """It counts only in a live race."""
        options = self.options
        return chair.handicap_ms if BOXES[options.game].race and not options.paced else 0

    @property
    def hints(self) -> bool:
        return (self.options.hints or self.alone) and (self.mode.aids or not self.playing)

    def turn_to_take_back(self, seat: int | None) -> int | None:
        match = self.playing
        if match is None or seat is None or not self.alone or not self.mode.aids:
            return None
        return match.last_decision(seat)

    def seat_of(self, key: str | None) -> int | None:
        if key is not None:
            for seat, chair in enumerate(self.chairs):
                if chair.key == key:
                    return seat
        return None

    def seat_in_result(self, key: str | None) -> int | None:
        return self.finishers.index(key) if key and key in self.finishers else None

    def seat_in_game(self, key: str | None) -> int | None:
        """The seat whose view someone gets: where they sit or, once a game is over, sat."""
        return self.seat_of(key) if self.playing else self.seat_in_result(key)

    def missed_by(self, seat: int | None) -> Ending | None:
        return self.chairs[seat].missed if self.playing and seat is not None else None

    def waits_for(self, seat: int) -> bool:
        """Whether it is this seat's turn. Never in a race, where who can move is a secret."""
        match = self.playing
        return match is not None and not match.box.race and match.state.can_move(seat)

    def waiting(self) -> list[int]:
        return [seat for seat in range(len(self.chairs)) if self.waits_for(seat)]

    @property
    def goes_on_alone(self) -> bool:
        """Whether a deal or a bot's move is due, and is to be made even with nobody there."""
        running = self.mode.lasting and self.playing is not None and not self.break_by
        only_people_are_due = 0 < len(self.turns) == len(self.waiting())
        return running and not only_people_are_due and any(it.key for it in self.chairs)

    @property
    def owner_key(self) -> str | None:
        return self.owner.key if self.owner else self.host_key

    @property
    def closed(self) -> bool:
        """Whether it is a room's, and its host has left it for good."""
        return self.mode.in_a_room and self.owner_key is None

    def is_owner(self, key: str | None) -> bool:
        return key is not None and key in (self.host_key, self.owner_key)

    def knows(self, key: str | None) -> bool:
        return self.seat_of(key) is not None or self.is_owner(key)

    def opened_by(self, token: str | None) -> str | None:
        """The key that someone's token stands for just now."""
        return None if token is None else self.keyring.opens(key_of(token))

    def is_new(self, token: str) -> bool:
        """Whether the token with this hash has no meaning here."""
        return not (self.knows(token) or self.keyring.knows(token))

    @property
    def asked(self) -> dict[str, int]:
        """The members who have been asked to it, and when each last was."""
        return {member: it.at or 0 for _, it in self.askings for member in it.people}

    def open_seats(self) -> list[int]:
        """Where a newcomer could sit. One past the last is a new seat."""
        if self.options.locked:
            return []
        can_grow = self.options.grow and not self.playing and len(self.chairs) < MOST_PLAYERS
        free = [seat for seat, chair in enumerate(self.chairs) if chair.free]
        return [*free, len(self.chairs)] if can_grow else free

    def seats_held(self, keys: list[str | None]) -> set[int]:
        """Those whose cards any of these keys or devices has been shown in this deal."""
        deals = self.playing.state.deals if self.playing else None
        return {seat for key, deal, seat in self.shown if key in keys and deal == deals}

    def configure(self, options: entries.Options, kind: Kind) -> None:
        if (options.game, options.rules) != (self.options.game, self.options.rules):
            self.rules_for = len(self.chairs)
        self.options = options
        self.mode = mode_of(options.slow and not BOXES[options.game].race, options.nearby, kind)
        self.news = deque(self.news, maxlen=self.mode.news_kept)

    def commit_to(self, seed: str) -> None:
        self.next_seed, self.next_seed_hash = seed, fairness.hash_of(seed)

    def comings_and_goings(self) -> tuple[list[str], list[str]]:
        """The names of those who have sat down since the result, and of those who have left."""
        if self.result is None:
            return [], []
        come = [it.name for it in self.chairs if it.key and it.key not in self.finishers]
        played = zip(self.result.players, self.finishers, strict=True)
        gone = [player.name for player, key in played if key and self.seat_of(key) is None]
        back = set(come) & set(gone)  # with a new token
        return [it for it in come if it not in back], [it for it in gone if it not in back]

    def news_since(self, told: int) -> list[bytes]:
        """As much as is kept of what came after the news with this number."""
        news = self.news
        return [news[-back] for back in range(min(len(news), self.news_count - told), 0, -1)]

    def tell(self, what: Happening) -> None:
        assert self.match
        self.news_count += 1
        self.news.append(encode(News.of(what, self.news_count, self.match.record.players)))
