"""Messages as JSON."""

from msgspec.json import Encoder

encode = Encoder().encode
