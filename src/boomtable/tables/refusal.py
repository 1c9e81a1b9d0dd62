"""The refusals that are a table's own, and not the rules'."""

from textwrap import shorten

import msgspec

from boomtable.characters import printable
from boomtable.games.errors import BoomtableError
from boomtable.sentences import say

UNREADABLE = (msgspec.MsgspecError, UnicodeError, RecursionError)
"""What decoding somebody's JSON can raise."""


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


class LaterLogError(RefusalError):
    """A log holds something that this version does not know."""

    def __init__(self) -> None:
        super().__init__("needs-upgrade", say("refusal-needs-upgrade"))


def unreadable(what: str, error: Exception) -> str:
    cause = printable(str(error), "?")  # the error may quote the sender's text
    return f"That {what} cannot be read: {shorten(cause, 200, placeholder=' …')}."


def no_game() -> RefusalError:
    return RefusalError("no-game", say("refusal-no-game"))


def too_many(code: str, sentence: str) -> RefusalError:
    return RefusalError(code, sentence, 429)


def no_such_table() -> RefusalError:
    return RefusalError("no-such-table", say("refusal-no-such-table"), 404)


def table_stopped() -> RefusalError:
    return RefusalError("table-stopped", say("refusal-table-stopped"), 500)
