"""The bots in a trial. Each goes by a name, even if it was given as a class or a function."""

import pickle
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Self

from boomtable.bots.seating import (
    Bot,
    check_maker,
    find_bot,
    own_maker,
    spell_arguments,
)
from boomtable.games.errors import SetupError

Maker = Callable[[], Bot]
Entrants = Sequence[str | Maker] | Mapping[str, str | Maker]


class Named(str):
    """A name that stands for another name, or for what makes a bot."""

    _stands_for: str | Maker | bytes

    def __new__(cls, name: str, stands_for: str | Maker | bytes) -> Self:
        named = super().__new__(cls, name)
        named._stands_for = stands_for
        return named

    def stands_for(self) -> str | Maker:
        if not isinstance(self._stands_for, bytes):
            return self._stands_for
        try:
            return _unpacked(self._stands_for)
        except Exception as error:
            sentence = f"The bot {self} cannot be loaded by a worker: {error}."
            raise SetupError("no-such-bot", sentence) from None

    def __reduce__(self) -> tuple[object, ...]:
        """With its code, since a worker cannot import what a notebook has defined."""
        import cloudpickle  # only a run with workers needs it

        packed = self._stands_for
        try:
            packed = packed if isinstance(packed, bytes) else cloudpickle.dumps(packed)
        except Exception as error:
            sentence = f"The bot {self} cannot be sent to other processes: {error}. Use jobs=1."
            raise SetupError("no-such-bot", sentence) from None
        return Named, (str(self), packed)


@lru_cache(32)
def _unpacked(packed: bytes) -> str | Maker:
    found: str | Maker = pickle.loads(packed)
    return found


def names_of(entrants: Entrants) -> list[str]:
    """Or :class:`SetupError`. Different bots never share a name."""
    if isinstance(entrants, str):
        raise SetupError("no-such-bot", 'Give the bots as a list, such as ["normal", "easy"].')
    if isinstance(entrants, Mapping):
        return [Named(str(name), behind(_name(bot))) for name, bot in entrants.items()]
    names: list[str] = []
    for bot in entrants:
        name = _name(bot)
        if any(name == other and behind(name) != behind(other) for other in names):
            name = Named(f"{name} #{len(names) + 1}", behind(name))
        names.append(name)
    return names


def behind(name: str) -> str | Maker:
    return name.stands_for() if isinstance(name, Named) else name


def maker_of(name: str) -> Maker | None:
    """What makes somebody's own bot. Ours have none."""
    bot = behind(name)
    return own_maker(bot) if isinstance(bot, str) else bot


def _name(bot: str | Maker) -> str:
    if isinstance(bot, str):
        return bot if isinstance(bot, Named) else find_bot(bot)
    made_by, arguments = (bot.func, bot.keywords) if isinstance(bot, partial) else (bot, {})
    name = getattr(made_by, "__name__", type(made_by).__name__).replace("<lambda>", "Bot")
    if hasattr(bot, "choose") and not callable(bot):
        sentence = f"Give the class {name}, not an instance: each seat of each game gets a new bot."
        raise SetupError("no-such-bot", sentence)
    check_maker(name, bot, {})
    plain = {key: it for key, it in arguments.items() if isinstance(it, str | int | float)}
    return Named(name + spell_arguments(plain), bot)
