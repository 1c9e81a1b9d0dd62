"""Refusals. Each has a stable ``code`` for programs and a sentence for people."""

import reprlib
from collections.abc import Iterable
from difflib import get_close_matches

from boomtable.sentences import say


class BoomtableError(ValueError):
    """Something was refused, and nothing was changed. ``str(error)`` says why."""

    code: str
    sentence: str

    def __init__(self, code: str, sentence: str) -> None:
        super().__init__(code, str(sentence))
        self.code = code
        self.sentence = str(sentence)
        self._said = sentence

    def __str__(self) -> str:
        return self.sentence


class UnreadableMoveError(BoomtableError):
    """The text is not a move of this game at all."""


class IllegalMoveError(BoomtableError):
    """The move exists, but this seat may not make it now."""


class SetupError(BoomtableError):
    """No game can be set up like this: an unknown name, a bad player count or house rule."""


def said(error: BoomtableError) -> str:
    """Its sentence as it was given, which may be a ``Sentence`` that a page can translate."""
    return error._said


def quote(value: object) -> str:
    """Show somebody's input inside a sentence: short, and with no control characters."""
    text = repr(value) if isinstance(value, str) else reprlib.repr(value)  # however deep it nests
    return text if len(text) <= 42 else text[:40] + "…"


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or else all of them."""
    choices = list(choices)
    near = get_close_matches(word[:40].lower(), choices, n=1)
    return (
        say("refusal-did-you-mean", choice=near[0])
        if near
        else say("refusal-choose", choices=choices)
    )
