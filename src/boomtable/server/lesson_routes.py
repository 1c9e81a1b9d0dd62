"""The routes of the lessons."""

from aiohttp import web

from boomtable.games import find_box
from boomtable.lessons import lesson_of
from boomtable.server.http.bodies import reply

routes = web.RouteTableDef()


@routes.get("/api/lessons/{name}")
async def lesson(request: web.Request) -> web.Response:
    return reply(lesson_of(find_box(request.match_info["name"])))
