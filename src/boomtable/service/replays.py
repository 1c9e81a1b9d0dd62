"""A record as the frames of a replay. This runs in a worker."""

import gzip
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Generic, TypeVar

from boomtable.protocol import News
from boomtable.protocol.review import Frame, Replay
from boomtable.record import Moved, Record, positions
from boomtable.service.retries import is_bot, unnamed_seat
from boomtable.tables.encoding import encode
from boomtable.tables.refusal import RefusalError

T = TypeVar("T")
SPAN = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")


@dataclass(frozen=True)
class Packed(Generic[T]):
    """A reply that is so long that it is made, and sent, as gzipped JSON."""

    gzipped: bytes


def read_spans(text: str) -> list[range]:
    spans = [SPAN.fullmatch(each) for each in text.split(",")]
    if not all(spans):
        raise RefusalError("bad-request", "The frames must be written as in 0-99,250.", 400)
    return [range(int(each[1]), int(each[2] or each[1]) + 1) for each in spans if each]


def packed_replay(record: Record, seat: int, spans: list[range] | None) -> bytes:
    """A ``Replay`` as gzipped JSON, with the frames in ``spans``, or else all."""
    # A file may hold names of any length, and half characters, which JSON cannot carry.
    names = [name[:40].encode(errors="replace").decode() for name in record.players]
    person = next((each for each in range(len(names)) if not is_bot(record, each)), 0)
    events = len(record.events)
    bare = Replay(record.game, names, record.rules, record.takebacks, [], events, person)
    bare.unnamed = unnamed_seat(record) is not None
    # Frames are packed one by one, since together they are many times the size of the record.
    before, _, after = encode(bare).rpartition(b"[]")
    packed = io.BytesIO()
    with gzip.open(packed, "wb", 3) as file:
        file.write(before + b"[")
        for count, frame in enumerate(_frames(record, seat, names, _wanted(spans, events + 1))):
            file.write((b"," if count else b"") + encode(frame))
        file.write(b"]" + after)
    return packed.getvalue()


def _wanted(spans: list[range] | None, frames: int) -> bytearray:
    """A flag for each frame, up to the last that is wanted."""
    wanted = bytearray(frames)
    for span in spans or [range(frames)]:
        wanted[span.start : span.stop] = b"\1" * len(range(frames)[span.start : span.stop])
    return wanted.rstrip(b"\0")


def _frames(record: Record, seat: int, names: list[str], wanted: bytearray) -> Iterator[Frame]:
    seats, told = range(len(record.players)), 0
    coming = chain(record.events, [None])
    for shown, event, state in zip(wanted, coming, positions(record), strict=False):
        happened = state.news or []
        if shown:
            news = [News.of(each, n, names) for n, each in enumerate(happened, told + 1)]
            hands, down = list(map(state.hand, seats)), list(map(state.face_down_cards, seats))
            mover = event.seat if isinstance(event, Moved) else None
            yield Frame(state.view(seat), hands, down, news, mover)
        told += len(happened)
