"""The full-screen table: keys in, a drawing out."""

import time
from collections import deque
from typing import Any, ClassVar

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from boomtable import protocol
from boomtable.games.errors import BoomtableError
from boomtable.terminal import art, screen
from boomtable.terminal.boards import board_for
from boomtable.terminal.boards.board import Board
from boomtable.terminal.link import LOST, Link

LOCKED_SECONDS = 0.5  # after a plainly wrong card, so that drumming on all five does not pay
NOTE_SECONDS = 4.0
SURE = "Press x again to leave this game."


class TableApp(App[BoomtableError | None]):
    """It returns the error that sent it away from the table, if one did."""

    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]
    CSS = f"""
    Screen {{ background: {art.INK}; color: {art.CREAM}; align: center middle; }}
    Static {{ width: {screen.WIDTH}; height: {screen.HEIGHT}; }}
    """

    def __init__(self, link: Link, once: bool = False, colour: bool = True) -> None:
        super().__init__(ansi_color=not colour)  # or else NO_COLOR would only turn it all grey
        self.link = link
        self.board: Board[Any] | None = None
        self._once = once
        self._sheet = Static()
        self._drawn: art.Drawing = []
        self._story: deque[str] = deque(maxlen=screen.CENTRE_ROWS)
        self._dealt = -1
        self._note, self._noted_at = "", 0.0
        self._note_is_for: int | None = None
        self._hint: protocol.Hinted | None = None
        self._helping = False
        self._locked_until = 0.0

    def compose(self) -> ComposeResult:
        yield self._sheet

    def on_mount(self) -> None:
        self._follow()
        self._draw()
        self.run_worker(self._listen())
        self.set_interval(0.25, self._tick)

    async def _listen(self) -> None:
        try:
            while not (self._once and self.link.situation.ended):
                self._hear(await self.link.receive())
                if not self.link.behind:
                    self._draw()
        except BoomtableError as error:
            self.exit(error)
        else:
            self.exit()

    def _hear(self, message: protocol.FromServer) -> None:
        match message:
            case protocol.Snapshot():
                self._follow()
            case protocol.Hinted() if message.seq == self.link.situation.state.seq:
                self._tell(f"Hint: {message.move} (press y). {message.why}", for_now=True)
                self._hint = message
            case protocol.Hinted():
                self._tell("The table moved on before the hint came.")
            case protocol.Refused():
                self._tell(message.error, for_now=message.code == "does-not-fit")
                if self.link.situation.box.race and message.code == "does-not-fit":
                    self._locked_until = time.monotonic() + LOCKED_SECONDS
            case protocol.Notice() if message is not LOST:
                self._tell(message.text)
            case protocol.Reacted():
                reaction = message.reaction.replace("-", " ")
                self._story.append(f"{self.link.situation.sitter(message.seat)}: {reaction}!")

    def _follow(self) -> None:
        situation = self.link.situation
        if situation.view is None:
            self.board = None
        elif self.board is None or situation.table.games != self._dealt:
            self.board, self._dealt = board_for(situation), situation.table.games
            self._story.clear()
        else:
            self.board.follow(situation)
        self._story.extend(situation.news)
        if self._note_is_for not in (None, situation.state.seq):
            self._tell("")

    def _tell(self, note: str, for_now: bool = False) -> None:
        """A note fades, unless it is ``for_now``: then it lasts until the table changes."""
        self._note, self._noted_at, self._hint = note, time.monotonic(), None
        self._note_is_for = self.link.situation.state.seq if for_now else None

    def _tick(self) -> None:
        state = self.link.situation.state
        old = time.monotonic() - self._noted_at > NOTE_SECONDS
        faded = old and self._note and self._note_is_for is None
        if faded:
            self._tell("")
        if faded or state.wait or state.choosing or state.deadlines:
            self._draw()

    def _draw(self) -> None:
        note = self._note if self.link.connected else LOST.text
        drawn = screen.draw(self.link.situation, self.board, list(self._story), note, self._helping)
        if drawn != self._drawn:
            self._drawn = drawn
            self._sheet.update(Text("\n", no_wrap=True).join(drawn), layout=False)

    async def on_key(self, event: events.Key) -> None:
        if self._helping or event.character == "?":
            self._helping = not self._helping
        else:
            await self._obey(event.key.lower())
        self._draw()

    async def _obey(self, key: str) -> None:
        link, situation = self.link, self.link.situation
        playing = situation.table.phase == "playing" and situation.seat is not None
        match key:
            case "x" if playing and self._note != SURE:
                self._tell(SURE)
            case "x":
                self.exit()
            case "h":
                self._tell("Thinking…")
                await link.send(protocol.Hint())
            case "y" if self._hint:
                await self._move(self._hint.move)
            case "b":
                await link.send(protocol.Break(situation.table.break_by is None))
            case "n" if not playing:
                await link.start()
            case "space" if situation.between_rounds or situation.state.choosing:
                self._tell("Waiting for the others.", for_now=True)
                await link.send(protocol.Next(situation.state.seq))
            case _ if self.board and playing and (move := self.board.press(key)):
                await self._move(move)

    async def _move(self, move: str) -> None:
        state = self.link.situation.state
        if (self.link.settled or state.choosing) and time.monotonic() >= self._locked_until:
            self._tell(f"You chose {move}." if state.choosing else "", for_now=True)
            await self.link.move(move, state.seq)
