"""A crew of processes on this machine.

The standard pools will not do: ``ProcessPoolExecutor`` cannot stop an expert in mid-game when
Ctrl-C is pressed, and ``multiprocessing.Pool`` waits for ever if a worker dies.
"""

import multiprocessing
import signal
from collections import deque
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import cast

from boomtable.lab.batch import Answer, Batch
from boomtable.lab.errors import WorkerError
from boomtable.lab.interrupts import uninterrupted

MOST_PROCESSES = 61  # as many as Windows can wait for


class Processes:
    def __init__(self, jobs: int) -> None:
        self._jobs = min(jobs, MOST_PROCESSES)
        self._workers: dict[Connection, multiprocessing.Process] = {}
        self._idle: list[Connection] = []
        self._ready: deque[Connection] = deque()

    def room(self) -> int:
        return self._jobs

    def give(self, batch: Batch) -> None:
        pipe = self._idle.pop() if self._idle else self._hire()
        with suppress(ConnectionError):  # collect() reports a dead worker
            pipe.send(batch)

    def collect(self) -> Answer:
        if not self._ready:
            self._ready.extend(cast("list[Connection]", wait(list(self._workers))))
        pipe = self._ready.popleft()
        try:
            answer: Answer = pipe.recv()
        except (EOFError, OSError):
            worker = self._workers[pipe]
            worker.join()
            sentence = f"A worker process ended in mid-game, with status {worker.exitcode}."
            raise WorkerError("worker-died", sentence) from None
        self._idle.append(pipe)
        return answer

    def close(self) -> None:
        with uninterrupted():
            for pipe, worker in self._workers.items():
                worker.kill()
                worker.join()
                pipe.close()

    def _hire(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        worker = multiprocessing.Process(target=_work, args=(theirs,))
        with uninterrupted(), theirs:
            worker.start()
            self._workers[ours] = worker
        return ours


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    parent = multiprocessing.parent_process()
    assert parent is not None
    with suppress(EOFError, ConnectionError):
        while parent.sentinel not in wait([pipe, parent.sentinel]):
            pipe.send(pipe.recv().play())
