"""All that a client can ask for, as plain calls. It needs no network: the server is one way in.

A refusal is a :class:`~boomtable.games.errors.BoomtableError`.
"""

from boomtable.service.service import Service

__all__ = ["Service"]
