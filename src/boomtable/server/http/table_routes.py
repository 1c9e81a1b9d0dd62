"""The routes of tables."""

import asyncio
import re
from contextlib import suppress
from datetime import date

from aiohttp import web

from boomtable import protocol
from boomtable.protocol.returning import DailySeat, Tickets
from boomtable.sentences import say
from boomtable.server import addresses
from boomtable.server.http.bodies import read_body, read_number, reply
from boomtable.server.http.context import FLUSHER, GUARD, NODE
from boomtable.server.http.origins import ORIGIN
from boomtable.server.rates import TOO_MANY_GUESSES
from boomtable.server.ws.connection import Connection
from boomtable.service import TableService
from boomtable.tables.refusal import RefusalError, too_many
from boomtable.tables.tokens import read_code
from boomtable.tables.versions import LaterLogError

routes = web.RouteTableDef()


@routes.post("/api/tables")
async def open_table(request: web.Request) -> web.Response:
    asked = await read_body(request, protocol.NewTable)
    request.app[GUARD].allow_new_table(request)
    return reply(await request.app[NODE].service.open_table(asked))


@routes.post("/api/turns")
async def turns(request: web.Request) -> web.Response:
    asked = await read_body(request, Tickets)
    guesses, address = request.app[GUARD].guesses, request.app[GUARD].address(request)

    def may_miss(missed: bool) -> bool:
        return guesses.take(address) if missed else not guesses.is_spent(address)

    return reply(await request.app[NODE].service.glance(asked, may_miss))


@routes.post("/api/daily/{game}")
async def open_daily(request: web.Request) -> web.Response:
    asked = await read_body(request, DailySeat)
    request.app[GUARD].allow_new_table(request)
    return reply(await request.app[NODE].service.open_daily(request.match_info["game"], asked))


@routes.get("/api/daily/{game}/{date}")
async def experts_deal(request: web.Request) -> web.Response:
    try:
        day = date.fromisoformat(request.match_info["date"])
    except ValueError:
        raise RefusalError("bad-request", "A date is written as in 2030-01-31.", 400) from None
    with request.app[GUARD].review():
        return reply(await request.app[NODE].service.experts_deal(request.match_info["game"], day))


@routes.get("/api/tables/{code}")
async def describe(request: web.Request) -> web.Response:
    return reply(await (await _table(request)).describe())


@routes.post("/api/tables/{code}/seats")
async def sit(request: web.Request) -> web.Response:
    asked = await read_body(request, protocol.NewSeat)
    return reply(await (await _table(request)).sit(asked, _bearer(request)))


@routes.post("/api/tables/{code}/start")
async def start(request: web.Request) -> web.Response:
    await (await _table(request)).start(_bearer(request))
    return reply({"ok": True})


@routes.get("/api/tables/{code}/record")
async def record(request: web.Request) -> web.Response:
    game = read_number(request, "game") if "game" in request.query else None
    found = await (await _table(request)).record(game)
    return web.Response(text=await asyncio.to_thread(found.dumps), content_type="application/json")


@routes.get("/api/tables/{code}/invite")
async def invite(request: web.Request) -> web.Response:
    """With ``?private`` and a seat's token, the links move that seat to another device."""
    table, token = await _table(request), _bearer(request)
    path = f"/t/{(await table.describe()).code}"
    if "private" in request.query:
        if not await table.knows(token):
            raise RefusalError("not-seated", say("refusal-wrong-token"), 403)
        path += f"#seat={token}"  # a fragment is never requested, so it stays out of every log
    settings, used = request.app[NODE].settings, f"{request.scheme}://{request.host}"
    if not re.fullmatch(ORIGIN, used):
        raise RefusalError("bad-request", "The request's Host is not an address.", 400)
    at_the_server = addresses.is_loopback(request.remote or "") and addresses.is_loopback(
        request.host.rpartition(":")[0].strip("[]") or request.host
    )
    # A visitor's own address has just been shown to work, and the machine's others are private.
    urls = addresses.shared_urls(settings) if settings.public_url or at_the_server else [used]
    links = [await asyncio.to_thread(addresses.link, url + path) for url in urls or [used]]
    return reply(protocol.Invite(links, local_only=not urls))


@routes.get("/api/tables/{code}/socket")
async def socket(request: web.Request) -> web.StreamResponse:
    _insist_on_one_spelling(request)
    guard = request.app[GUARD]
    address = guard.address(request)
    with guard.socket(address):
        # One guesser in a classroom must not keep the others from getting back to their seats.
        guessing = guard.guesses.is_spent(address)
        if not guessing:
            with suppress(LaterLogError):  # a page can read only a reason given on the socket
                await _table(request)
        connection = Connection(request, request.app[NODE], request.app[FLUSHER])
        return await connection.serve(request.match_info["code"], tokens_only=guessing)


def _bearer(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _insist_on_one_spelling(request: web.Request) -> None:
    """A proxy picks the node from the code as it is written, and a table must have only one."""
    typed = request.match_info["code"]
    if request.app[NODE].store.shared and (code := read_code(typed)) and code != typed:
        url = request.match_info.route.url_for(code=code).with_query(request.query)
        raise web.HTTPPermanentRedirect(url)


async def _table(request: web.Request) -> TableService:
    _insist_on_one_spelling(request)
    guard = request.app[GUARD]
    address = guard.address(request)
    if not guard.guesses.is_spent(address):
        try:
            table = await request.app[NODE].service.table(request.match_info["code"])
        except RefusalError as error:
            if error.code != "no-such-table" or guard.guesses.take(address):
                raise
        else:
            if not guard.guesses.is_spent(address):  # others may have missed in the meantime
                return table
    # Right codes are refused too, or else guessing could go on.
    raise too_many("too-many-guesses", TOO_MANY_GUESSES)
