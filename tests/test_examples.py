import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

EXAMPLES = Path(__file__).parent.parent / "examples"


def test_the_notebook_runs_and_draws_what_it_finds():
    notebook = NotebookClient(nbformat.read(EXAMPLES / "study.ipynb", 4), timeout=200).execute()
    shown = [it.get("data", {}) for cell in notebook.cells for it in cell.get("outputs", [])]
    game, ranking, _, curve = (each["text/html"] for each in shown if "text/html" in each)
    assert "<b>Countdown</b> after 0 moves" in game
    assert ("rash" in ranking, ranking.count("<svg")) == (True, 2)
    assert "Moves, by call_at" in curve
    assert any("image/png" in each for each in shown)


@pytest.mark.long
@pytest.mark.timeout(1800)
def test_the_learner_beats_normal_and_sits_at_a_table(tmp_path):
    pytest.importorskip("sb3_contrib", reason="run pip install sb3-contrib")
    said = subprocess.check_output(
        [sys.executable, EXAMPLES / "learner.py"], cwd=tmp_path, text=True
    )
    assert int(re.search(r"won (\d+) of 200 against easy", said)[1]) > 120
    assert float(re.search(r"won ([\d.]+)% .* of 10,000 new matches", said)[1]) > 50

    words = "play countdown --bots learner:Learner --seed 1 --tempo 100".split()
    paths = os.pathsep.join([str(EXAMPLES), *sys.path])
    played = subprocess.run(
        [sys.executable, "-m", "boomtable", *words],
        input="1\n" * 6,
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": paths},
        capture_output=True,
        text=True,
    )
    assert "Learner discarded" in played.stdout
