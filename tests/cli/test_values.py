"""How flags and variables are read. No server starts: the settings are caught on their way."""

from dataclasses import fields

import pytest
from click.testing import CliRunner

from boomtable.cli import app
from boomtable.server.settings import Settings

FLOATS = [f"--{each.name.replace('_', '-')}" for each in fields(Settings) if each.type is float]


@pytest.fixture(autouse=True)
def served(monkeypatch):
    caught = []
    monkeypatch.setattr("boomtable.cli.serve._run", lambda settings, _: caught.append(settings))
    return caught


def invoke(words, **variables):
    env = {f"BOOMTABLE_{name.upper()}": value for name, value in variables.items()}
    return CliRunner().invoke(app, words, env=env, catch_exceptions=False)


@pytest.mark.parametrize(
    "words",
    [
        "solve missing.json --moves 0",
        "solve missing.json --moves 1.5",
        # Each of these would be refused for its seat too, so none can start a game.
        *(f"play boom --seat 0 --tempo {tempo}" for tempo in ("0.01", "1e7", "nan")),
        "play boom --seat 0 --speed wild",
        "play boom --seat 0 --record .",
        "serve --log-level loud",
        "--local --port 65536",
        *(f"serve {flag} {value}" for flag in FLOATS for value in ("nan", "inf", "-1")),
    ],
)
def test_a_bad_value_is_refused_by_its_name(words):
    done = invoke(words)
    assert (done.exit_code, f"Invalid value for '{words.split()[-2]}'" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("words", "name", "text", "read"),
    [
        ("serve", "private", "0", False),
        ("--local", "private", "yes", True),
        ("--local --no-private", "private", "1", False),
        ("serve", "port", "", 8321),
        ("serve", "db", "", None),
        ("serve", "db", "our tables.db", "our tables.db"),
        ("serve --port 1", "port", "tcp://10.0.0.1:80", 1),
        ("serve", "grace_seconds", "0.5", 0.5),
        ("serve", "trusted_proxy", "::1  10.0.0.0/8", ["::1", "10.0.0.0/8"]),
        ("serve --trusted-proxy ::2 --trusted-proxy ::3", "trusted_proxy", "::1", ["::2", "::3"]),
    ],
)
def test_a_variable_counts_unless_it_is_empty_or_its_flag_is_given(served, words, name, text, read):
    assert invoke(words, **{name: text}).exit_code == 0
    assert getattr(served[0], name) == read


def test_a_bad_variable_is_named_and_stops_only_the_commands_that_read_it():
    done = invoke("serve", private="maybe")
    assert (done.exit_code, "BOOMTABLE_PRIVATE" in done.stderr) == (2, True)
    assert invoke("ladder boom", private="maybe").exit_code == 0
