"""One game at a table, and the judging of moves that were chosen a moment ago."""

from boomtable import fairness
from boomtable.games.box import Box
from boomtable.games.move import Move
from boomtable.games.news import Happening
from boomtable.protocol import MessageId
from boomtable.record import Event, Moved, Record, Shuffled, advance
from boomtable.server.entries import Dealt, Played
from boomtable.server.refusal import RefusalError, TooLateError


class Match:
    def __init__(self, box: Box, record: Record, seed: str, seq: int) -> None:
        self.box = box
        self.record = record
        self.seed = seed
        self.state = record.start()
        self.first_seq = self.seq = seq
        self.latest: list[Happening] = []
        """What the last event made happen."""
        self.accepted: dict[tuple[int, MessageId], int] = {}
        self._moved_at = [seq] * self.state.players
        # The position as last dealt. Any later one can be replayed from it.
        self._dealt = self.state.copy()
        self._dealt_at = seq

    def add(self, event: Event) -> None:
        self.state.news = self.latest = []
        advance(self.state, self.box, event)
        self.record.events.append(event)
        self.seq += 1
        if self.state.deals != self._dealt.deals:
            self._dealt, self._dealt_at = self.state.copy(), self.seq

    def add_move(self, played: Played) -> None:
        self.add(Moved(played.seat, played.move, played.ms, played.beat))
        self._moved_at[played.seat] = self.seq
        if played.id is not None:
            self.accepted[played.seat, played.id] = self.seq

    def deal(self) -> Dealt:
        """The shuffle that is due."""
        number = sum(isinstance(event, Shuffled) for event in self.record.events)
        return Dealt(fairness.shuffled(self.state.shuffle_due(), self.seed, [], number))

    def judge(self, seat: int, move: Move, seen: int) -> None:
        """Refuse a move unless it was legal at ``seen``, and nothing since has spoiled it."""
        if seen > self.seq:
            raise RefusalError("bad-seen", f"This table has only reached number {self.seq}.")
        if seen < self._dealt_at:
            raise TooLateError("Too late: the cards have been dealt again.")
        since = self.record.events[len(self.record.events) - (self.seq - seen) :]
        then = self.state
        if since:
            then = self._dealt.copy()
            for event in self.record.events[self._dealt_at - self.seq : -len(since)]:
                advance(then, self.box, event)
        if not then.allows(seat, move):
            raise then.refusal(seat, move)
        if self._moved_at[seat] > seen:
            raise TooLateError("Too late: you have already moved.")
        if not self.state.allows(seat, move):
            by = next(event.seat for event in since if isinstance(event, Moved))
            raise TooLateError(f"Too late: {self.record.players[by]} was quicker.", seen + 1, by)
