"""The shuffles of live tables, which all derive from one secret seed a game."""

import hashlib
import secrets
import struct
from collections.abc import Iterable, Iterator
from itertools import count


def new_seed() -> str:
    return secrets.token_hex(32)


def shuffled(cards: Iterable[str], seed: str, salts: Iterable[str], number: int) -> list[str]:
    """The game's shuffle with this ``number``, from 0: Fisher-Yates on a SHA-256 stream."""
    key = hashlib.sha256(bytes.fromhex(seed + "".join(salts))).digest()
    words = _words(key, number)
    order = sorted(cards)
    for last in range(len(order) - 1, 0, -1):
        choices = last + 1
        fair_below = 2**32 - 2**32 % choices  # words from here up would favour low places
        other = next(word for word in words if word < fair_below) % choices
        order[last], order[other] = order[other], order[last]
    return order


def _words(key: bytes, number: int) -> Iterator[int]:
    for block in count():
        digest = hashlib.sha256(key + struct.pack(">II", number, block)).digest()
        yield from struct.unpack(">8I", digest)
