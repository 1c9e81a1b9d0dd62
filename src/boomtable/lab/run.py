"""Playing a series of games, in one process, in several or on a cluster."""

import pickle
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from boomtable.games.errors import SetupError, quote
from boomtable.games.integers import read_count
from boomtable.lab.batch import Alone, Batch, Crew, Played, Result, Series
from boomtable.lab.interrupts import uninterrupted
from boomtable.lab.processes import Processes
from boomtable.lab.progress import progress
from boomtable.lab.record_folder import RecordFolder
from boomtable.lab.result import PackedRow
from boomtable.outputs import Outputs

# Long enough to outweigh sending it, and short enough to move a bar and to lose to Ctrl-C.
BATCH_SECONDS = 0.25
GROWTH = 10  # at most, from one batch to the next, since a few games may have been short by chance


def simulate(
    series: Series[Result],
    games: int,
    *,
    jobs: int = 1,
    cluster: str | None = None,
    records: str | PathLike[str] | RecordFolder | None = None,
    watch: Callable[[Result], object] | None = None,
    rows: bool = True,
) -> Result:
    """Play so many games of a :class:`Trial`, of each side of a :class:`Pairing`, at each point of
    a :class:`Sweep`, or for each pair in a :class:`Tournament` (at more than two seats, each bot).

    The result is the same for any number of ``jobs``, and on the Dask scheduler at ``cluster``.
    Each game is saved in the folder ``records``, over any file of its name. ``watch`` is given the
    result so far whenever it grows, so it holds what was finished if Ctrl-C, :class:`FaultError` or
    :class:`WorkerError` ends the run. Without ``rows``, memory does not grow with the games.
    A long run shows its progress in a terminal or a notebook.
    """
    if isinstance(records, str | PathLike):  # a command's own folder replaces nothing unasked
        records = RecordFolder(Path(records), Outputs(force=True))
    if not hasattr(series, "_play"):
        sentence = f"simulate takes a Trial, Pairing, Sweep or Tournament, not {quote(series)}."
        raise SetupError("not-a-trial", sentence)
    games, jobs = read_count("games", games, "bad-count"), read_count("jobs", jobs, "bad-count")
    if jobs > 1 or cluster is not None:
        pickle.dumps(series)  # a bot that cannot reach the workers is refused here
    if records is not None:
        records.path.mkdir(parents=True, exist_ok=True)
    total: Result | None = None
    listed: list[PackedRow] | None = [] if rows else None
    whole = Batch(series, range(0, games, series._games_at_once), games, records is not None, rows)
    with closing(_crew(min(jobs, games), cluster)) as crew, progress(games) as count:
        for played in _share_out(whole, crew):
            with uninterrupted():  # so that the files and the result tell of the same games
                if records is not None:
                    records.save(played.kept.records or {})
                if listed is not None:
                    listed += played.kept.rows or []
                summed = played.result if total is None else total + played.result
                total = replace(summed, _series=series, _rows=listed)
                count(played.result.games)
                if watch is not None:
                    watch(total)
    assert total is not None
    return total


def _crew(jobs: int, address: str | None) -> Crew:
    if address is not None:
        from boomtable.lab.cluster import Cluster

        return Cluster(address)
    return Processes(jobs) if jobs > 1 else Alone()


def _share_out(whole: Batch, crew: Crew) -> Iterator[Played[Any]]:
    """Only a few batches are out at once, so memory does not grow with the games."""
    given, out, games = 0, 0, len(whole.numbers)
    size = 1  # until we know better, a game may take an expert a minute
    while given < games or out:
        room = crew.room()
        while given < games and out < room:
            count = max(1, min(size, (games - given) // room))
            crew.give(replace(whole, numbers=whole.numbers[given : given + count]))
            given += count
            out += 1
        answer = crew.collect()
        out -= 1
        if not isinstance(answer, Played):
            raise answer
        fitting = int(
            BATCH_SECONDS * answer.result.games / whole.numbers.step / max(answer.seconds, 1e-6)
        )
        size = max(1, min(GROWTH * size, fitting))
        yield answer
