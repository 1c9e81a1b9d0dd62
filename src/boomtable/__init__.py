"""Boom, Kaboom and Countdown: three family card games."""

from boomtable.game import Game
from boomtable.games.errors import BoomtableError, IllegalMoveError, SetupError, UnreadableMoveError
from boomtable.games.move import Move
from boomtable.games.view import View
from boomtable.new import new_game
from boomtable.record import Record, RecordError

__all__ = [
    "BoomtableError",
    "Game",
    "IllegalMoveError",
    "Move",
    "Record",
    "RecordError",
    "SetupError",
    "UnreadableMoveError",
    "View",
    "new_game",
]
