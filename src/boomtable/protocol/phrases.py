"""How a sentence's key and arguments travel beside its English."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass

from msgspec import Struct
from msgspec.structs import asdict

from boomtable.protocol.phrasing import phrase_of
from boomtable.protocol.terms import Phrase
from boomtable.sentences import Sentence


class Worded(Struct, kw_only=True):
    """Something that holds sentences for players."""

    phrases: dict[str, Phrase] = {}
    """For each sentence in it that can be translated, by its path, as in ``lines.0.title``."""

    def __post_init__(self) -> None:
        if not self.phrases:
            self.phrases = {path: phrase_of(each) for path, each in _sentences(self, "")}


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
