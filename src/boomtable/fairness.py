"""Shuffles that players can check. docs/players/fairness.md tells how, and what it proves."""

import hashlib
import re
import secrets
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import TypeGuard

METHOD = "sha256-fisher-yates"


@dataclass(frozen=True, slots=True)
class Proof:
    """All that a live game's shuffles came from, in hexadecimal."""

    seed_hash: str
    """Published before the salts were taken."""
    seed: str
    """The server's secret until the game is over."""
    salts: list[str]
    """From the players' devices."""
    method: str = METHOD


def read_proof(found: object) -> Proof | None:
    """A proof from a record's JSON, if that is one."""
    if not isinstance(found, dict) or not isinstance(salts := found.get("salts"), list):
        return None
    seed_hash, seed, method = found.get("seed_hash"), found.get("seed"), found.get("method")
    if _is_hex(seed_hash, 32) and _is_hex(seed, 32) and all(_is_hex(salt, 16) for salt in salts):
        return Proof(seed_hash.lower(), seed, salts, method) if isinstance(method, str) else None
    return None


def _is_hex(value: object, size: int) -> TypeGuard[str]:
    return isinstance(value, str) and bool(re.fullmatch(f"[0-9a-fA-F]{{{2 * size}}}", value))


def new_seed() -> str:
    return secrets.token_hex(32)


def hash_of(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def shuffled(cards: Iterable[str], proof: Proof, number: int) -> list[str]:
    """The game's shuffle with this ``number``, from 0: Fisher-Yates on a SHA-256 stream."""
    salts = sorted(map(bytes.fromhex, proof.salts))  # so that their order is nobody's choice
    key = hashlib.sha256(bytes.fromhex(proof.seed) + b"".join(salts)).digest()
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
