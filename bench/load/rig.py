"""One measurement: a fresh server on one core, and a crowd on another."""

import asyncio
import gc
import os
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import aiohttp
import psutil
import uvloop

from bench.load.crowd import Crowd
from bench.load.servers import Contender
from bench.load.table import LoadError
from tests.serving import Server

# Few tables at a bounded pace, so that the warm-up leaves little freed memory for play to reuse.
WARM_TABLES, WARM_RATE = 4, 250
SETTLE_SECONDS = 2
SYNCS = 500


@dataclass(frozen=True)
class Figures:
    tables: int
    seconds: float
    latencies: list[float]
    games: int
    server_cpu: float
    generator_cpu: float
    idle_rss: int
    rss: list[int]
    """Bytes, at the end of each second."""

    @property
    def moves_a_second(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def cpu_a_move(self) -> float:
        return self.server_cpu / len(self.latencies)

    @property
    def memory_a_table(self) -> float:
        return (statistics.median(self.rss) - self.idle_rss) / self.tables


class Rig:
    def __init__(self, folder: Path, warm_up: float) -> None:
        if sys.platform != "linux" or len(cores := sorted(os.sched_getaffinity(0))) < 2:
            raise LoadError("This needs Linux and two cores: one to serve, and one to play.")
        if not folder.is_dir():
            raise LoadError(f"{folder} is not a folder.")
        self._folder = folder
        self._warm_up = warm_up
        # The first and the last are seldom two threads of one core, unless there are no others.
        self._server_core = cores[-1]
        os.sched_setaffinity(0, {cores[0]})
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        gc.disable()  # our pauses would be charged to the servers

    def sync_times(self) -> list[float]:
        """Seconds to append 4 KiB and fdatasync it, where the servers keep their files."""
        times = []
        with tempfile.TemporaryFile(dir=self._folder, buffering=0) as file:
            for _ in range(SYNCS):
                page, start = os.urandom(4096), time.perf_counter()
                file.write(page)
                os.fdatasync(file)
                times.append(time.perf_counter() - start)
        return times

    def measure(
        self,
        contender: Contender,
        tables: int,
        rate: float | None,
        seconds: int,
        each_second: Callable[[Figures], None] | None = None,
    ) -> Figures:
        gc.collect()
        pin = partial(os.sched_setaffinity, 0, {self._server_core})  # its threads inherit this
        with (
            tempfile.TemporaryDirectory(dir=self._folder) as folder,
            contender.server(Path(folder), preexec_fn=pin) as server,
        ):
            print(f"  ({contender.name} has pid {server.process.pid})", file=sys.stderr)
            try:
                return uvloop.run(self._run(contender, server, tables, rate, seconds, each_second))
            except ExceptionGroup as group:
                first = group.exceptions[0]
                cause = first if isinstance(first, LoadError) else repr(first)
                raise LoadError(f"{contender.name}: {cause}\n{server.log()[-2000:]}") from group

    async def _run(
        self,
        contender: Contender,
        server: Server,
        tables: int,
        rate: float | None,
        seconds: int,
        each_second: Callable[[Figures], None] | None,
    ) -> Figures:
        process = psutil.Process(server.process.pid)
        # Node closes a connection that is idle for 5 s, so ours must go sooner.
        connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=2)
        async with aiohttp.ClientSession(connector=connector) as http:
            client = contender.client(http, server.url)
            async with Crowd.gather(client, WARM_TABLES, WARM_RATE, head_start=0) as crowd:
                await asyncio.sleep(self._warm_up)
                await crowd.disperse()
            await asyncio.sleep(SETTLE_SECONDS)
            idle_rss = process.memory_info().rss

            async with Crowd.gather(client, tables, rate) as crowd:
                await asyncio.sleep(SETTLE_SECONDS)
                print("  (measuring)", file=sys.stderr)
                crowd.latencies.clear()
                crowd.games = 0
                start, served, own = time.perf_counter(), _cpu(process), time.process_time()
                rss = []
                for second in range(1, seconds + 1):
                    await asyncio.sleep(start + second - time.perf_counter())
                    rss.append(process.memory_info().rss)
                    figures = Figures(
                        tables=tables,
                        seconds=time.perf_counter() - start,
                        latencies=crowd.latencies,
                        games=crowd.games,
                        server_cpu=_cpu(process) - served,
                        generator_cpu=time.process_time() - own,
                        idle_rss=idle_rss,
                        rss=rss,
                    )
                    if each_second:
                        each_second(figures)
        return figures


def _cpu(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system
