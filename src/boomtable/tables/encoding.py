"""Messages as JSON."""

from msgspec.json import Encoder

from boomtable.sentences import Sentence


def _as_text(value: object) -> str:
    if isinstance(value, Sentence):
        return str(value)
    raise NotImplementedError(type(value))


encode = Encoder(enc_hook=_as_text).encode
