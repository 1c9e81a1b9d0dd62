"""Who "You" is: the seat that this terminal plays. A name never decides it."""

import re
from collections.abc import Callable

from boomtable.protocol import News
from boomtable.protocol.terms import Phrase
from boomtable.sentences.english import word

YOU = "You"
READER = "\0"
"""It stands for the reader until the sentence is whole, and shows whether it needs a capital."""


def unlike_you(name: str) -> str:
    """A friend who is called You gets quotation marks, or would be taken for the reader."""
    return f'"{name}"' if name.casefold() == YOU.casefold() else name


def told(news: list[News], reader: int | None) -> list[str]:
    """Each piece of news, as it is told to the player in this seat."""
    # Until the reader took these cards over, it was somebody else who played them.
    since = max((it.n for it in news if it.kind == "seat" and it.seat == reader), default=0)
    return [_retold(it, reader if it.n >= since else None) for it in news]


def _retold(news: News, reader: int | None) -> str:
    def name_at(seat: int, name: str) -> str:
        return READER if seat == reader else unlike_you(name)

    try:
        text = _worded(news.phrases["text"], name_at)
    except LookupError:  # a server of another version has other messages
        return news.text
    return re.sub(rf"(?<=[\w,] ){READER}", YOU.lower(), text).replace(READER, YOU)


def _worded(phrase: Phrase, name_at: Callable[[int, str], str]) -> str:
    def one(arg: str, at: int, value: str | Phrase) -> str:
        if isinstance(value, Phrase):
            return _worded(value, name_at)
        seats = (phrase.seats or {}).get(arg)
        return name_at(seats[at], value) if seats else value

    args: dict[str, object] = {}
    for arg, value in phrase.args.items():
        if isinstance(value, list):
            args[arg] = [one(arg, at, each) for at, each in enumerate(value)]
        else:
            args[arg] = value if isinstance(value, int) else one(arg, 0, value)
    return word(phrase.key, args)
