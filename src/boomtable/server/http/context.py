"""What the application keeps for its routes."""

from aiohttp import web

from boomtable.server.http.guard import Guard
from boomtable.server.node import Node
from boomtable.server.ws.outbox import Flusher

NODE = web.AppKey("node", Node)
GUARD = web.AppKey("guard", Guard)
FLUSHER = web.AppKey("flusher", Flusher)
