"""The refusals that people and families give in more than one place."""

from boomtable.sentences import say
from boomtable.tables.refusal import RefusalError


class LaterJournalError(RefusalError):
    """A log holds something that this version does not know."""

    def __init__(self) -> None:
        super().__init__("needs-upgrade", say("refusal-people-need-upgrade"))


def no_such_person() -> RefusalError:
    return RefusalError("no-such-person", say("refusal-no-such-person"), 401)


def device_removed() -> RefusalError:
    return RefusalError("device-removed", say("refusal-device-removed"), 403)


def bad_link() -> RefusalError:
    return RefusalError("bad-link", say("refusal-bad-link"), 404)


def no_such_family() -> RefusalError:
    """A stranger gets the same whether or not there is one."""
    return RefusalError("no-such-family", say("refusal-no-such-family"), 404)


def no_such_member() -> RefusalError:
    return RefusalError("no-such-member", say("refusal-no-such-member"), 404)


def not_keeper() -> RefusalError:
    return RefusalError("not-keeper", say("refusal-not-keeper"), 403)


def history_full() -> RefusalError:
    return RefusalError("history-full", say("refusal-history-full"))
