"""A shell can be set up to complete commands."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from boomtable.cli import app


def set_up(flag, shell, home):
    env = {"SHELL": shell, "HOME": str(home)}
    return CliRunner().invoke(app, [flag], env=env, catch_exceptions=False)


@pytest.mark.parametrize(
    ("begun", "offered"),
    [
        ("sim", "plain,simulate"),
        ("--loc", "plain,--local"),
        ("rules ka", "plain,kaboom"),
        ("hint game.json --bot exp", "plain,expert"),
        ("replay ga", "file,ga"),
    ],
)
def test_a_word_is_completed(begun, offered):
    asked = {"COMP_WORDS": f"boomtable {begun}", "COMP_CWORD": str(len(begun.split()))}
    done = CliRunner().invoke(app, [], env=asked | {"_BOOMTABLE_COMPLETE": "bash_complete"})
    assert done.stdout.split() == [offered]


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_bash_completes_once_it_is_installed_and_its_own_file_is_kept(tmp_path):
    (home := tmp_path / "our home").mkdir()
    (home / ".bashrc").write_bytes(b"# caf\xe9")
    assert [set_up("--install-completion", "/bin/bash", home).exit_code for _ in "12"] == [0, 0]
    own, _added = (home / ".bashrc").read_bytes().splitlines()
    assert own == b"# caf\xe9"
    tab = """source .bashrc; COMP_WORDS=(boomtable rules ka); COMP_CWORD=2
        _boomtable_completion boomtable; echo $COMPREPLY"""
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    assert subprocess.check_output(["bash", "-c", tab], cwd=home, env=env) == b"kaboom\n"


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_what_is_installed_is_what_is_shown(shell, tmp_path):
    set_up("--install-completion", shell, tmp_path)
    [file] = tmp_path.rglob("*boomtable*")
    assert f"{shell}_complete" in file.read_text()
    assert set_up("--show-completion", shell, tmp_path).stdout == f"{file.read_text()}\n"


@pytest.mark.parametrize(
    ("shell", "cause"), [("/bin/csh", "'csh'"), ("pwsh", "$PROFILE"), ("zsh", ".zfunc")]
)
def test_what_cannot_be_installed_is_told(shell, cause, tmp_path):
    (tmp_path / ".zfunc").touch()
    done = set_up("--install-completion", shell, tmp_path)
    assert (done.exit_code, cause in done.stderr) == (1, True)
