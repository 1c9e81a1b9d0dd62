"""A crew of processes on this machine.

The standard pools will not do: ``ProcessPoolExecutor`` cannot stop an expert in mid-game when
Ctrl-C is pressed, and ``multiprocessing.Pool`` waits for ever if a worker dies.
"""

import logging
import multiprocessing
import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from multiprocessing import spawn
from multiprocessing.connection import Connection, wait
from types import ModuleType
from typing import cast

from boomtable.lab.batch import Answer, Batch
from boomtable.lab.errors import WorkerError
from boomtable.lab.interrupts import uninterrupted

log = logging.getLogger(__name__)

MOST_ON_WINDOWS = 61  # as many as it can wait for
WORKER = "boomtable-lab"
NO_SCRIPT = 86
"""The exit status of a worker that needs the caller's script for a bot, and cannot load it."""


class Processes:
    def __init__(self, jobs: int) -> None:
        if multiprocessing.current_process().name == WORKER:
            os._exit(NO_SCRIPT)  # loading it began a run of its own
        self._jobs = min(jobs, MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._workers: dict[Connection, multiprocessing.Process] = {}
        self._out: dict[Connection, Batch] = {}
        self._warned = False
        self._idle: list[Connection] = []
        self._ready: deque[Connection] = deque()

    def room(self) -> int:
        return self._jobs

    def give(self, batch: Batch) -> None:
        pipe = self._idle.pop() if self._idle else self._hire(batch)
        self._out[pipe] = batch
        with suppress(ConnectionError):  # collect() reports a dead worker
            pipe.send(batch)

    def collect(self) -> Answer:
        if not self._ready:
            self._ready.extend(cast("list[Connection]", wait(list(self._out))))
        pipe = self._ready.popleft()
        batch = self._out.pop(pipe)
        try:
            answer: Answer = pipe.recv()
        except (EOFError, OSError):
            worker = self._workers[pipe]
            worker.join()
            if worker.exitcode != NO_SCRIPT:
                sentence = f"A worker process ended in mid-game, with status {worker.exitcode}."
                raise WorkerError("worker-died", sentence) from None
            answer = self._play_here(batch)
        self._idle.append(pipe)
        return answer

    def close(self) -> None:
        with uninterrupted():
            for pipe, worker in self._workers.items():
                worker.kill()
                worker.join()
                pipe.close()

    def _play_here(self, batch: Batch) -> Answer:
        if not self._warned:
            self._warned = True
            log.warning(
                "These games are played in one process, since others can load your bot only from "
                'a file that keeps its own work under `if __name__ == "__main__":`.'
            )
        return batch.play()

    def _hire(self, batch: Batch) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        forks = multiprocessing.get_start_method() == "fork"
        script = None
        if not forks and b"__main__:" in pickle.dumps(batch):
            known = spawn.get_preparation_data(WORKER)
            script = {key: known[key] for key in known if key.startswith("init_main")}
        worker = multiprocessing.Process(target=_work, args=(theirs, script), name=WORKER)
        with uninterrupted(), theirs, nullcontext() if forks else _script_hidden():
            worker.start()
            self._workers[ours] = worker
        return ours


@contextmanager
def _script_hidden() -> Iterator[None]:
    """A spawned worker would begin by running the caller's script again, needed or not."""
    script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = script


def _load(script: dict[str, str]) -> None:
    """A notebook or a prompt has no file, and a script with no guard fails when run this way."""
    if script:
        with suppress(Exception, SystemExit):
            spawn.prepare(script)
            return
    os._exit(NO_SCRIPT)


def _work(pipe: Connection, script: dict[str, str] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    if script is not None:
        _load(script)
    parent = multiprocessing.parent_process()
    assert parent is not None
    with suppress(EOFError, ConnectionError):
        while parent.sentinel not in wait([pipe, parent.sentinel]):
            pipe.send(pipe.recv().play())
