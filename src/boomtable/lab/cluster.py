"""A crew of Dask workers. Dask itself plays again whatever a lost worker had."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack, contextmanager
from importlib.metadata import version
from typing import Any

from boomtable.extras import needs_extra
from boomtable.games.errors import SetupError, quote
from boomtable.lab.batch import Answer, Batch
from boomtable.lab.errors import WorkerError

with needs_extra("cluster", "Playing on a cluster"):
    import distributed

VERSION = version("boomtable")
PATIENCE = 10  # seconds, for the scheduler to answer and again for a first worker to join


class Cluster:
    def __init__(self, address: str) -> None:
        if not address.strip():
            raise SetupError("bad-address", "Give the scheduler's address, as tcp://HOST:8786.")
        self._name = f"The Dask cluster at {quote(address)}"
        self._out: set[Future[Answer]] = set()
        # Made in two steps, as a client that fails to connect must be closed too. Left to itself,
        # it holds up the program's exit and then prints a traceback.
        untyped: Any = distributed.Client
        self._client = untyped.__new__(untyped)
        with ExitStack() as unless_all_is_well:
            unless_all_is_well.callback(self.close)
            with self._failing_as("cannot be reached"):
                self._client.__init__(address, timeout=PATIENCE, set_as_default=False)
            self._check_workers()
            self._executor = self._client.get_executor(pure=False)
            unless_all_is_well.pop_all()

    def room(self) -> int:
        """Two batches a thread hide the round trip. Workers may come and go."""
        with self._failing_as("was lost"):
            return max(1, 2 * sum(self._client.nthreads().values()))

    def give(self, batch: Batch) -> None:
        with self._failing_as("was lost"):
            self._out.add(self._executor.submit(batch.play))

    def collect(self) -> Answer:
        future = wait(self._out, return_when=FIRST_COMPLETED).done.pop()
        self._out.remove(future)
        with self._failing_as("could not play the games"):
            answer = future.result()
        if isinstance(answer, SetupError):  # it was sound here, so the worker lacks something
            advice = "Install it on every worker of the cluster, or put it on their PYTHONPATH."
            raise WorkerError(answer.code, f"{answer} {advice}")
        return answer

    def close(self) -> None:
        self._client.close()

    def _check_workers(self) -> None:
        with self._failing_as("has no workers"):
            self._client.wait_for_workers(1, timeout=PATIENCE)
        with self._failing_as("was lost"):
            versions = self._client.run(version, "boomtable", on_error="return")
        for worker, theirs in versions.items():
            # Another version may play other games from the same seed.
            if isinstance(theirs, str | ImportError) and theirs != VERSION:
                sentence = f"{self._name} needs Boomtable {VERSION} on its worker {worker}."
                raise WorkerError("other-version", sentence)

    @contextmanager
    def _failing_as(self, trouble: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Dask's errors share no base class
            cause = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
            raise WorkerError("no-cluster", f"{self._name} {trouble}: {cause}.") from error
