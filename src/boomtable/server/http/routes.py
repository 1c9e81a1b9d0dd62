"""The routes that keep nothing."""

from aiohttp import web

from boomtable.protocol import TableRules
from boomtable.protocol.pad import PadSheet
from boomtable.server.http.bodies import read_body, reply
from boomtable.server.http.context import NODE

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    await request.app[NODE].store.probe()
    return reply({"ok": True})


@routes.get("/api/games")
async def games(request: web.Request) -> web.Response:
    response = reply(request.app[NODE].service.catalog())
    response.enable_compression()  # it is part of the first paint
    return response


@routes.get("/api/games/{name}/rules")
async def rules(request: web.Request) -> web.Response:
    return reply(request.app[NODE].service.how_to_play(request.match_info["name"]))


@routes.post("/api/games/{name}/check")
async def check_rules(request: web.Request) -> web.Response:
    asked = await read_body(request, TableRules)
    return reply(request.app[NODE].service.check_rules(request.match_info["name"], asked))


@routes.get("/api/lessons/{name}")
async def lesson(request: web.Request) -> web.Response:
    return reply(request.app[NODE].service.lesson(request.match_info["name"]))


@routes.post("/api/pad/{game}")
async def score(request: web.Request) -> web.Response:
    sheet = await read_body(request, PadSheet)
    return reply(request.app[NODE].service.score(request.match_info["game"], sheet))
