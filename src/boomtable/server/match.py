"""One game at a table, and the judging of moves that were chosen a moment ago."""

from boomtable import fairness
from boomtable.games.box import Box
from boomtable.games.move import Move
from boomtable.games.news import Happening
from boomtable.games.state import State
from boomtable.record import Event, Moved, Record, advance, last_position
from boomtable.server.entries import Dealt
from boomtable.server.refusal import RefusalError, TooLateError

# No move stays good for this many events: a whole hand of Boom is shorter.
MARK_EVERY = 512


class Match:
    def __init__(
        self, box: Box, record: Record, proof: fairness.Proof, seq: int, provable: bool
    ) -> None:
        self.box = box
        self.record = record
        self.proof = proof
        self.provable = provable
        """Whether all its shuffles come from the seed, and none from another game's record."""
        self.seq = seq
        self.latest: list[Happening] = []
        """What the last event made happen."""
        self._replay()

    def _replay(self) -> None:
        self.state = last_position(self.record)
        self._shuffles = sum(not isinstance(event, Moved) for event in self.record.events)
        self._moved_at = [0] * self.state.players
        # A position or two from this deal, to replay the one that a player saw.
        self._marks = [(self.seq, self.state.copy())]

    def add(self, event: Event) -> None:
        self.state.news = self.latest = []
        advance(self.state, self.box, event)
        self.record.events.append(event)
        self.seq += 1
        if isinstance(event, Moved):
            self._moved_at[event.seat] = self.seq
        else:
            self._shuffles += 1
        marked_at, marked = self._marks[-1]
        if self.state.deals != marked.deals:
            self._marks = [(self.seq, self.state.copy())]
        elif self.seq - marked_at == MARK_EVERY:
            self._marks = [self._marks[-1], (self.seq, self.state.copy())]
        if self.state.over and self.provable:
            self.record.fairness = self.proof

    def last_turn(self, seat: int) -> int | None:
        """Where a seat's last turn begins among the events. In a race each move is a turn."""
        found = None
        for index in reversed(range(len(self.record.events))):
            event = self.record.events[index]
            if isinstance(event, Moved) and event.seat == seat:
                found = index
                if self.box.race:
                    break
            elif found is not None:
                break
        return found

    def take_back(self, keep: int) -> None:
        undone, self.record.events = self.record.events[keep:], self.record.events[:keep]
        self.record.takebacks += sum(isinstance(event, Moved) for event in undone)
        self.seq += 1
        self.latest = []
        self._replay()

    def deal(self) -> Dealt:
        """The shuffle that is due."""
        return Dealt(fairness.shuffled(self.state.shuffle_due(), self.proof, self._shuffles))

    def outraced(self, seq: int) -> list[int]:
        """The seats that the move with this number outraced."""
        event = self.record.events[seq - self.seq - 1]
        assert isinstance(event, Moved)
        return event.beat

    def mover(self, seq: int) -> int | None:
        """Who made the event with this number, if it is a move of this game."""
        back = seq - self.seq - 1
        event = self.record.events[back] if -len(self.record.events) <= back < 0 else None
        return event.seat if isinstance(event, Moved) else None

    def judge(self, seat: int, move: Move, seen: int) -> None:
        """Refuse a move unless it was legal at ``seen``, and nothing since has spoiled it."""
        if seen > self.seq:
            raise RefusalError("bad-seen", f"This table has only reached number {self.seq}.")
        if seen < self._marks[0][0]:
            raise TooLateError("Too late: the game has moved on.")
        then = self._position_at(seen)
        if not then.allows(seat, move):
            raise then.refusal(seat, move)
        if self._moved_at[seat] > seen:
            raise TooLateError("Too late: you have already moved.")
        if then is not self.state and not self.state.allows(seat, move):
            winner = self.record.events[seen - self.seq]
            assert isinstance(winner, Moved)  # nobody has a legal move before a shuffle
            name = self.record.players[winner.seat]
            raise TooLateError(f"Too late: {name} was quicker.", seen + 1, winner.seat)

    def _position_at(self, seq: int) -> State:
        if seq == self.seq:
            return self.state
        marked_at, marked = self._marks[0]
        state = marked.copy()
        for event in self.record.events[marked_at - self.seq : seq - self.seq]:
            advance(state, self.box, event)
        return state
