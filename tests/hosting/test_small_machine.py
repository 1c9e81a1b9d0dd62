"""What keeps a server within a small machine's memory. bench/memory.py measures the whole."""

import os
import subprocess
import sys
import tomllib
import tracemalloc
from contextlib import closing
from pathlib import Path

import pytest

from boomtable import machine
from boomtable.server.http.pages import File
from boomtable.server.workers import WorkerPool

MB = 2**20
VERSION_1 = "4:memory:/docker/ab12\n2:cpu,cpuacct:/docker/ab12\n0::/"
PERIOD = {"cpu/cpu.cfs_period_us": 100_000}


@pytest.mark.parametrize(
    ("memberships", "files", "thinkers"),
    [
        (None, {}, 63),
        ("0::/", {"cpu.max": "max 100000", "memory.max": "max"}, 63),
        ("0::/", {"cpu.max": "250000 100000"}, 2),
        ("0::/", {"cpu.max": "50000 100000"}, 1),
        ("0::/", {"memory.max": 256 * MB}, 1),
        ("0::/", {"memory.max": 128 * MB}, 1),
        ("0::/a/b", {"a/memory.max": 512 * MB, "a/b/memory.max": "max", "c/memory.max": 1}, 5),
        (VERSION_1, {"memory/memory.limit_in_bytes": 256 * MB}, 1),
        (VERSION_1, {"cpu/cpu.cfs_quota_us": 400_000, **PERIOD}, 3),
        (VERSION_1, {"cpu/cpu.cfs_quota_us": -1, **PERIOD}, 63),
    ],
)
def test_thinkers_follow_a_containers_limits(monkeypatch, tmp_path, memberships, files, thinkers):
    for name, value in (files | ({"own": memberships} if memberships else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{value}\n")
    monkeypatch.setattr(machine, "MEMBERSHIPS", tmp_path / "own")
    monkeypatch.setattr(machine, "GROUPS", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr("psutil.virtual_memory", lambda: type("Host", (), {"total": 2**40}))
    assert WorkerPool(None)._workers == thinkers


def test_a_worker_loads_neither_the_command_line_nor_the_web_server():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    script, _, _ = project["project"]["scripts"]["boomtable"].partition(":")
    code = f"import sys, {script}, boomtable.server.workers; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"click", "aiohttp", "cryptography"} & set(loaded)


def test_a_large_file_of_the_client_is_never_in_memory_whole(tmp_path):
    (path := tmp_path / "python.wasm").write_bytes(bytes(8 * MB))
    tracemalloc.start()
    try:
        assert File.read(path).packed
        assert tracemalloc.get_traced_memory()[1] < 2 * MB
    finally:
        tracemalloc.stop()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this score")
async def test_a_worker_is_the_first_to_go_when_memory_runs_out():
    with closing(WorkerPool(1)) as pool:
        assert await pool.run(Path("/proc/self/oom_score_adj").read_text) == "1000\n"
