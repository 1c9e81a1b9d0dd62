"""What a letter says, if it is still so."""

import json

from boomtable.games import BOXES
from boomtable.sentences import say
from boomtable.server.push.records import Letter
from boomtable.tables.environment import Environment
from boomtable.tables.output.glances import Summary
from boomtable.tables.running.agenda import WARNING
from boomtable.tables.settings import DAY


def news_of(letter: Letter, summary: Summary, environment: Environment) -> tuple[str, str] | None:
    """A title and a body. They are made from what anyone at the table may know."""
    table, game = summary.table, BOXES[summary.table.game].title
    if letter.kind == "asked":
        family, name = json.loads(letter.args)
        return (family, say("notification-asked", name=name, game=game)) if table.room else None
    own = summary.seats.get(letter.key)
    if own is None or summary.expires is None:
        return None
    names = [it.name for seat, it in enumerate(table.seats) if it.name and seat != own]
    title = say("notification-title", game=game, names=names) if names else game
    warned_at = summary.expires - WARNING * environment.settings.expire_days * DAY
    match letter.kind:
        case "turn" if own in summary.waiting and not table.break_by:
            return title, say("notification-turn")
        case "end":
            return title, say("notification-end")
        case "expiring" if environment.calendar() + 1 >= warned_at:  # the agenda rounds down
            return title, say("notification-expiring")
    return None
