"""How a sentence's key and arguments travel beside its English."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from boomtable.games.news import SEATS
from boomtable.sentences import Sentence


class Phrase(Struct, gc=False, omit_defaults=True):
    """A message of ``locales/``, for a client to word in its own language."""

    key: str
    args: "dict[str, int | str | Phrase | list[str | Phrase]]"
    seats: dict[str, list[int]] | None = None
    """In news: for each argument that names players, their seats, in the same order."""

    @classmethod
    def of(cls, sentence: Sentence, names: Sequence[str] = ()) -> "Phrase":
        """``names``, by seat, are put in place of the arguments that stand for them."""
        args: dict[str, Any] = {}
        seats: dict[str, list[int]] = {}
        for arg, value in sentence.args.items():
            if isinstance(value, int):
                args[arg] = value
            elif isinstance(value, str):
                args[arg] = _sent(value, arg, names, seats)
            else:
                args[arg] = [_sent(each, arg, names, seats) for each in value]
        return cls(sentence.key, args, seats or None)


def _sent(text: str, arg: str, names: Sequence[str], seats: dict[str, list[int]]) -> str | Phrase:
    if type(text) is Sentence:
        return Phrase.of(text, names)
    if not names or text not in SEATS:
        return text
    seats.setdefault(arg, []).append(SEATS[text])
    return names[SEATS[text]]


class Worded(Struct, kw_only=True):
    """Something that holds sentences for players."""

    phrases: dict[str, Phrase] = {}
    """For each sentence in it that can be translated, by its path, as in ``lines.0.title``."""

    def __post_init__(self) -> None:
        if not self.phrases:
            self.phrases = {path: Phrase.of(each) for path, each in _sentences(self, "")}


def _sentences(value: object, path: str) -> Iterator[tuple[str, Sentence]]:
    """Whatever is ``Worded`` further in has its own."""
    if isinstance(value, Sentence):
        yield path.removeprefix("."), value
    for name, part in _parts(value).items():
        if not isinstance(part, Worded):
            yield from _sentences(part, f"{path}.{name}")


def _parts(value: object) -> Mapping[str, object]:
    if isinstance(value, Struct):
        return asdict(value)
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    if isinstance(value, list):
        return {str(at): each for at, each in enumerate(value)}
    return value if isinstance(value, dict) else {}
