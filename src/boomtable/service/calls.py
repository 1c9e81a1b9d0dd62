"""Every call that a client can make. The server's routes, the page's worker and the client's stubs
all come from this table, so a new call is an entry here and one function or method.

Its signature says what the call carries. ``asked`` is the body as JSON, and ``record`` the body as
it came. ``token`` and ``caller`` say who is asking. ``service`` is the service, and ``table`` the
table in a route under ``/api/tables/{code}``. ``self`` is that table, or else the service. Any
other parameter comes from the route, and only if the route names it.
"""

import inspect
import re
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, Literal, get_origin

import msgspec

from boomtable import pad
from boomtable.service import catalog
from boomtable.service.invitations import invite
from boomtable.service.limits import Caller
from boomtable.service.service import Service
from boomtable.tables.refusal import UNREADABLE, RefusalError, unreadable
from boomtable.tables.running.live import LiveTable

Cost = Literal["fixed", "light", "table", "thought"]
"""What a call is charged as. A ``fixed`` reply never changes, a ``table`` counts against the
caller's new tables, and a ``thought`` holds one of the few places for slow work."""


@dataclass(frozen=True)
class Request:
    """A call as any carrier hands it over."""

    caller: Caller
    values: Mapping[str, str]
    """Of the names in the route."""
    read_body: Callable[[], Awaitable[bytes]]


class Call:
    def __init__(self, work: Callable[..., Any], route: str, cost: Cost = "light") -> None:
        self.name, self.route, self.cost, self.work = work.__name__, route, cost, work
        self.method, self.path, query = re.split("[ ?]", f"{route}?")[:3]
        self.values = re.findall(r"{(\w+)}", self.path) + re.findall(r"\w+", query)
        self.at_a_table = self.path.startswith("/api/tables/{code}")
        self.signature = inspect.signature(work)
        self.streams = get_origin(self.signature.return_annotation) is AsyncIterator

    async def replies(self, service: Service, request: Request) -> AsyncGenerator[Any, None]:
        """There is one, unless the call ``streams``. Close it if you stop before the end."""
        caller = request.caller
        with service.limits.thought() if self.cost == "thought" else nullcontext():
            arguments = await self._arguments(request)
            if self.cost == "table":
                service.limits.allow_new_table(caller)
            at_hand = {"self": service, "service": service, "caller": caller, "token": caller.token}
            if self.at_a_table:
                table = await service.table(request.values["code"], caller)
                at_hand |= {"self": table, "table": table}
            arguments |= {it: at_hand[it] for it in at_hand.keys() & self.signature.parameters}
            reply = self.work(**arguments)
            if self.streams:
                async for each in reply:
                    yield each
                return
            reply = await reply if inspect.isawaitable(reply) else reply
        yield reply

    async def _arguments(self, request: Request) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for name, parameter in self.signature.parameters.items():
            try:
                if name == "asked":
                    body = await request.read_body()
                    found[name] = msgspec.json.decode(body, type=parameter.annotation)
                elif name == "record":
                    found[name] = await request.read_body()
                elif name in self.values and name in request.values:
                    flag, text = parameter.annotation is bool, request.values[name]
                    found[name] = flag or msgspec.convert(text, parameter.annotation, strict=False)
            except UNREADABLE as error:
                sentence = unreadable("request" if name == "asked" else name, error)
                raise RefusalError("bad-request", sentence, 400) from None
        return found


CALLS = [
    Call(catalog.catalog, "GET /api/games", "fixed"),
    Call(catalog.how_to_play, "GET /api/games/{game}/rules"),
    Call(catalog.check_rules, "POST /api/games/{game}/check"),
    Call(catalog.lesson, "GET /api/lessons/{game}", "fixed"),
    Call(pad.score, "POST /api/pad/{game}"),
    Call(Service.open_table, "POST /api/tables", "table"),
    Call(Service.glance, "POST /api/turns"),
    Call(Service.open_daily, "POST /api/daily/{game}", "table"),
    Call(Service.experts_deal, "GET /api/daily/{game}/{day}", "thought"),
    Call(Service.replay, "POST /api/replay?seat&frames", "thought"),
    Call(Service.review, "POST /api/review?seat", "thought"),
    Call(Service.retry, "POST /api/retry?seat&event&speed", "thought"),
    Call(LiveTable.describe, "GET /api/tables/{code}"),
    Call(LiveTable.sit, "POST /api/tables/{code}/seats"),
    Call(LiveTable.start, "POST /api/tables/{code}/start"),
    Call(LiveTable.record, "GET /api/tables/{code}/record?game"),
    Call(invite, "GET /api/tables/{code}/invite?private"),
]
