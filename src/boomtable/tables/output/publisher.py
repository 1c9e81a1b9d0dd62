"""After each change: telling the guests, and setting the alarm for whatever comes next."""

from boomtable import protocol
from boomtable.games import BOXES
from boomtable.games.errors import BoomtableError, said
from boomtable.sentences import say
from boomtable.tables.decisions.referee import Choices, number_of
from boomtable.tables.decisions.schedule import Due, Schedule
from boomtable.tables.environment import Environment
from boomtable.tables.log.entries import Played
from boomtable.tables.log.table import Table
from boomtable.tables.output.snapshots import Snapshots
from boomtable.tables.output.stickers import Stickers
from boomtable.tables.people.guest import Guest
from boomtable.tables.people.presence import Presence
from boomtable.tables.refusal import TooLateError
from boomtable.tables.timers import Alarm


class Publisher:
    def __init__(
        self, presence: Presence, schedule: Schedule, alarm: Alarm, environment: Environment
    ) -> None:
        self.presence = presence
        self.schedule = schedule
        self.alarm = alarm
        self.choices = Choices()
        self.snapshots = Snapshots(presence, schedule, environment.settings)
        self.stickers = Stickers(presence)
        self.racing = False
        self.handicaps: dict[str | None, float] = {}
        """The seconds that plays wait, by the player's key."""
        self.stale_since: float | None = None
        """When the store failed, if nobody has been shown the table since."""
        self._clock = environment.clock
        self._metrics = environment.metrics
        self._environment = environment

    def publish(self, table: Table) -> None:
        self.recount(table)
        self.show(table)

    def recount(self, table: Table) -> None:
        """Take in who is where. A person's move changes none of that, and skips this for speed."""
        race, now = BOXES[table.options.game].race, self._clock.time()
        self.racing = race and table.playing is not None
        self.handicaps = {
            chair.key: ms / 1000 for chair in table.chairs if (ms := table.handicap_ms(chair))
        }
        for guest in self.presence.guests:
            guest.measure_trips(race)
        reading, waited = self.presence.reading, self.presence.gathering.waits_for
        self.presence.served = self._environment.serves(table.node)
        self.presence.count(table, now)
        if reading and not self.presence.reading:
            self.schedule.restart_clocks(now)
        if waited and not self.presence.gathering.waits_for and table.playing:
            self.schedule.resume(table.playing, now, count_in=True)
        self.snapshots.redraw(table)

    def follow(self, table: Table, played: Played) -> None:
        """Take in a move that has been saved, whoever made it, and plan what comes next."""
        match = table.match
        assert match
        self._metrics.count("move")
        self.stickers.follow(match)
        self.schedule.follow_move(table, match, played, self._clock.time())

    def show(self, table: Table, only_nudged: bool = False) -> None:
        now, self.stale_since = self._clock.time(), None
        if self.choices.waiting:
            self.answer_choices(table)
        self.presence.hosting.note_progress(table, now, len(self.presence.guests))
        self.snapshots.send(table, now, only_nudged)
        self.stickers.send()
        self.set_alarm(table, now)

    def next_due(self, table: Table, now: float) -> Due | None:
        if not (table.playing and self.presence.attended) or self.presence.is_halted(table):
            return None
        any_choice = bool(self.choices.waiting)
        plan = self.schedule.plan(table, table.playing, self.presence, now, any_choice)
        return min(plan, default=None)

    def set_alarm(self, table: Table, now: float) -> None:
        at = self.presence.next_change(now)
        if due := self.next_due(table, now):
            at = due.at if at is None else min(at, due.at)
        self.alarm.set(at)

    # Answers to moves.

    def accept(
        self, table: Table, guest: Guest, asked: protocol.MoveRequest, played: Played, noted: bool
    ) -> None:
        """Answer a person's move that has just been saved, and show it to all."""
        self.follow(table, played)
        guest.send(protocol.Accepted(asked.id, table.seq))
        new_host = self.presence.hosting.note_action(table, guest.key)
        if new_host or noted or not table.playing:
            self.recount(table)
        self.show(table)

    def confirm(self, table: Table, guest: Guest, asked: protocol.MoveRequest) -> bool:
        """If this move has been accepted, say so."""
        if (seq := number_of(table, guest.key, asked)) is not None:
            guest.send(protocol.Accepted(asked.id, seq))
        return seq is not None

    def refuse(self, guest: Guest, asked: protocol.MoveRequest, error: BoomtableError) -> None:
        self._metrics.count_refusal(error.code)
        by = error.by if isinstance(error, TooLateError) else None
        guest.send(protocol.Refused(asked.id, error.code, said(error), by))

    def answer_choices(self, table: Table) -> None:
        """Tell the choosers of a paced beat how it came out."""
        for choice in self.choices.take_decided(table, self.schedule, self.presence):
            if not self.confirm(table, choice.guest, choice.asked):
                by = table.match.mover(choice.seq + 1) if table.match else None
                late = TooLateError(say("refusal-another-choice"), by=by)
                self.refuse(choice.guest, choice.asked, late)
