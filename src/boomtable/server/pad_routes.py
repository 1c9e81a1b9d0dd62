"""The route of the score pad."""

from aiohttp import web

routes = web.RouteTableDef()
