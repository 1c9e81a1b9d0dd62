"""A release's seeded and pickled environments."""

import pickle
from importlib import import_module

import pytest

from tests.released.files import FOLDER, read_json

made = import_module("tests.released.9a82cdf.make_environments")
DIGESTS = read_json("9a82cdf/environments.json")


@pytest.mark.parametrize("name", DIGESTS)
def test_a_seed_shows_what_it_showed_even_through_a_pickle(name):
    env = made.seeded_env(name)
    first = made.play(env, 20)
    assert [first, made.play(pickle.loads(pickle.dumps(env)), 250)] == DIGESTS[name]


@pytest.mark.parametrize("name", DIGESTS)
def test_a_pickled_environment_goes_on_as_it_would_have(name):
    env = pickle.loads((FOLDER / f"9a82cdf/env-{name}.pickle").read_bytes())
    assert made.play(env, 250) == DIGESTS[name][1]
