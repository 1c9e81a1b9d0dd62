"""How a sentence's key and arguments travel beside its English."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass

from msgspec import Struct
from msgspec.structs import asdict

from boomtable.sentences import Argument, Sentence


class Phrase(Struct, gc=False):
    """A message of ``locales/``, for a client to word in its own language."""

    key: str
    args: "dict[str, int | str | Phrase | list[str | Phrase]]"

    @classmethod
    def of(cls, sentence: Sentence, names: Mapping[str, str]) -> "Phrase":
        """``names`` are put in place of the arguments that stand for them."""

        def one(text: str) -> str | Phrase:
            return cls.of(text, names) if type(text) is Sentence else names.get(text, text)

        def sent(value: Argument) -> int | str | Phrase | list[str | Phrase]:
            if isinstance(value, int):
                return value
            return one(value) if isinstance(value, str) else [one(each) for each in value]

        return cls(sentence.key, {name: sent(value) for name, value in sentence.args.items()})


class Worded(Struct, kw_only=True):
    """Something that holds sentences for players."""

    phrases: dict[str, Phrase] = {}
    """For each sentence in it that can be translated, by its path, as in ``lines.0.title``."""

    def __post_init__(self) -> None:
        if not self.phrases:
            self.phrases = {path: Phrase.of(each, {}) for path, each in _sentences(self, "")}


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
