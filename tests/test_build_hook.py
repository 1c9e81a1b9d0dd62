"""What the build hook does when the rules will not compile. test_install.py builds real wheels."""

import sys
import tomllib
from pathlib import Path
from runpy import run_path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(params=["no compiler", "mypyc fails"])
def hook(request, monkeypatch):
    # hatchling exists only inside a build's own environment.
    interface = SimpleNamespace(BuildHookInterface=object)
    monkeypatch.setitem(sys.modules, "hatchling.builders.hooks.plugin.interface", interface)
    monkeypatch.setenv("CC", "no-such-cc" if request.param == "no compiler" else sys.executable)
    monkeypatch.delenv("BOOMTABLE_REQUIRE_COMPILED", raising=False)
    hook = run_path(str(ROOT / "hatch_build.py"))["Hook"]()
    monkeypatch.setattr("subprocess.run", Mock(return_value=Mock(returncode=1)))
    hook.app = Mock(abort=sys.exit)
    yield hook
    hook.scratch.cleanup()


def test_an_ordinary_build_falls_back_to_python(hook):
    hook.compile(build_data := {"pure_python": True})
    assert build_data == {"pure_python": True}
    hook.app.display_warning.assert_called_once()


def test_a_build_under_cibuildwheel_fails(hook, monkeypatch):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    for name, value in project["tool"]["cibuildwheel"]["environment"].items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit, match="The rules were not compiled"):
        hook.compile({})
