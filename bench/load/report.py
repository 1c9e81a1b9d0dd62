"""Printing figures side by side."""

import statistics
from collections.abc import Callable
from typing import NamedTuple

from bench.load.rig import Figures

MIB = 2**20


class Row(NamedTuple):
    label: str
    digits: int
    read: Callable[[Figures], float]


def milliseconds(times: list[float], share: float) -> float:
    """The time that this share of them did not exceed."""
    return 1000 * sorted(times)[min(len(times) - 1, int(share * len(times)))]


WORK = [
    Row("moves a second", 0, lambda run: run.moves_a_second),
    Row("server CPU a move, µs", 0, lambda run: 1e6 * run.cpu_a_move),
    Row("server's core busy, %", 0, lambda run: 100 * run.server_cpu / run.seconds),
    Row("generator's core busy, %", 0, lambda run: 100 * run.generator_cpu / run.seconds),
    Row("games ended", 0, lambda run: run.games),
]
LATENCY = [
    Row("latency p50, ms", 2, lambda run: milliseconds(run.latencies, 0.5)),
    Row("latency p99, ms", 2, lambda run: milliseconds(run.latencies, 0.99)),
    Row("latency max, ms", 2, lambda run: milliseconds(run.latencies, 1)),
]
MEMORY = [
    Row("RSS when idle, MiB", 1, lambda run: run.idle_rss / MIB),
    Row("RSS in play, MiB", 1, lambda run: statistics.median(run.rss) / MIB),
    Row("memory a table, KiB", 0, lambda run: run.memory_a_table / 1024),
]


def show(rows: list[Row], columns: dict[str, list[Figures]]) -> None:
    """Each column's median, and in brackets the ratio of the first column to it."""
    print(" " * 26 + "".join(f"{name:>24}" for name in columns))
    for row in rows:
        first, *others = (statistics.median(map(row.read, runs)) for runs in columns.values())
        cells = [f"{first:,.{row.digits}f}"]
        for value in others:
            ratio = f"{first / value:.2f}×" if value > 0 else "-"
            cells.append(f"{value:,.{row.digits}f} {f'({ratio})':>8}")
        print(f"  {row.label:<24}" + "".join(f"{cell:>24}" for cell in cells))
