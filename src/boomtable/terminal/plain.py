"""The table in sentences, with typed moves: for screen readers and scripts."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Any

from boomtable import protocol
from boomtable.games.errors import BoomtableError, quote
from boomtable.terminal.background import in_background
from boomtable.terminal.boards import board_for
from boomtable.terminal.link import Link
from boomtable.terminal.situation import Situation

HELP = (
    "Type a move as it is spelled, or its number in the list. You can also type: "
    "moves, hand, pile, scores, hint, pass, break, start, help or quit."
)


def numbered(situation: Situation) -> dict[str, str]:
    """The legal moves by number. Where "3" is a move, no other move may be number 3."""
    spellings = {move.text for move in situation.box.moves if move.text.isdigit()}
    free = (str(number) for number in count(1) if str(number) not in spellings)
    return {move if move in spellings else next(free): move for move in situation.state.legal}


class PlainPlayer:
    """A person may type at any time. A ``script`` is read only when the seat must move."""

    def __init__(
        self, link: Link, read: Callable[[], str], say: Callable[[str], None], script: bool
    ) -> None:
        self._link = link
        self._read = read
        self._say = say
        self._script = script
        self._offer: dict[str, str] = {}
        self._offered_at = -1
        self._passed_at = -1
        self._hinting = False
        self._status: list[str] = []

    async def play(self, once: bool = False) -> None:
        """Until ``quit``, the end of the input, or with ``once`` the end of a game."""
        link = self._link
        self._say(f"{link.situation.box.title}. Type help for help.")
        await self._follow(link.situation, once)
        message = asyncio.ensure_future(link.receive())
        line: asyncio.Future[str] | None = None
        try:
            while message.done() or not (once and link.situation.ended):
                asked = self._is_asked() and not (link.behind or message.done())
                if asked and self._offered_at != link.situation.state.seq:
                    self._make_offer(link.situation)
                if line is None and (asked or not self._script):
                    line = in_background(self._read)
                waits: list[asyncio.Future[Any]] = [message, line] if line else [message]
                await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
                if message.done():
                    await self._hear(message.result(), once)
                    message = asyncio.ensure_future(link.receive())
                elif line:
                    typed, line = line.result(), None
                    words = " ".join(typed.lower().split())
                    if not typed or words == "quit":
                        return
                    await self._obey(words, link.situation)
        finally:
            message.cancel()

    def _is_asked(self) -> bool:
        passed = self._passed_at == self._link.situation.state.seq
        return self._link.must_move and not passed and not self._hinting

    async def _hear(self, message: protocol.FromServer, once: bool) -> None:
        match message:
            case protocol.Snapshot():
                await self._follow(self._link.situation, once)
            case protocol.Hinted():
                self._hinting = False
                self._say(f"Hint: {message.move}. {message.why}")
            case protocol.Refused():
                self._hinting = False
                self._say(message.error)
            case protocol.Notice():
                self._hinting = False  # a lost connection loses the answer too
                self._say(message.text)

    async def _follow(self, situation: Situation, once: bool) -> None:
        for news in situation.news:
            self._say(news)
        status = self._status_of(situation, once)
        if status != self._status:
            self._status = status
            self._tell(status)
        if not situation.state.legal:
            self._offered_at = -1
        if (
            self._script
            and situation.between_rounds
            and situation.fresh
            and situation.seat is not None
        ):
            await self._link.send(protocol.Next(situation.state.seq))

    def _status_of(self, situation: Situation, once: bool) -> list[str]:
        """What lasts for a while, and so is said only when it changes."""
        hosting = situation.state.you.host and not self._script
        start = "Type start to deal." if hosting else "Waiting for the host to deal."
        if situation.view is None:
            return [f"At the {situation.box.title} table:", *situation.roll_call(), start]
        board = board_for(situation)
        if situation.state.over:
            then = [] if once and situation.ended else [start]
            return [*board.results(), *board.scores(), situation.verdict(), *then]
        if situation.table.break_by:
            return [f"{situation.break_caller()} called a break. Type break to go on."]
        return [*board.results(), *board.scores()] if situation.between_rounds else []

    def _make_offer(self, situation: Situation) -> None:
        offer, board = numbered(situation), board_for(situation)
        # While everyone swaps at once, the others' moves change nothing for this seat.
        repeated = offer == self._offer and self._offered_at >= 0 and board.at_leisure()
        self._offer, self._offered_at = offer, situation.state.seq
        if not repeated:
            self._tell([board.pile(), board.holding(), self._choices()])

    def _choices(self) -> str:
        listed = (move if key == move else f"{key}) {move}" for key, move in self._offer.items())
        return f"Your move: {', '.join(listed)}."

    async def _obey(self, words: str, situation: Situation) -> None:
        link = self._link
        match words:
            case "" | "help" | "?":
                self._say(HELP)
            case "start":
                await link.start()
            case "break":
                await link.send(protocol.Break(situation.table.break_by is None))
            case _ if situation.view is None:
                self._say("The game has not started yet.")
            case "hand" if situation.seat is None:
                self._say("You have no cards in this game.")
            case "moves":
                self._say(
                    self._choices() if situation.state.legal else "You have no move just now."
                )
            case "hand":
                self._say(board_for(situation).holding())
            case "pile":
                self._say(board_for(situation).pile())
            case "scores":
                self._tell(board_for(situation).scores())
            case "hint":
                self._hinting = True
                await link.send(protocol.Hint())
            case "pass" if situation.state.choosing or situation.between_rounds:
                self._passed_at = situation.state.seq
                await link.send(protocol.Next(situation.state.seq))
            case "pass":
                self._say("You can pass only in a paced race, or to skip a round's results.")
            case _:
                await self._move(words, situation)

    async def _move(self, words: str, situation: Situation) -> None:
        try:
            move = situation.box.parse(self._offer.get(words, words)).text
        except BoomtableError as error:
            self._say(f"The list has no number {quote(words)}." if words.isdigit() else str(error))
            return
        # A number means what it meant when it was offered, so the server judges it as of then.
        stale = words != move and words in self._offer and self._offered_at >= 0
        await self._link.move(move, self._offered_at if stale else situation.state.seq)

    def _tell(self, lines: list[str]) -> None:
        for line in lines:
            self._say(line)
