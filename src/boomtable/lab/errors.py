"""What can stop a run."""

from boomtable.bots.seating import BotError
from boomtable.games.errors import BoomtableError
from boomtable.record import Record


class FaultError(BotError):
    """An own bot failed in a game. The ``record`` stops where ``seat`` was asked for its move."""

    def __init__(self, code: str, sentence: str, bot: str, seat: int, record: Record) -> None:
        super().__init__(code, sentence)
        self.bot = bot
        self.seat = seat
        self.record = record

    def __reduce__(self) -> tuple[object, ...]:
        return FaultError, (self.code, self.sentence, self.bot, self.seat, self.record)


class WorkerError(BoomtableError):
    """The processes or the cluster that should play the games cannot."""
