"""Measuring: fresh servers on one core, and their crowds on another."""

import asyncio
import gc
import os
import resource
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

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


class Load(NamedTuple):
    contender: Contender
    tables: int
    rate: float | None
    """Moves a second at each table. With none, they play flat out."""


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

    def measure(self, loads: list[Load], turns: int, seconds: int) -> list[list[Figures]]:
        """Each load's figures for each turn, on a fresh server of its own.

        The servers are all up together and take turns, since a shared machine's speed can change
        by half from one minute to the next.
        """
        gc.collect()
        pin = partial(os.sched_setaffinity, 0, {self._server_core})  # its threads inherit this
        with ExitStack() as stack:
            servers = []
            for load in loads:
                folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=self._folder)))
                servers.append(stack.enter_context(load.contender.server(folder, preexec_fn=pin)))
                print(
                    f"  ({load.contender.name} has pid {servers[-1].process.pid})", file=sys.stderr
                )
            try:
                return uvloop.run(self._take_turns(loads, servers, turns, seconds))
            except ExceptionGroup as group:
                logs = "".join(server.log()[-2000:] for server in servers)
                raise LoadError(f"{_first(group)!r}\n{logs}") from group

    async def _take_turns(
        self, loads: list[Load], servers: list[Server], turns: int, seconds: int
    ) -> list[list[Figures]]:
        # Node closes a connection that is idle for 5 s, so ours must go sooner.
        connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=2)
        async with aiohttp.ClientSession(connector=connector) as http, AsyncExitStack() as stack:
            runs = []
            for load, server in zip(loads, servers, strict=True):
                client = load.contender.client(http, server.url)
                async with Crowd.gather(client, WARM_TABLES, WARM_RATE, head_start=0) as crowd:
                    await crowd.play(self._warm_up)
                    await crowd.disperse()
                await asyncio.sleep(SETTLE_SECONDS)
                process = psutil.Process(server.process.pid)
                idle_rss = process.memory_info().rss
                crowd = await stack.enter_async_context(
                    Crowd.gather(client, load.tables, load.rate)
                )
                await crowd.play(SETTLE_SECONDS)
                runs.append(Run(load, crowd, process, idle_rss))
            print("  (measuring)", file=sys.stderr)
            for _ in range(turns):
                for run in runs:
                    # Flat out, a server has the core to itself: the others may not even ping.
                    others = [] if run.load.rate else [each for each in runs if each is not run]
                    for each in others:
                        each.process.suspend()
                    await run.take_turn(seconds)
                    for each in others:
                        each.process.resume()
        return [run.turns for run in runs]


@dataclass
class Run:
    load: Load
    crowd: Crowd
    process: psutil.Process
    idle_rss: int
    turns: list[Figures] = field(default_factory=list)

    async def take_turn(self, seconds: int) -> None:
        start, served, own = time.perf_counter(), _cpu(self.process), time.process_time()
        playing, rss = asyncio.create_task(self.crowd.play(seconds)), []
        for second in range(1, seconds + 1):
            await asyncio.sleep(start + second - time.perf_counter())
            rss.append(self.process.memory_info().rss)
        await playing
        figures = Figures(
            tables=self.load.tables,
            seconds=time.perf_counter() - start,
            latencies=self.crowd.latencies,
            games=self.crowd.games,
            server_cpu=_cpu(self.process) - served,
            generator_cpu=time.process_time() - own,
            idle_rss=self.idle_rss,
            rss=rss,
        )
        self.turns.append(figures)


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, ExceptionGroup) else error


def _cpu(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system
