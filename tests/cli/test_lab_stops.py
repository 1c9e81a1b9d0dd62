"""Runs that end early: by a bot's fault, a worker's death or Ctrl-C."""

import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

BOTS = "tests.lab.own_bots"


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("bot", "cause"), [("Raises", "ZeroDivision"), ("Cheats", "not legal"), ("Unmade", "weights")]
)
def test_a_faulty_bot_is_named_and_its_record_repeats_it(boomtable, tmp_path, bot, cause, jobs):
    bots = ["--bots", f"easy,{BOTS}:{bot}"]
    result = boomtable("simulate", "kaboom", *bots, "--jobs", jobs, "--records", tmp_path, "--json")
    sentence, advice = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"{BOTS}:{bot}" in sentence
    assert cause in sentence
    again = boomtable(*shlex.split(advice.partition(": boomtable ")[2]))
    assert again.exit_code == 1
    assert sentence in again.stderr


def test_a_worker_that_dies_stops_the_run(boomtable):
    result = boomtable("simulate", "kaboom", "--bots", f"easy,{BOTS}:Dies", "--jobs", 2)
    assert result.exit_code == 1
    assert "status 7" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT to a process group")
@pytest.mark.parametrize(("jobs", "report"), [(1, False), (2, True)])
def test_ctrl_c_keeps_what_was_finished(tmp_path, jobs, report):
    words = f"simulate kaboom --bots normal,{BOTS}:Stalls --games 1000 --jobs {jobs} --json"
    page = tmp_path / "report.html"
    files = ["--records", tmp_path, *(["--report", page] if report else [])]
    with subprocess.Popen(
        [sys.executable, "-m", "boomtable", *words.split(), *files],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background would pass on that it ignores Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        try:
            assert [run.stderr.readline() for _ in range(jobs)] == ["stalled\n"] * jobs
            os.killpg(run.pid, signal.SIGINT)
            out, errors = run.communicate(timeout=120)  # the pipes close with the last worker
        finally:
            run.kill()
    line = json.loads(out)
    assert (run.returncode, line["interrupted"]) == (130, True)
    assert line["games"] == len(list(tmp_path.glob("*.json"))) > 0
    assert f"{line['games']} of 1000 games" in errors
    assert "Traceback" not in errors
    assert not report or f"{line['games']} of 1000 games" in page.read_text("utf-8")
