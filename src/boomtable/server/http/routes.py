"""The HTTP routes."""

import asyncio
import re

from aiohttp import web

from boomtable import protocol
from boomtable.games import find_box
from boomtable.server import addresses
from boomtable.service import catalog
from boomtable.tables import tokens
from boomtable.server.http.bodies import read_body, reply
from boomtable.server.ws.connection import Connection
from boomtable.server.http.guard import Guard
from boomtable.tables.registry import Registry
from boomtable.tables.refusal import RefusalError, too_many
from boomtable.tables.live import LiveTable

HALL = web.AppKey("hall", Registry)
GUARD = web.AppKey("guard", Guard)
routes = web.RouteTableDef()


def _bearer(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return tokens.key_of(token.strip()) if scheme.lower() == "bearer" else None


def allow_new_table(request: web.Request) -> None:
    guard = request.app[GUARD]
    if not guard.new_tables.take(guard.address(request)):
        raise too_many("too-many-tables", "Too many new tables. Wait a minute, and try again.")


def _insist_on_one_spelling(request: web.Request) -> None:
    """A proxy picks the node from the code as it is written, and a table must have only one."""
    typed = request.match_info["code"]
    if request.app[HALL].store.shared and (code := tokens.read_code(typed)) and code != typed:
        raise web.HTTPPermanentRedirect(request.match_info.route.url_for(code=code))


async def _room(request: web.Request) -> LiveTable:
    _insist_on_one_spelling(request)
    guard = request.app[GUARD]
    address = guard.address(request)
    if not guard.guesses.is_spent(address):
        try:
            room = await request.app[HALL].room(request.match_info["code"])
        except RefusalError as error:
            if error.code != "no-such-table" or guard.guesses.take(address):
                raise
        else:
            if not guard.guesses.is_spent(address):  # others may have missed in the meantime
                return room
    # Right codes are refused too, or else guessing could go on.
    raise too_many("too-many-guesses", "Too many wrong codes. Wait a minute, and try again.")


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    await request.app[HALL].store.probe()
    return reply({"ok": True})


@routes.get("/api/games")
async def games(request: web.Request) -> web.Response:
    return reply(catalog.catalog())


@routes.get("/api/games/{name}/rules")
async def rules(request: web.Request) -> web.Response:
    return reply(catalog.how_to_play(find_box(request.match_info["name"])))


@routes.post("/api/tables")
async def open_table(request: web.Request) -> web.Response:
    asked = await read_body(request, protocol.NewTable)
    allow_new_table(request)
    return reply(await request.app[HALL].open_table(asked))


@routes.get("/api/tables/{code}")
async def describe(request: web.Request) -> web.Response:
    return reply(await (await _room(request)).describe())


@routes.post("/api/tables/{code}/seats")
async def sit(request: web.Request) -> web.Response:
    asked = await read_body(request, protocol.NewSeat)
    token = asked.token or tokens.new_token()
    seat = await (await _room(request)).sit(asked, tokens.key_of(token), _bearer(request))
    return reply(protocol.SeatTaken(seat, token))


@routes.post("/api/tables/{code}/start")
async def start(request: web.Request) -> web.Response:
    await (await _room(request)).command(_bearer(request), protocol.Start())
    return reply({"ok": True})


@routes.get("/api/tables/{code}/record")
async def record(request: web.Request) -> web.Response:
    game = request.query.get("game")
    if game is not None and not re.fullmatch(r"[0-9]{1,9}", game):
        raise RefusalError("bad-request", "The game must be a whole number.", 400)
    found = await (await _room(request)).record(None if game is None else int(game))
    return web.Response(text=await asyncio.to_thread(found.dumps), content_type="application/json")


@routes.get("/api/tables/{code}/invite")
async def invite(request: web.Request) -> web.Response:
    code = (await (await _room(request)).describe()).code
    settings, used = request.app[HALL].settings, _address_used(request)
    at_the_server = addresses.is_loopback(request.remote or "") and addresses.is_loopback(
        request.host.rpartition(":")[0].strip("[]") or request.host
    )
    # A visitor's own address has just been shown to work, and the machine's others are private.
    urls = addresses.shared_urls(settings) if settings.public_url or at_the_server else [used]
    links = [await asyncio.to_thread(addresses.link, f"{url}/t/{code}") for url in urls or [used]]
    return reply(protocol.Invite(links, local_only=not urls))


def _address_used(request: web.Request) -> str:
    if not re.fullmatch(
        r"([\w.-]{1,100}|\[[0-9a-fA-F:]{2,39}\])(:\d{1,5})?", request.host, re.ASCII
    ):
        raise RefusalError("bad-request", "The request's Host is not an address.", 400)
    return f"{request.scheme}://{request.host}"


@routes.get("/api/tables/{code}/socket")
async def socket(request: web.Request) -> web.StreamResponse:
    _insist_on_one_spelling(request)
    guard = request.app[GUARD]
    address = guard.address(request)
    with guard.socket(address):
        # One guesser in a classroom must not keep the others from getting back to their seats.
        guessing = guard.guesses.is_spent(address)
        if not guessing:
            await _room(request)
        connection = Connection(request, request.app[HALL])
        return await connection.serve(request.match_info["code"], tokens_only=guessing)
