"""Playing a trial's games, in one process or several."""

import signal
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor

from boomtable.lab.tally import Tally
from boomtable.lab.trial import Trial

BATCH = 10


def simulate(trial: Trial, games: int, jobs: int = 1) -> Tally:
    """Play the trial's first so many games. The result is the same for any number of jobs."""
    if trial.records is not None:
        trial.records.mkdir(parents=True, exist_ok=True)
    starts = range(0, games, BATCH)
    batches = (range(start, min(start + BATCH, games)) for start in starts)
    jobs = min(jobs, len(starts))
    if jobs <= 1:
        return play_batch(trial, range(games))
    return sum(_in_processes(trial, batches, jobs), Tally.empty(len(trial.bots)))


def play_batch(trial: Trial, numbers: range) -> Tally:
    return sum(map(trial.play, numbers), Tally.empty(len(trial.bots)))


def _in_processes(trial: Trial, batches: Iterator[range], jobs: int) -> Iterator[Tally]:
    # Executor.map would queue every batch at once, and memory would grow with the games.
    pending: deque[Future[Tally]] = deque()
    pool = ProcessPoolExecutor(jobs, initializer=_leave_interrupts_to_parent)
    try:
        for batch in batches:
            pending.append(pool.submit(play_batch, trial, batch))
            if len(pending) > 4 * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
