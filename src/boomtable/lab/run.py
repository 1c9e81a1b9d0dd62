"""Playing a series of games, in one process, in several or on a cluster."""

from collections.abc import Callable, Iterator
from contextlib import closing
from os import PathLike
from pathlib import Path

from boomtable.games.errors import SetupError
from boomtable.lab.batch import Alone, Batch, Crew, Played, Result, Series
from boomtable.lab.interrupts import uninterrupted
from boomtable.lab.processes import Processes

# Long enough to outweigh sending it, and short enough to move a bar and to lose to Ctrl-C.
BATCH_SECONDS = 0.25


def simulate(
    series: Series[Result],
    games: int,
    *,
    jobs: int = 1,
    cluster: str | None = None,
    records: str | PathLike[str] | None = None,
    watch: Callable[[Result], object] | None = None,
) -> Result:
    """Play the first so many games of a :class:`Trial`, or pairs of a :class:`Pairing`.

    The result is the same for any number of ``jobs``, and on the Dask scheduler at ``cluster``.
    Each game is saved in the folder ``records``. ``watch`` is given the result so far whenever
    it grows, so it holds what was finished if Ctrl-C, :class:`FaultError` or
    :class:`WorkerError` ends the run.
    """
    if games < 1 or jobs < 1:
        raise SetupError("bad-count", "A run needs at least one game and one job.")
    if records is not None:
        Path(records).mkdir(parents=True, exist_ok=True)
    total: Result | None = None
    with closing(_crew(min(jobs, games), cluster)) as crew:
        for played in _share_out(series, games, crew, recorded=records is not None):
            with uninterrupted():  # so that the files and the result tell of the same games
                if records is not None:
                    _save(played.records, Path(records))
                total = played.result if total is None else total + played.result
                if watch is not None:
                    watch(total)
    assert total is not None
    return total


def _crew(jobs: int, address: str | None) -> Crew:
    if address is not None:
        from boomtable.lab.cluster import Cluster

        return Cluster(address)
    return Processes(jobs) if jobs > 1 else Alone()


def _share_out(
    series: Series[Result], games: int, crew: Crew, recorded: bool
) -> Iterator[Played[Result]]:
    """Only a few batches are out at once, so memory does not grow with the games."""
    given = out = 0
    size = 1  # until we know better, a game may take an expert a minute
    while given < games or out:
        room = crew.room()
        while given < games and out < room:
            count = max(1, min(size, (games - given) // room))
            crew.give(Batch(series, range(given, given + count), recorded))
            given += count
            out += 1
        answer = crew.collect()
        out -= 1
        if not isinstance(answer, Played):
            raise answer
        fitting = int(BATCH_SECONDS * answer.result.games / max(answer.seconds, 1e-6))
        size = max(1, min(2 * size, fitting))
        yield answer


def _save(texts: dict[str, str], folder: Path) -> None:
    for name, text in texts.items():
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
