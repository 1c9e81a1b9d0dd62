"""Figures for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

from boomtable.tables.environment import Incident, Metrics

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 4)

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
