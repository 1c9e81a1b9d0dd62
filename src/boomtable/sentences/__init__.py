"""Sentences for players. Python says each in English, and a page says it again in its own language.

Both read ``locales/``. docs/programmers/translating.md tells how.
"""

from collections.abc import Sequence

from boomtable.sentences.english import word

Argument = int | str | Sequence[str]


class Sentence(str):
    """English text that knows its message. Joining or changing it gives plain text, which does not.

    What the library hands to programs is made plain with ``str()``, as some encoders insist.
    """

    __slots__ = ("args", "key")

    key: str
    args: dict[str, Argument]

    def __getstate__(self) -> object:  # the oldest protocols of pickle need it spelled out
        return None, {"key": self.key, "args": self.args}


def say(key: str, /, **args: Argument) -> str:
    """The message with this key. An argument may be another sentence."""
    sentence = Sentence(word(key, args))
    sentence.key, sentence.args = key, args
    return sentence
