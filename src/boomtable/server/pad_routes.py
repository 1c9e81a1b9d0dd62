"""The route of the score pad."""

from aiohttp import web

from boomtable import pad
from boomtable.protocol.pad import PadSheet
from boomtable.server.http.bodies import read_body, reply

routes = web.RouteTableDef()


@routes.post("/api/pad/{game}")
async def score(request: web.Request) -> web.Response:
    return reply(pad.score(request.match_info["game"], await read_body(request, PadSheet)))
