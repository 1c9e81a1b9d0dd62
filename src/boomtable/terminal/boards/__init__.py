"""How each game looks and sounds, and what its keys mean."""

from typing import Any

from boomtable.games.parts import Part
from boomtable.terminal.boards.board import Board
from boomtable.terminal.situation import Situation

BOARDS: Part[type[Board[Any]]] = Part(
    "terminal board", "boomtable.terminal.boards.{name}:{Name}Board"
)


def board_for(situation: Situation) -> Board[Any]:
    board = BOARDS[situation.box.name]()
    board.follow(situation)
    return board
