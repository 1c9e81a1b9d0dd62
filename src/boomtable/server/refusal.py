"""The server's own refusals."""

from boomtable.games.errors import BoomtableError


class RefusalError(BoomtableError):
    """A request is turned down. ``status`` is used if it came over HTTP."""

    def __init__(self, code: str, sentence: str, status: int = 409) -> None:
        super().__init__(code, sentence)
        self.status = status


class TooLateError(RefusalError):
    """The move was good when the player chose it. ``winner`` is the move that got there first."""

    def __init__(self, sentence: str, winner: int | None = None, by: int | None = None) -> None:
        super().__init__("too-late", sentence)
        self.winner = winner
        self.by = by


def no_such_table() -> RefusalError:
    return RefusalError("no-such-table", "There is no table with that code.", 404)
