"""A bot in a person's seat at a live table."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from boomtable import protocol
from boomtable.bots.reaction import reaction_time
from boomtable.bots.seating import Adviser, BotError, level_of, seat_bot
from boomtable.games.dice import seeded
from boomtable.terminal.background import in_background
from boomtable.terminal.fault import save_fault
from boomtable.terminal.link import Link
from boomtable.terminal.situation import Situation


class BotPlayer:
    def __init__(
        self, link: Link, bot: str, say: Callable[[str], None], seed: int | None = None
    ) -> None:
        self._link = link
        self._bot = bot
        self._say = say
        self._seed = secrets.randbits(63) if seed is None else seed
        self._dice = seeded(self._seed, "reactions")
        self._advisers: dict[int, Adviser] = {}

    async def play(self, once: bool = False) -> None:
        """Play game after game, or with ``once`` until its own is over."""
        link = self._link
        await self._follow()
        while not (once and link.situation.ended):
            if link.must_move and not link.behind:
                await self._move(link.situation)
            else:
                await self._receive()

    async def _receive(self) -> None:
        match await self._link.receive():
            case protocol.Snapshot():
                await self._follow()
            case protocol.Notice(text=text):
                self._say(text)
            case protocol.Refused(code=code, error=error) if code != "too-late":
                self._say(error)
                await asyncio.sleep(1)  # the server is in trouble, so wait before a retry

    async def _follow(self) -> None:
        situation = self._link.situation
        for news in situation.fresh:  # whoever reads this is not the bot
            self._say(news.text)
        if situation.between_rounds and situation.fresh:
            await self._link.send(protocol.Next(situation.state.seq))

    async def _move(self, situation: Situation) -> None:
        state, link = situation.state, self._link
        seen_at = asyncio.get_running_loop().time()
        assert situation.view is not None
        legal = [situation.box.parse(text) for text in state.legal]
        try:
            if situation.table.games not in self._advisers:
                self._advisers = {situation.table.games: seat_bot(self._bot, self._seed)}
            advice = await in_background(
                partial(self._advisers[situation.table.games], situation.view, legal)
            )
        except BotError as error:
            raise BotError(
                error.code, f"{error} {save_fault(self._bot, situation.state)}"
            ) from error
        if situation.box.race and not state.choosing:
            level = level_of(self._bot) or "normal"
            with suppress(TimeoutError):
                delay = reaction_time(level, advice.hold, self._dice)
                async with asyncio.timeout_at(seen_at + delay):
                    while link.situation.state.seq == state.seq and link.must_move:
                        await self._receive()
                    return  # somebody was quicker, so look again
        await link.move(advice.move.text, state.seq)
