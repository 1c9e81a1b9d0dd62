"""Turning a sentence into its phrase. It is apart from the types, so that it can be compiled."""

from collections.abc import Sequence
from typing import Any

from boomtable.games.news import SEATS
from boomtable.protocol.terms import Phrase
from boomtable.sentences import Sentence


def phrase_of(sentence: Sentence, names: Sequence[str] = ()) -> Phrase:
    """``names``, by seat, are put in place of the arguments that stand for them."""
    args: dict[str, Any] = {}
    seats: dict[str, list[int]] = {}
    for arg, value in sentence.args.items():
        if isinstance(value, str):
            args[arg] = _sent(value, arg, names, seats)
        elif isinstance(value, int):
            args[arg] = value
        else:
            args[arg] = [_sent(each, arg, names, seats) for each in value]
    return Phrase(sentence.key, args, seats or None)


def _sent(text: str, arg: str, names: Sequence[str], seats: dict[str, list[int]]) -> object:
    if isinstance(text, Sentence):
        return phrase_of(text, names)
    if not names or text not in SEATS:
        return text
    seats.setdefault(arg, []).append(SEATS[text])
    return names[SEATS[text]]
