"""Figures for Prometheus. They are served only if asked for, and then on a port of their own."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, Counter, Gauge, Histogram, generate_latest

from boomtable.tables.environment import Incident, Metrics
from boomtable.tables.timers import Alarm, Clock

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 4)
LAG_EVERY = 0.1

TABLES = Gauge("boomtable_tables", "Tables in memory.")
SOCKETS = Gauge("boomtable_sockets", "Players and spectators connected.")
THOUGHTS = Gauge("boomtable_thoughts", "Searches and reviews that are waiting or under way.")
MOVES = Counter("boomtable_moves", "Moves saved, by people and by bots.")
REFUSALS = Counter("boomtable_refused_moves", "Moves refused.", ["code"])
TAKEOVERS = Counter("boomtable_takeovers", "Tables that this node began to serve.")
HANDOVERS = Counter("boomtable_handovers", "Tables that it let go, for another node.")
FAULTS = Counter("boomtable_table_faults", "Tables stopped by a bug.")
STORE_FAILURES = Counter("boomtable_store_failures", "Saves and reads that failed.")
COMMITS = Histogram("boomtable_commit_seconds", "How long a shared commit took.", buckets=SECONDS)
LAG = Histogram("boomtable_lag_seconds", "How late a timer ran.", buckets=SECONDS)

INCIDENTS = {"move": MOVES, "takeover": TAKEOVERS, "handover": HANDOVERS, "fault": FAULTS}


class TableMetrics(Metrics):
    def count(self, incident: Incident) -> None:
        INCIDENTS[incident].inc()

    def count_refusal(self, code: str) -> None:
        REFUSALS.labels(code).inc()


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
