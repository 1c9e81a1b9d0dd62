"""Replaying and reviewing records, and trying again from the middle of one.

Even reading a long record is real work, so all of it is done by the thinkers.
"""

import asyncio
import gzip
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from aiohttp import web

from boomtable import fairness, review
from boomtable.games import find_box
from boomtable.games.state import no_such_seat
from boomtable.protocol import News
from boomtable.protocol.review import Chance, Frame, Replay, RetryOpened, Review
from boomtable.record import Moved, Record, RecordError, advance, first_position
from boomtable.server import entries, keys
from boomtable.server.bodies import read_bytes, reply
from boomtable.server.chair import read_name
from boomtable.server.refusal import RefusalError, too_many
from boomtable.server.routes import GUARD, HALL, allow_new_table

routes = web.RouteTableDef()

RIVALS = "normal"
LONGEST_REVIEW = 600  # seconds


@routes.post("/api/replay")
async def replay(request: web.Request) -> web.Response:
    with _one_of_few(request):
        record, seat = await _read(request)
        packed = await request.app[HALL].thinkers.run(_packed_replay, record, seat)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers = {"Content-Encoding": "gzip"}
        return web.Response(body=packed, content_type="application/json", headers=headers)
    return web.Response(body=gzip.decompress(packed), content_type="application/json")


@routes.post("/api/review")
async def look_back(request: web.Request) -> web.StreamResponse:
    thinkers = request.app[HALL].thinkers
    with _one_of_few(request):
        record, seat = await _read(request)
        if find_box(record.game).race:
            return reply(Review(0, 0, [], [], await thinkers.run(review.races, record, seat)))
        decisions = await thinkers.run(review.decisions, record, seat)
        response = web.StreamResponse(headers={"X-Accel-Buffering": "no"})
        response.content_type = "application/x-ndjson"
        await response.prepare(request)
        verdicts: list[review.Verdict] = []
        # One at a time, so that the bots' searches slip in between.
        try:
            async with asyncio.timeout(LONGEST_REVIEW):
                await response.write(_line(verdicts, len(decisions)))
                for decision in decisions:
                    verdicts.append(await thinkers.run(review.judge, decision))
                    await response.write(_line(verdicts, len(decisions)))
        except (ConnectionError, RefusalError, TimeoutError):
            pass  # the reader has gone, or will see that the review stopped short
        return response


@routes.post("/api/retry")
async def retry(request: web.Request) -> web.Response:
    hall, token = request.app[HALL], keys.new_token()
    with _one_of_few(request):
        record, seat = await _read(request)
    event = _number(request, "event")
    chosen = record.events[event] if event < len(record.events) else None
    if not isinstance(chosen, Moved):
        raise RefusalError("bad-request", f"Event {event} of this record is not a move.", 400)
    allow_new_table(request)
    name = read_name(record.players[seat], hall.settings.max_name)
    log = _log_up_to(record, event, entries.Sat(seat, name, 0, keys.key_of(token), host=True))
    return reply(RetryOpened(await hall.open_log(log), token))


@contextmanager
def _one_of_few(request: web.Request) -> Iterator[None]:
    guard = request.app[GUARD]
    if guard.reviews >= request.app[HALL].settings.max_reviews:
        raise too_many("too-busy", "Too many games are being reviewed. Try again soon.")
    guard.reviews += 1
    try:
        yield
    finally:
        guard.reviews -= 1


def _number(request: web.Request, name: str) -> int:
    text = request.query.get(name, "0")
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise RefusalError("bad-request", f"The {name} must be a whole number.", 400)
    return int(text)


async def _read(request: web.Request) -> tuple[Record, int]:
    hall, seat = request.app[HALL], _number(request, "seat")
    text = await read_bytes(request.clone(client_max_size=hall.settings.max_record))
    try:
        record = await hall.thinkers.run(Record.loads, text)
    except RecordError as error:
        where = "" if error.event is None else f"Event {error.event} of the record is wrong. "
        raise RefusalError(error.code, where + error.sentence, 400) from None
    if seat >= len(record.players):
        raise no_such_seat(seat, len(record.players))
    return record, seat


def _line(verdicts: list[review.Verdict], total: int) -> bytes:
    chances = [Chance(each.event, round(each.chance, 3)) for each in verdicts]
    so_far = Review(len(verdicts), total, chances, review.mistakes(verdicts), None)
    return msgspec.json.encode(so_far) + b"\n"


def _packed_replay(record: Record, seat: int) -> bytes:
    box, state = find_box(record.game), first_position(record)
    # A file may hold names of any length, and half characters, which JSON cannot carry.
    names = [name[:40].encode(errors="replace").decode() for name in record.players]
    seats, frames, told = range(state.players), [], 0
    for event in [*record.events, None]:
        news = [
            News(n, each.kind, each.sentence(names), each.seat, each.cards, each.amount)
            for n, each in enumerate(state.news or [], told + 1)
        ]
        hands, down = list(map(state.hand, seats)), list(map(state.face_down_cards, seats))
        mover = event.seat if isinstance(event, Moved) else None
        frames.append(Frame(state.view(seat), hands, down, news, mover))
        told += len(news)
        state.news = []
        if event:
            advance(state, box, event)
    shown = Replay(record.game, names, record.rules, record.takebacks, frames)
    return gzip.compress(msgspec.json.encode(shown), 3)


def _log_up_to(record: Record, event: int, sat: entries.Sat) -> list[entries.AnyEntry]:
    bots = [None if seat == sat.seat else RIVALS for seat in range(len(record.players))]
    options = entries.Options(record.game, record.rules)
    left_off = sum(isinstance(each, Moved) for each in record.events[event:])
    return [
        entries.Opened(options, bots, sat.key, fairness.new_seed()),
        sat,
        entries.Started(fairness.new_seed(), retry=left_off),
        *(
            entries.Played(each.seat, each.move)
            if isinstance(each, Moved)
            else entries.Dealt(each.cards)
            for each in record.events[:event]
        ),
    ]
