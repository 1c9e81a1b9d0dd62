import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from boomtable.lab import FaultError, Pairing, Trial, WorkerError, simulate
from boomtable.record import last_position

TRIAL = Trial("kaboom", ["normal", "easy"], seed=5)
WORKER = "--host 127.0.0.1 --nthreads 1 --no-nanny --no-dashboard --dashboard-address 127.0.0.1:0"


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    """A scheduler's address, and the processes of its two workers."""
    with ExitStack() as stack:
        scheduler = LocalCluster(
            n_workers=0,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},  # its health routes
        )
        address = stack.enter_context(scheduler).scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, *WORKER.split()]
        workers = []
        for _ in range(2):
            scratch = ["--local-directory", tmp_path_factory.mktemp("worker")]
            worker = subprocess.Popen([*command, *scratch], cwd=Path(__file__).parents[2])
            workers.append(stack.enter_context(worker))
            stack.callback(worker.kill)
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, workers


def test_a_cluster_gives_the_same_result_and_records(dask, tmp_path):
    pairing = Pairing(TRIAL, {"twos": "reset"})
    there = simulate(pairing, 12, cluster=dask[0], records=tmp_path / "there")
    assert there == simulate(pairing, 12, records=tmp_path / "here")
    here, there = (
        [path.read_text() for path in sorted((tmp_path / place).rglob("*.json"))]
        for place in ("here", "there")
    )
    assert (len(here), here) == (24, there)


def test_a_fault_comes_back_with_its_record(dask):
    with pytest.raises(FaultError, match="Raises") as caught:
        simulate(Trial("kaboom", ["easy", "tests.lab.own_bots:Raises"]), 4, cluster=dask[0])
    assert last_position(caught.value.record).movers() == [caught.value.seat]


def test_a_bot_that_the_workers_lack_is_named(dask, tmp_path, monkeypatch):
    (tmp_path / "only_here.py").write_text("from tests.lab.own_bots import First")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(WorkerError, match=r"only_here:First.*every worker"):
        simulate(Trial("kaboom", ["easy", "only_here:First"]), 4, cluster=dask[0])


def test_workers_of_another_version_are_refused(dask, monkeypatch):
    monkeypatch.setattr("boomtable.lab.cluster.VERSION", "99")
    with pytest.raises(WorkerError, match="needs Boomtable 99"):
        simulate(TRIAL, 1, cluster=dask[0])


def test_a_killed_worker_changes_nothing(dask):
    address, workers = dask

    def kill_one(so_far):
        if 10 <= so_far.games < 100:
            workers[0].kill()

    assert simulate(TRIAL, 150, cluster=address, watch=kill_one) == simulate(TRIAL, 150)
    assert [worker.poll() is None for worker in workers] == [False, True]


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr("boomtable.lab.cluster.PATIENCE", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(WorkerError, match=f"{address}' cannot be reached"):
            simulate(TRIAL, 1, cluster=address)
