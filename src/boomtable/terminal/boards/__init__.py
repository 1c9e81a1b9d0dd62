"""How each game looks and sounds, and what its keys mean."""

from typing import Any

from boomtable.terminal.boards.board import Board
from boomtable.terminal.boards.boom import BoomBoard
from boomtable.terminal.boards.countdown import CountdownBoard
from boomtable.terminal.boards.kaboom import KaboomBoard
from boomtable.terminal.scene import Scene

BOARDS: dict[str, type[Board[Any]]] = {
    "boom": BoomBoard,
    "kaboom": KaboomBoard,
    "countdown": CountdownBoard,
}


def board_for(scene: Scene) -> Board[Any]:
    board = BOARDS[scene.box.name]()
    board.follow(scene)
    return board
