"""All that a client can ask for, as plain calls. It needs no network: the server is one way in.

A refusal is a :class:`~boomtable.games.errors.BoomtableError`.
"""

from boomtable.service.service import Service, TableService
from boomtable.service.session import Session
from boomtable.service.workers import InlineWorkers
from boomtable.tables.people.guest import LocalGuest

__all__ = ["InlineWorkers", "LocalGuest", "Service", "Session", "TableService"]
