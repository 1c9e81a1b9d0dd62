"""The routes of the lessons."""

from aiohttp import web

routes = web.RouteTableDef()
