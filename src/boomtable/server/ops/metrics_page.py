"""Serving the figures to Prometheus. That is done only if asked for, and on a port of its own."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from boomtable.server.ops.metrics import LAG
from boomtable.tables.timers import Alarm, Clock

LAG_EVERY = 0.1


def make_app(clock: Clock) -> web.Application:
    def measure_lag(due: float) -> None:
        now = clock.time()
        LAG.observe(max(0, now - due))
        alarm.set(now + LAG_EVERY)

    async def stop(app: web.Application) -> None:
        alarm.set(None)

    alarm = Alarm(clock, measure_lag)
    alarm.set(clock.time())
    app = web.Application()
    app.router.add_get("/metrics", _report)
    app.on_cleanup.append(stop)
    return app


async def _report(request: web.Request) -> web.Response:
    return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})
