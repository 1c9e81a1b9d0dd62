"""What can stop a run."""

from boomtable.bots.seating import BotError
from boomtable.games.errors import BoomtableError
from boomtable.record import Record


class FaultError(BotError):
    """An own bot failed in a game. The ``record`` stops where ``seat`` was asked for its move."""

    bot: str
    seat: int
    record: Record

    def __init__(self, code: str, sentence: str, bot: str, seat: int, record: Record) -> None:
        super().__init__(code, sentence)
        self.bot = bot
        self.seat = seat
        self.record = record

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, (self.code, self.sentence, self.bot, self.seat, self.record.dumps())


def _rebuild(code: str, sentence: str, bot: str, seat: int, text: str) -> FaultError:
    return FaultError(code, sentence, bot, seat, Record.loads(text))


class WorkerError(BoomtableError):
    """The processes or the cluster that should play the games cannot."""
