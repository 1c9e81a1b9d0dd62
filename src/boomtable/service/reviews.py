"""Reviewing a record. A long one is costly even to hand over, so only a worker ever reads it."""

from collections.abc import AsyncIterator, Callable
from typing import Any, TypeVar

from boomtable import review
from boomtable.games import find_box
from boomtable.games.errors import said
from boomtable.games.state import no_such_seat
from boomtable.protocol.review import Chance, Review
from boomtable.record import Record, RecordError
from boomtable.sentences import say
from boomtable.service.workers import Workers
from boomtable.tables.refusal import RefusalError

T = TypeVar("T")


async def with_record(
    workers: Workers, work: Callable[..., T], text: bytes, seat: int, *more: Any
) -> T:
    """Have a worker read a record, and call ``work(record, seat, *more)``."""
    try:
        return await workers.run(_read_then, work, text, seat, *more)
    except RecordError as error:
        sentence = said(error)
        if error.event is not None:
            sentence = say("record-fault-at", cause=sentence, event=error.event)
        raise RefusalError(error.code, sentence, 400) from None


async def stream(workers: Workers, text: bytes, seat: int) -> AsyncIterator[Review]:
    decisions = await with_record(workers, _races_or_decisions, text, seat)
    if isinstance(decisions, review.Races):
        yield Review(0, 0, [], [], decisions)
        return
    verdicts: list[review.Verdict] = []
    yield _so_far(verdicts, decisions)
    for decision in decisions:  # one at a time, so that the bots' searches slip in between
        verdicts.append(await workers.run(review.judge, decision))
        yield _so_far(verdicts, decisions)


def _read_then(work: Callable[..., T], text: bytes, seat: int, *more: Any) -> T:
    record = Record.loads(text)
    if not 0 <= seat < len(record.players):
        raise no_such_seat(seat, len(record.players))
    return work(record, seat, *more)


def _races_or_decisions(record: Record, seat: int) -> review.Races | list[review.Decision]:
    if find_box(record.game).race:
        return review.races(record, seat)
    return review.decisions(record, seat)


def _so_far(verdicts: list[review.Verdict], decisions: list[review.Decision]) -> Review:
    chances = [Chance(each.event, round(each.chance, 3)) for each in verdicts]
    mistakes = review.mistakes(verdicts)
    named = {text for each in mistakes for text in (each.made, each.better)}
    parts = {it.text: it.parts() for each in decisions for it in each.legal if it.text in named}
    return Review(len(verdicts), len(decisions), chances, mistakes, None, parts)
